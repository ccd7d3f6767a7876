// The Rules dialog: those of the table or replay on show, and the printed ones of any other game.
/** @import { Description, Item, Section } from "../lib/description.js" */
import { complain } from "../lib/announce.js";
import { describe } from "../lib/description.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gameChoice } from "../lib/game_choice.js";
import { mainGame, multiplayerGames } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { picture } from "../lib/picture.js";
import { t } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./rules.css");

let opening = false;

/** @param {string} [played] @param {object} [settings] */
export async function openRules(played = multiplayerGames()[0], settings = {}) {
  /** Gives nothing if that fails. @param {string} game */
  function fetchRules(game) {
    return describe(game, game === played ? settings : {}).catch(complain);
  }

  // A second tap, while the first waits for its answer, would open a second dialog.
  if (opening) return;
  opening = true;
  let chosen = mainGame(played);
  const first = await fetchRules(chosen);
  opening = false;
  if (!first) return;
  let shown = first;

  /** @param {string} game */
  async function choose(game) {
    chosen = game;
    const description = await fetchRules(game);
    if (chosen !== game) return;
    if (description) shown = description;
    chosen = shown.game;
    dialog.refresh();
  }

  const dialog = openDialog(
    () => t("table.rules"),
    () => [gameChoice("rules", chosen, choose), heading(shown), ruleSections(shown)],
  );
}

/** @param {{only: string}} part */
const isForScreen = (part) => part.only !== "paper";

/** @param {Description} description */
const heading = ({ title }) =>
  title && h("h3", { class: "rules-title", dir: "auto", translate: "no" }, title);

/** @param {Description} description */
export function ruleSections({ differences, sections }) {
  const differencesTitle = t("rules.title.differences");
  return [
    differences.length > 0 && section({ id: "differences", title: differencesTitle, items: differences }),
    sections.filter(isForScreen).map(section),
  ];
}

/** @param {Pick<Section, "id" | "title" | "items"> & {steps?: boolean, badges?: boolean}} section */
function section({ id, title, items, steps, badges = true }) {
  const rules = items.filter(isForScreen).map((item) => rule(item, badges));
  return h(
    "section",
    { class: "rules stack", "data-section": id },
    h("h3", {}, title),
    h(steps ? "ol" : "ul", { class: "plain stack" }, rules),
  );
}

/** @param {Item} item @param {boolean} badges Whether a name with no picture gets a badge of its letters. */
function rule(item, badges) {
  const isPictured = item.picture || (badges && item.name);
  const name = item.name && h("b", {}, h("bdi", {}, item.name));
  const rulingMark = item.ruling && h("mark", {}, t("table.ruling"));
  return h("li", {}, isPictured && picture(item), h("p", {}, name, rulingMark, item.brief || item.text));
}
