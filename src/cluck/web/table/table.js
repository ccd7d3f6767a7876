// A table's page: it follows the table from joining, through the lobby and the game, to the end.
/** @import { Heard, TableInfo } from "../lib/protocol.js" */
import { announce, toast } from "../lib/announce.js";
import { iconButton } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { closeDialogs, dialogIsOpen, refreshDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { focusHeading, showPage, showTitle, waiting } from "../lib/frame.js";
import { nameOf } from "../lib/game_widgets.js";
import { games, importScreen, titleOf } from "../lib/games.js";
import { noteTable } from "../lib/history.js";
import { load } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { sound } from "../lib/sound.js";
import { refusal, t } from "../lib/text.js";
import { TableClient } from "./client.js";
import { createDescriptions, rulesOf } from "./descriptions.js";
import { createGameArea } from "./game_area.js";
import { passingNotice, standingNotice } from "./notices.js";
import { pauseWhileUnseen } from "./solo_pause.js";
import { stayAwake } from "./wake_lock.js";

const SOLO_PLAYERS = 3;
/** How long a game's last move stays on show. */
const LAST_MOVE_MS = 2000;
/** A connection that is back this soon is not worth a word. */
const BLINK_MS = 800;

/** @param {string} code @param {"person" | "screen"} kind */
export function tablePage(code, kind) {
  const client = new TableClient(code, kind, hear, refresh);
  const gameArea = createGameArea(client);
  const soloPause = pauseWhileUnseen(client);
  const descriptions = createDescriptions(refresh);
  /** @type {Map<string, any>} */
  const parts = new Map();
  let { bot, players = SOLO_PLAYERS } = history.state ?? {};
  let settingUp = false;
  let lastMoveTimer = 0;
  let grace = 0;
  let gone = false;
  let byeCode = "";
  let view = "";

  /** A part of the page, or nothing while it loads.
   * @template T @param {string} name @param {() => Promise<T>} get @returns {T | undefined} */
  function part(name, get) {
    if (!parts.has(name)) {
      parts.set(name, undefined);
      load(get()).then((module) => parts.set(name, module) && refresh());
    }
    return parts.get(name);
  }

  const seatRequests = () => part("seat requests", () => import("./seat_requests.js"));

  /** @param {Heard} said */
  function hear(said) {
    if (said.type === "hint") return gameArea.hear(said);
    if (said.type === "play") {
      const changed = client.notePlay(said);
      gameArea.hear(said);
      if (changed) refresh();
      else if (dialogIsOpen()) refreshDialogs();
      return retitle();
    }
    if (said.type === "welcome") {
      client.device = said.device;
      return;
    }
    if (said.type === "table") follow(said);
    else if (said.type === "notice") tell(said);
    else if (said.type === "lost") lose(said.code);
    else if (said.type !== "bye") return;
    else if (said.code === "left") return go("");
    else {
      byeCode = said.code;
      closeDialogs();
    }
    refresh();
  }

  /** @param {import("protocol").Notice} notice */
  function tell({ code, seat, device, new_secrets }) {
    const name = typeof seat === "number" ? nameOf(client.table.seats[seat]) : "";
    if (code === "too_long") client.tooLong = true;
    if (code === "declined") toast(t("table.declined", { name }));
    // A seat that this device can take back gets a notice of its own.
    if (code !== "seat_moved" || client.lostSeats.includes(seat ?? -1)) return;
    const moved = t(device === client.device ? "table.moved_here" : "table.moved", { name });
    toast(new_secrets ? `${moved} ${t("table.moved_new_card")}` : moved);
  }

  const title = () =>
    client.table && !byeCode ? titleOf(client.table.game, client.table.settings.variant?.title) : code;

  /** A tab that nobody is looking at calls its player back. */
  function retitle() {
    const { play, table } = client;
    const live = document.hidden && client.online && !byeCode && table.phase === "playing";
    const asked = play?.views.some(({ seat, legal }) => legal.length && !table.seats[seat ?? 0].stand_in);
    showTitle(live && asked && t("table.your_turn"), title());
  }

  /** @param {string} [why] */
  function lose(why) {
    client.online = false;
    if (why) client.trouble = why;
    grace ||= setTimeout(() => {
      client.trouble ||= "lost";
      refresh();
    }, BLINK_MS);
  }

  /** @param {TableInfo} table */
  function follow(table) {
    const before = client.table;
    Object.assign(client, { table, online: true, trouble: "" });
    clearTimeout(grace);
    grace = 0;
    if (table.number === 0 && (table.lesson || bot) && client.isHost && !settingUp) setUp();
    if (table.number !== before?.number) gameArea.clear();
    if (table.phase === "playing") client.tooLong = false;
    if (client.mine.length) client.watching = false;
    if (!before) return;
    if (table.number !== before.number) closeDialogs();
    if (before.phase === "playing" && table.phase === "over") {
      lastMoveTimer = setTimeout(endLastMove, LAST_MOVE_MS);
    }
    if (table.seats.length > before.seats.length && !settingUp) {
      announce(t("table.joined", { name: nameOf(table.seats[table.seats.length - 1]) }));
      if (table.phase !== "playing") sound("join");
    }
    if (client.isHost && before.host !== table.host) announce(t("table.now_host"));
  }

  function endLastMove() {
    lastMoveTimer = gameArea.busy() ? setTimeout(endLastMove, 100) : 0;
    if (!lastMoveTimer) refresh();
  }

  /** A lesson, or a game against bots, needs no lobby. It picks up where a reload left it. */
  async function setUp() {
    settingUp = true;
    const { table } = client;
    const bots = table.lesson ? 0 : players - Math.max(1, table.seats.length);
    if (!client.mine.length) client.ask("sit", client.lastPlayer);
    for (let added = 0; added < bots; added++) client.ask("add_bot", { bot });
    // Its clocks must not run before the player can see the game.
    await Promise.all([load(importScreen(table.game)), describe(...rulesOf(table)).catch(() => {})]);
    await client.ask("start");
    bot = null;
    settingUp = false;
    refresh();
  }

  /** @returns {[string, import("../lib/dom.js").Child]} */
  function choose() {
    const { table } = client;
    const trouble = client.trouble || descriptions.trouble;
    /** @type {ReturnType<typeof choose>} */
    const wait = ["waiting", waiting(trouble ? refusal(trouble) : t("table.connecting"))];
    const why = byeCode || (!table && client.trouble === "no_socket" ? client.trouble : "");
    const bye = why && part("disconnected", () => import("./disconnected.js"));
    if (bye) return ["disconnected", bye.disconnected(why)];
    if (byeCode || !table || ((settingUp || table.lesson) && table.phase === "lobby")) return wait;
    client.game = part(table.game, () => importScreen(table.game));
    const { description, exact } = descriptions.follow(table);
    client.description = description;
    if (client.lostSeats.length && !client.mine.length) {
      const page = seatRequests()?.lostSeatPage(client);
      return page ? ["lost seat", page] : wait;
    }
    const arriving = client.waiting || (kind === "person" && !client.mine.length && !client.watching);
    const needsPregame = arriving || table.phase === "lobby" || kind === "screen";
    const pregame = needsPregame ? part("pregame", () => import("../lobby/lobby.js")) : undefined;
    if (needsPregame && !pregame) return wait;
    if (arriving) return ["join", pregame?.joining(client)];
    if (table.phase === "lobby") return ["lobby", pregame?.lobby(client, descriptions.trouble)];
    if (table.phase === "over" && !games[table.game].ownEnding) {
      const ending = part("ending", () => import("../ending/ending.js"));
      if (ending && client.game && !lastMoveTimer)
        return ["ending", ending.ending(client, kind === "screen" && pregame?.sideInvitation(client))];
      if (!lastMoveTimer) return wait;
    }
    if (!client.game || !exact) return wait;
    const main = h(
      "main",
      { key: "play", class: "play" },
      h("div", { class: "play-area" }, !soloPause.holding && standingNotice(client), gameArea.root),
    );
    return ["play", main];
  }

  function refresh() {
    if (gone) return;
    const [next, main] = choose();
    const table = byeCode ? undefined : client.table;
    if (table && !client.waiting) noteTable(client);
    const pausable = next === "play" && client.isHost && table?.phase === "playing" && !table.paused;
    const requests =
      table && (client.seatInQuestion || parts.has("seat requests")) ? seatRequests() : undefined;
    showPage(
      {
        title: title(),
        heading: next === "lobby" || next === "play",
        game: table?.game,
        settings: table && rulesOf(table)[1],
        tools: [
          next === "play" && kind === "screen" && parts.get("pregame").sideInvitation(client),
          pausable && iconButton("pause", t("table.pause"), () => client.ask("pause", { on: true })),
        ],
        notice: table && next !== "waiting" && passingNotice(client, requests?.seatNotice(client)),
        underWay: next === "play" || Boolean(table?.lesson),
        menu:
          table && !client.waiting
            ? async () => (await load(import("./menu.js"))).openMenu(client)
            : undefined,
      },
      main,
    );
    retitle();
    if (next !== view && !dialogIsOpen()) focusHeading();
    view = next;
    gameArea.show(next === "play" ? client.game : undefined);
    refreshDialogs();
    if (dialogIsOpen()) requests?.askInDialog(client);
    else requests?.noteRequestSeen(client);
    soloPause.follow();
  }

  document.documentElement.classList.toggle("tv", kind === "screen");
  document.addEventListener("visibilitychange", retitle);
  const letSleep = stayAwake();
  refresh();
  return {
    refresh,
    unmount() {
      gone = true;
      client.connection.close();
      gameArea.show(undefined);
      soloPause.stop();
      descriptions.stop();
      letSleep();
      document.removeEventListener("visibilitychange", retitle);
      document.documentElement.classList.remove("tv");
    },
  };
}
