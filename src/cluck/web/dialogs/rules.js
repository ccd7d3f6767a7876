// The Rules dialog: those of the table or replay on show, and the printed ones of any other game.
/** @import { Description, Item, Section } from "../lib/description.js" */

import { complain } from "../lib/announce.js";
import { describe } from "../lib/description.js";
import { openDialog, refreshDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gameChoice } from "../lib/game_widgets.js";
import { games, multiplayerGames } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { picture } from "../lib/picture.js";
import { t } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./rules.css");

let opening = false;

/** @param {{only: string}} part */
const onScreen = (part) => part.only !== "paper";

/** @param {string} [played] @param {object} [settings] */
export async function openRules(played = multiplayerGames()[0], settings = {}) {
  // A second tap, while the first waits for its answer, would open a second dialog.
  if (opening) return;
  opening = true;
  const ask = (/** @type {string} */ game) => describe(game, game === played ? settings : {}).catch(complain);
  let chosen = games[played].partOf ?? played;
  const first = await ask(chosen);
  opening = false;
  if (!first) return;
  let shown = first;
  async function onchange(/** @type {string} */ game) {
    chosen = game;
    const description = await ask(game);
    if (chosen !== game) return;
    shown = description || shown;
    chosen = shown.game;
    refreshDialogs();
  }
  openDialog(
    () => t("table.rules"),
    () => [gameChoice("rules", chosen, onchange), rules(shown)],
  );
}

/** @param {Description} description */
const rules = ({ title, differences, sections }) => [
  title && h("h3", { class: "rules-title", dir: "auto", translate: "no" }, title),
  differences.length > 0 &&
    section({ id: "differences", title: t("rules.title.differences"), items: differences }),
  sections.filter(onScreen).map(section),
];

/** @param {Pick<Section, "id" | "title" | "items"> & {steps?: boolean, badges?: boolean}} section */
const section = ({ id, title, items, steps, badges = true }) =>
  h(
    "section",
    { class: "rules stack", "data-section": id },
    h("h3", {}, title),
    h(
      steps ? "ol" : "ul",
      { class: "plain stack" },
      items.filter(onScreen).map((item) => rule(item, badges)),
    ),
  );

/** @param {Item} item @param {boolean} badge */
const rule = (item, badge) =>
  h(
    "li",
    {},
    (item.picture || (badge && item.name)) && picture(item),
    h(
      "p",
      {},
      item.name && h("b", {}, h("bdi", {}, item.name)),
      item.ruling && h("mark", {}, t("table.ruling")),
      item.text,
    ),
  );
