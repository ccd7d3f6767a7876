// A table's page. It hears the table's messages, and draws whichever view is due: joining, the lobby, the game or
// its ending.
//
// client.js holds what this device knows, views.js chooses the view, and game_area.js feeds the game's own screen.
// The other files here are the table's notices, its menu, and the dialogs about seats.
/** @import { Heard, Play, TableInfo } from "../lib/protocol.js" */
import { announce, toast } from "../lib/announce.js";
import { iconButton } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { closeDialogs, dialogIsOpen, refreshDialogs } from "../lib/dialog.js";
import { focusHeading, showPage, showTitle } from "../lib/frame.js";
import { nameOf } from "../lib/game_widgets.js";
import { importScreen, titleOf } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { rememberVisit } from "../lib/own_games.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { TableClient } from "./client.js";
import { createDescriptions, rulesOf } from "./descriptions.js";
import { createGameArea } from "./game_area.js";
import { barNotice } from "./notices.js";
import { pauseWhileUnseen } from "./solo_pause.js";
import { createViews } from "./views.js";
import { stayAwake } from "./wake_lock.js";

/** How many play a game against bots, unless it says otherwise. */
const SOLO_PLAYERS = 3;
/** How long a game's last move stays on show, and how often to look again if it is still being shown then. */
const LAST_MOVE_MS = 2000;
const LAST_MOVE_CHECK_MS = 100;
/** A connection that is back this soon is not worth a word. */
const BRIEF_LOSS_MS = 800;

/** @param {string} code @param {"person" | "screen"} kind */
export function tablePage(code, kind) {
  const client = new TableClient(code, kind, hear, refresh);
  const gameArea = createGameArea(client);
  const soloPause = pauseWhileUnseen(client);
  const descriptions = createDescriptions(refresh);
  const views = createViews(client, descriptions, gameArea.root);
  /** For a game against bots, the link to this page carries which bot, and how many play in all. */
  const { bot, players = SOLO_PLAYERS } = history.state ?? {};
  let awaitsBots = Boolean(bot);
  let settingUp = false;
  let showsLastMove = false;
  let lossTimer = 0;
  let unmounted = false;
  /** Why the table has sent this device away. */
  let byeCode = "";
  let shownView = "";

  /** @param {Heard} message */
  function hear(message) {
    switch (message.type) {
      case "welcome":
        // The server may have started again meanwhile, with another tunnel.
        if (client.device) client.linksVersion += 1;
        client.device = message.device;
        return;
      case "play":
        return hearPlay(message);
      case "log":
        return gameArea.hearLog(message);
      case "hint":
        return gameArea.hearHint(message);
      case "table":
        hearTable(message);
        return refresh();
      case "notice":
        hearNotice(message);
        return refresh();
      case "lost":
        hearLoss(message.code);
        return refresh();
      case "bye":
        if (message.code === "left") return go("");
        byeCode = message.code;
        closeDialogs();
        return refresh();
    }
  }

  /** A `play` comes with every card, so draw no more than is needed. @param {Play} play */
  function hearPlay(play) {
    const mustRedraw = client.notePlay(play);
    gameArea.hearPlay(play);
    if (mustRedraw) refresh();
    else if (dialogIsOpen()) refreshDialogs();
    updateTabTitle();
  }

  /** @param {import("protocol").Notice} notice */
  function hearNotice({ code, seat, device, new_secrets }) {
    const name = typeof seat === "number" ? nameOf(client.table.seats[seat]) : "";
    if (code === "too_long") client.tooLong = true;
    if (code === "tunnel_lost") toast(t("table.far.lost"));
    if (code === "tunnel_lost" || code === "new_links") {
      client.tunnelLost = code === "tunnel_lost";
      client.linksVersion += 1;
    }
    if (code === "declined") toast(t("table.declined", { name }));
    // A seat that this device can take back gets a notice of its own.
    if (code === "seat_moved" && !client.lostSeats.includes(seat ?? -1)) {
      const moved = t(device === client.device ? "table.moved_here" : "table.moved", { name });
      toast(new_secrets ? `${moved} ${t("table.moved_new_card")}` : moved);
    }
  }

  /** @param {string} [cause] */
  function hearLoss(cause) {
    client.online = false;
    if (cause) client.trouble = cause;
    lossTimer ||= setTimeout(() => {
      client.trouble ||= "lost";
      refresh();
    }, BRIEF_LOSS_MS);
  }

  /** @param {TableInfo} table */
  function hearTable(table) {
    const before = client.table;
    client.table = table;
    client.online = true;
    client.trouble = "";
    clearTimeout(lossTimer);
    lossTimer = 0;
    const startsByItself = table.number === 0 && (table.lesson || awaitsBots);
    if (startsByItself && client.isHost && !settingUp) startWithoutLobby();
    if (table.number !== before?.number) gameArea.clear();
    if (table.phase === "playing") client.tooLong = false;
    if (client.isSeated) client.watching = false;
    if (before) reactToChanges(before, table);
  }

  /** @param {TableInfo} before @param {TableInfo} table */
  function reactToChanges(before, table) {
    if (table.number !== before.number) closeDialogs();
    if (before.phase === "playing" && table.phase === "over") {
      showsLastMove = true;
      setTimeout(endLastMove, LAST_MOVE_MS);
    }
    if (table.seats.length > before.seats.length && !settingUp) {
      const newcomer = table.seats[table.seats.length - 1];
      announce(t("table.joined", { name: nameOf(newcomer) }));
      if (table.phase !== "playing") sound("join");
    }
    if (client.isHost && before.host !== table.host) announce(t("table.now_host"));
  }

  function endLastMove() {
    if (gameArea.busy()) {
      setTimeout(endLastMove, LAST_MOVE_CHECK_MS);
      return;
    }
    showsLastMove = false;
    refresh();
  }

  /** A lesson, or a game against bots, needs no lobby. After a reload, only the missing seats are filled. */
  async function startWithoutLobby() {
    settingUp = true;
    const { table } = client;
    const seated = Math.max(1, table.seats.length);
    const botsToAdd = table.lesson ? 0 : Math.min(players, client.mostPlayers) - seated;
    if (!client.isSeated) client.ask("sit", client.lastPlayer);
    for (let added = 0; added < botsToAdd; added++) client.ask("add_bot", { bot });
    // The game's clocks must not run before the player can see the game.
    const { game, settings } = rulesOf(table);
    await Promise.all([load(importScreen(table.game)), describe(game, settings).catch(() => {})]);
    await client.ask("start");
    awaitsBots = false;
    settingUp = false;
    refresh();
  }

  function title() {
    if (!client.table || byeCode) return code;
    return titleOf(client.table.game, client.table.settings.variant?.title);
  }

  /** A tab that nobody is looking at calls its player back. */
  function updateTabTitle() {
    const { play, table } = client;
    const playsUnseen = document.hidden && client.online && !byeCode && table.phase === "playing";
    const mustAct = play?.views.some(({ seat, legal }) => legal.length && !table.seats[seat ?? 0].stand_in);
    if (playsUnseen && mustAct) showTitle(t("table.your_turn"), title());
    else showTitle(title());
  }

  async function openMenu() {
    const menu = await load(import("./menu.js"));
    menu.openMenu(client);
  }

  function pauseButton() {
    const { table } = client;
    if (!client.isHost || table.phase !== "playing" || table.paused) return null;
    return iconButton("pause", t("table.pause"), () => client.ask("pause", { on: true }));
  }

  function refresh() {
    if (unmounted) return;
    const view = views.current({
      byeCode,
      settingUp,
      showsLastMove,
      pausedForDialog: soloPause.holding,
    });
    const isPlay = view.name === "play";
    const table = byeCode ? undefined : client.table;
    const isInside = table && !client.isAtDoor;
    if (isInside) {
      rememberVisit(client);
      client.transport.follow?.(client);
    }
    const seatRequests = table && views.seatRequests();
    showPage(
      {
        title: title(),
        heading: isPlay || view.name === "lobby",
        game: table?.game,
        settings: table && rulesOf(table).settings,
        tools: isPlay && [views.sideInvitation(), pauseButton()],
        notice: table && view.name !== "waiting" && barNotice(client, seatRequests?.seatNotice(client)),
        underWay: isPlay || Boolean(table?.lesson),
        menu: isInside ? openMenu : undefined,
      },
      view.main,
    );
    updateTabTitle();
    if (view.name !== shownView && !dialogIsOpen()) focusHeading();
    shownView = view.name;
    gameArea.show(isPlay ? client.game : undefined);
    refreshDialogs();
    seatRequests?.followRequest(client, { barIsHidden: dialogIsOpen() });
    soloPause.follow();
  }

  document.documentElement.classList.toggle("tv", kind === "screen");
  document.addEventListener("visibilitychange", updateTabTitle);
  const letSleep = stayAwake();
  if (history.state?.invites) client.transport.invite?.(code);
  refresh();
  return {
    refresh,
    unmount() {
      unmounted = true;
      client.connection.close();
      gameArea.show(undefined);
      soloPause.stop();
      descriptions.stop();
      letSleep();
      document.removeEventListener("visibilitychange", updateTabTitle);
      document.documentElement.classList.remove("tv");
    },
  };
}
