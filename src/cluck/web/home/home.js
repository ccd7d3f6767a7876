import { complain, toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { backend } from "../lib/backend.js";
import { button, toggle } from "../lib/controls.js";
import { openDialog, refreshDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { showPage } from "../lib/frame.js";
import { botName, pawn } from "../lib/game_widgets.js";
import { games, lacks, multiplayerGames, offer } from "../lib/games.js";
import { hasHistory, lastTable } from "../lib/history.js";
import { looksLikeCode, readCode, readLink } from "../lib/links.js";
import { load } from "../lib/loading.js";
import { go, openTable } from "../lib/navigation.js";
import { t } from "../lib/text.js";

/** @param {Parameters<typeof openTable>[0]} wish */
const opens = (wish) => () => openTable(wish).catch(complain);

export function homePage() {
  /** @type {import("./past_games.js").PastGames | undefined} */
  let past;
  let gone = false;
  const refresh = () => {
    if (gone) return;
    const last = lastTable();
    showPage(
      {},
      h(
        "main",
        { key: "home", class: "home" },
        h(
          "div",
          { class: "hero" },
          h("h1", {}, art("props/logo"), "Cluck"),
          h("p", {}, t("table.home.tagline")),
          !lacks("devices") && codeForm(),
          last &&
            button({ icon: "again", label: t("table.home.back", { code: last.code }), href: last.address }),
          h(
            "div",
            { class: "pawn-row" },
            offer.pawns.map((each) => pawn({ pawn: each })),
          ),
        ),
        h("div", { class: "game-panels" }, multiplayerGames().map(gamePanel)),
        h(
          "nav",
          { class: "more-links", "aria-label": t("table.more") },
          [
            { icon: "tv", colour: "sky", label: "table.home.screen" },
            ...multiplayerGames().flatMap((game) => games[game].extraLesson ?? []),
            { icon: "lab", colour: "grass", label: "table.home.lab", path: "lab" },
            { icon: "upload", colour: "yolk", label: "table.home.record", path: "replay" },
          ].map(extraButton),
        ),
        // With no table to join, it is only for links to the workshop.
        lacks("devices") && codeForm(),
        // It comes last since it comes late, and must push nothing from under a finger.
        past?.sketch(),
      ),
      h(
        "footer",
        {},
        multiplayerGames().map((game) => h("p", {}, t(`rules.credit.${game}`))),
        h("p", {}, t("rules.unofficial")),
      ),
    );
  };
  refresh();
  if (hasHistory()) {
    load(import("./past_games.js")).then(({ PastGames }) => {
      past = new PastGames(refresh);
    });
  }
  return {
    refresh,
    unmount() {
      gone = true;
    },
  };
}

const openScreen = () =>
  lacks("devices") ? backend.explain("devices") : opens({ game: multiplayerGames()[0], as: "screen" })();

/** With no `path` or `lesson`, it opens a table for a TV.
 * @param {{icon: string, colour: string, label: string, path?: string, game?: string}} extra */
const extraButton = ({ icon, colour, label, path, game: lesson }) =>
  button({
    icon,
    vars: { "--disc": `var(--${colour})` },
    label: t(label),
    href: path,
    onclick: !path && (lesson ? opens({ game: lesson, as: "lesson" }) : openScreen),
  });

/** @param {string} game */
function gamePanel(game) {
  const [fewest, most] = offer.games[game].players;
  const print = async () => (await load(import("../dialogs/print.js"))).openPrintDialog({ game });
  return h(
    "section",
    { class: "game-panel panel", "aria-labelledby": `title-${game}` },
    art(`props/game_${game}`, { class: "cover" }),
    h(
      "div",
      {},
      h("h2", { id: `title-${game}` }, t(`game.${game}`)),
      h("p", {}, t(`table.pitch.${game}`)),
      h("small", {}, t("table.home.players", { fewest, most })),
    ),
    h(
      "div",
      { class: "game-buttons" },
      button({ icon: "play", label: t("table.home.solo"), kind: "go", onclick: () => chooseOpponents(game) }),
      button({ icon: "people", label: t("table.home.host"), kind: "primary", onclick: opens({ game }) }),
      button({ icon: "learn", label: t("table.home.learn"), onclick: opens({ game, as: "lesson" }) }),
      button({ icon: "print", label: t("table.home.print"), onclick: print }),
    ),
  );
}

/** A level starts the game, so whatever else can be chosen comes before the levels. @param {string} game */
export function chooseOpponents(game) {
  const option = games[game].soloOption;
  let checked = false;
  const onchange = (/** @type {boolean} */ on) => {
    checked = on;
    refreshDialogs();
  };
  /** @param {string} [bot] */
  const open = (bot) => opens({ game, bot, settings: checked ? option?.settings : {} })();
  openDialog(
    () => t("table.home.opponents"),
    () => [
      option &&
        toggle({ icon: option.icon, label: t(option.label), note: t(option.note), checked, onchange }),
      botButtons(game, open),
      button({ icon: "settings", label: t("table.home.set_up"), onclick: () => open() }),
    ],
  );
}

/** A button for each of a game's bots, with a star for each step of strength.
 * @param {string} game @param {(bot: string) => void} pick @param {string | null} [present] */
export const botButtons = (game, pick, present) =>
  offer.games[game].bots.map((bot, rank) =>
    h(
      "button",
      {
        type: "button",
        class: "button level",
        "aria-current": bot === present || null,
        onclick: () => pick(bot),
      },
      art("icons/bot", { class: "picture" }),
      h("span", { class: "grow" }, botName(bot), h("small", {}, t(`table.bot.${bot}`))),
      h(
        "span",
        { class: "stars" },
        Array.from({ length: rank + 1 }, () => art("icons/star", { class: "icon" })),
      ),
    ),
  );

/** Takes a code as people type it, or a pasted link. */
export function codeForm() {
  const [label, action] = lacks("devices") ? ["site.link", "site.open"] : ["table.code", "table.join"];
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const input = event.target.elements.code;
    const typed = input.value;
    const mayBeCode = !lacks("devices") || looksLikeCode(typed);
    const address = readLink(typed) ?? (mayBeCode && readCode(typed));
    if (address) return go(address);
    if (typed.trim() && lacks("devices")) toast(t("lobby.not_a_link"));
    input.focus();
  };
  return h(
    "form",
    { class: "code-form", onsubmit },
    h("input", {
      name: "code",
      "aria-label": t(label),
      placeholder: t(label),
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
    }),
    button({ icon: "carry_on", label: t(action), kind: "primary", type: "submit" }),
  );
}
