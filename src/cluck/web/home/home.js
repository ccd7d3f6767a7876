// The home page: a box for a table's code, a panel for each game, the other things to do, and this device's past
// games.
import { chooseOpponents } from "../dialogs/opponents.js";
import { complain } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { backend } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { showPage } from "../lib/frame.js";
import { pawn } from "../lib/game_widgets.js";
import { coverOf, games, lacks, multiplayerGames, offer } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { openTable } from "../lib/navigation.js";
import { hasHistory, lastTable } from "../lib/own_games.js";
import { t } from "../lib/text.js";
import { codeForm } from "./code_form.js";

export function homePage() {
  /** @type {import("./past_games.js").PastGames | undefined} */
  let pastGames;
  let unmounted = false;

  function refresh() {
    if (unmounted) return;
    const main = h(
      "main",
      { key: "home", class: "home" },
      hero(),
      h("div", { class: "game-panels" }, multiplayerGames().map(gamePanel)),
      moreLinks(),
      lacks("devices") && codeForm(),
      // It comes last since it comes late, and must push nothing from under a finger.
      pastGames?.sketch(),
    );
    showPage({}, main, credits());
  }

  async function loadPastGames() {
    const { PastGames } = await load(import("./past_games.js"));
    pastGames = new PastGames(refresh);
  }

  refresh();
  if (hasHistory()) loadPastGames();
  return {
    refresh,
    unmount() {
      unmounted = true;
    },
  };
}

/** @param {Parameters<typeof openTable>[0]} table */
function open(table) {
  openTable(table).catch(complain);
}

function hero() {
  const last = lastTable();
  const pawns = offer.pawns.map((each) => pawn({ pawn: each }));
  return h(
    "div",
    { class: "hero" },
    h("h1", {}, art("props/logo"), "Cluck"),
    h("p", {}, t("table.home.tagline")),
    !lacks("devices") && codeForm(),
    last && button({ icon: "again", label: t("table.home.back", { code: last.code }), href: last.address }),
    h("div", { class: "pawn-row" }, pawns),
  );
}

/** @param {string} game */
function gamePanel(game) {
  const [fewest, most] = offer.games[game].players;
  return h(
    "section",
    { class: "game-panel panel", "aria-labelledby": `title-${game}` },
    art(coverOf(game), { class: "cover" }),
    h(
      "div",
      {},
      h("h2", { id: `title-${game}` }, t(`game.${game}`)),
      h("p", {}, t(`table.pitch.${game}`)),
      h("small", {}, t("table.home.players", { fewest, most })),
    ),
    h("div", { class: "game-buttons" }, gameButtons(game)),
  );
}

/** @param {string} game */
function gameButtons(game) {
  const { bots, lesson } = offer.games[game];
  const playWithBots = () => chooseOpponents(game);
  const playWithFriends = () => open({ game });
  const learn = () => open({ game, as: "lesson" });
  const print = async () => {
    const { openPrintDialog } = await load(import("../dialogs/print.js"));
    openPrintDialog({ game });
  };
  return [
    bots.length > 0 &&
      button({ icon: "play", label: t("table.home.solo"), kind: "go", onclick: playWithBots }),
    button({ icon: "people", label: t("table.home.host"), kind: "primary", onclick: playWithFriends }),
    lesson && button({ icon: "learn", label: t("table.home.learn"), onclick: learn }),
    games[game].kit && button({ icon: "print", label: t("table.home.print"), onclick: print }),
  ];
}

function moreLinks() {
  const lessons = multiplayerGames().flatMap((game) => games[game].extraLesson ?? []);
  const lessonButtons = lessons.map(({ colour, icon, label, game }) =>
    discButton(colour, { icon, label: t(label), onclick: () => open({ game, as: "lesson" }) }),
  );
  return h(
    "nav",
    { class: "more-links", "aria-label": t("table.more") },
    discButton("sky", { icon: "tv", label: t("table.home.screen"), onclick: openTableOnTv }),
    lessonButtons,
    discButton("grass", { icon: "lab", label: t("table.home.lab"), href: "lab" }),
    discButton("yolk", { icon: "upload", label: t("table.home.record"), href: "replay" }),
  );
}

/** A button whose icon is on a disc of this colour. @param {string} colour @param {Parameters<typeof button>[0]} props */
const discButton = (colour, props) => button({ ...props, vars: { "--disc": `var(--${colour})` } });

function openTableOnTv() {
  if (lacks("devices")) backend.explain("devices");
  else open({ game: multiplayerGames()[0], as: "screen" });
}

function credits() {
  const designers = multiplayerGames().map((game) => h("p", {}, t(`rules.credit.${game}`)));
  return h("footer", {}, designers, h("p", {}, t("rules.unofficial")));
}
