// A table's page: it follows the table from joining, through the lobby and the game, to the end.
/** @import { GameModule } from "../kit/screen.js" */
/** @import { TableInfo } from "../kit/wire.js" */
import { announce } from "../kit/announce.js";
import { go } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { closeDialogs, dialogIsOpen, refreshDialogs } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { nameOf } from "../kit/pieces.js";
import { remember } from "../kit/preferences.js";
import { sound } from "../kit/sound.js";
import { refusal, t } from "../kit/text.js";
import { stayAwake } from "./awake.js";
import { focusHeading, showPage, waiting } from "./frame.js";
import { goodbye } from "./goodbye.js";
import { lastPlayer } from "./identity.js";
import { boxOf, load, loadGame, menus } from "./loading.js";
import { passingNotices, standingNotice } from "./notices.js";
import { openStage } from "./stage.js";
import { Visit } from "./visit.js";

const SOLO_PLAYERS = 3;
/** How long a game's last move stays on show. */
const LAST_LOOK_MS = 2000;
/** A connection that is back this soon is not worth a word. */
const BLINK_MS = 800;

/** @param {string} code @param {"person" | "screen"} kind */
export function tablePage(code, kind) {
  const visit = new Visit(code, kind, hear, refresh);
  const stage = openStage(visit);
  /** @type {{foyer?: typeof import("./foyer.js"), ending?: typeof import("./ending.js"), [game: string]: any}} */
  const parts = {};
  const asked = new Set();
  let bot = history.state?.bot;
  let settingUp = false;
  let lastLook = 0;
  let grace = 0;
  let gone = false;
  let farewell = "";
  let view = "";

  /** A part of the page, or nothing while it loads. @param {string} name @param {() => Promise<any>} get */
  function part(name, get) {
    if (!asked.has(name)) {
      asked.add(name);
      get().then((module) => {
        parts[name] = module;
        refresh();
      });
    }
    return parts[name];
  }

  /** @param {any} said */
  function hear(said) {
    if (said.type === "play" || said.type === "hint") return stage.hear(said);
    if (said.type === "welcome") {
      visit.device = said.device;
      return;
    }
    if (said.type === "table") follow(said);
    else if (said.type === "lost") lose(said.code);
    else if (said.type !== "bye") return;
    else if (said.code === "left") return go("");
    else {
      farewell = said.code;
      closeDialogs();
    }
    refresh();
  }

  /** @param {string} [why] */
  function lose(why) {
    visit.online = false;
    if (why) visit.trouble = why;
    grace ||= setTimeout(() => {
      visit.trouble ||= "lost";
      refresh();
    }, BLINK_MS);
  }

  /** @param {TableInfo} table */
  function follow(table) {
    const before = visit.table;
    Object.assign(visit, { table, online: true, trouble: "" });
    clearTimeout(grace);
    grace = 0;
    if (kind === "person" && !table.lesson) remember("last_table", code);
    if (table.number === 0 && (table.lesson || bot) && visit.isHost && !settingUp) setUp();
    if (table.number !== before?.number) stage.clear();
    if (!before) return;
    if (table.number !== before.number) {
      closeDialogs();
      if (gone) go(`t/${code}`);
    }
    if (before.phase === "playing" && table.phase === "over") {
      lastLook = setTimeout(() => {
        lastLook = 0;
        refresh();
      }, LAST_LOOK_MS);
    }
    if (table.seats.length > before.seats.length && !settingUp) {
      announce(t("table.joined", { name: nameOf(table.seats[table.seats.length - 1]) }));
      if (table.phase !== "playing") sound("join");
    }
    if (visit.isHost && before.host !== table.host) announce(t("table.now_host"));
  }

  /** A lesson, or a game against bots, needs no lobby. It picks up where a reload left it. */
  async function setUp() {
    settingUp = true;
    const { table } = visit;
    const bots = table.lesson ? 0 : SOLO_PLAYERS - Math.max(1, table.seats.length);
    if (!visit.mine.length) visit.ask("sit", lastPlayer(table));
    for (let added = 0; added < bots; added++) visit.ask("add_bot", { bot });
    // Its clocks must not run before the player can see the game.
    await loadGame(table.game);
    await visit.ask("start");
    bot = null;
    settingUp = false;
    refresh();
  }

  /** @returns {[string, import("../kit/dom.js").Child]} */
  function choose() {
    const { table } = visit;
    if (farewell) return ["farewell", goodbye(farewell)];
    /** @type {ReturnType<typeof choose>} */
    const wait = ["waiting", waiting(visit.trouble ? refusal(visit.trouble) : t("table.connecting"))];
    if (!table || ((settingUp || table.lesson) && table.phase === "lobby")) return wait;
    /** @type {GameModule | undefined} */
    const game = part(table.game, () => loadGame(table.game));
    const arriving = kind === "person" && !visit.mine.length && !visit.watching;
    const needsFoyer = arriving || table.phase === "lobby" || kind === "screen";
    /** @type {typeof parts.foyer} */
    const foyer = needsFoyer ? part("foyer", () => load(import("./foyer.js"))) : undefined;
    if (needsFoyer && !foyer) return wait;
    if (arriving) return ["join", foyer?.joining(visit)];
    if (table.phase === "lobby") return ["lobby", foyer?.lobby(visit, game)];
    if (table.phase === "over" && table.game !== "trainer") {
      /** @type {typeof parts.ending} */
      const ending = part("ending", () => load(import("./ending.js")));
      if (ending && !lastLook)
        return ["ending", ending.ending(visit, kind === "screen" && foyer?.signpost(visit))];
      if (!lastLook) return wait;
    }
    if (!game) return wait;
    const main = h(
      "main",
      { key: "play", class: "play" },
      h("div", { class: "play-area" }, standingNotice(visit), stage.root),
      kind === "screen" && foyer?.signpost(visit),
    );
    return ["play", main];
  }

  function refresh() {
    if (gone) return;
    const [next, main] = choose();
    const table = farewell ? undefined : visit.table;
    const pausable = next === "play" && visit.isHost && table?.phase === "playing" && !table.paused;
    showPage(
      {
        title: table ? (table.game === "trainer" ? t("table.home.trainer") : t(`game.${table.game}`)) : code,
        heading: next === "lobby" || next === "play",
        game: table && boxOf(table.game),
        tools:
          pausable &&
          button({
            icon: "pause",
            label: t("table.pause"),
            bare: true,
            onclick: () => visit.ask("pause", { on: true }),
          }),
        menu: table && (async () => (await menus()).openMenu(visit)),
      },
      h(
        "aside",
        { class: "notices", "aria-label": t("table.notices") },
        table && next !== "waiting" && passingNotices(visit),
      ),
      main,
    );
    if (next !== view && !dialogIsOpen()) focusHeading();
    view = next;
    stage.show(next === "play" ? parts[visit.table.game] : undefined);
    refreshDialogs();
  }

  document.documentElement.classList.toggle("tv", kind === "screen");
  const letSleep = stayAwake();
  refresh();
  return {
    refresh,
    /** Give up the page but stay connected, and come back to it when the next game starts. */
    linger() {
      gone = true;
    },
    unmount() {
      gone = true;
      visit.line.close();
      stage.show(undefined);
      letSleep();
      document.documentElement.classList.remove("tv");
    },
  };
}
