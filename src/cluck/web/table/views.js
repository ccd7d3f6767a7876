// Chooses what a table's page shows below its bar. Most views are fetched when they are first due, and until one has
// come the page waits.
/** @import { Child } from "../lib/dom.js" */
/** @import { GameModule } from "../lib/game_interface.js" */
/** @import { TableClient } from "./client.js" */
/** @import { createDescriptions } from "./descriptions.js" */
import { h } from "../lib/dom.js";
import { waiting } from "../lib/frame.js";
import { games, importScreen } from "../lib/games.js";
import { lazily } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";
import { gameNotice } from "./notices.js";

/**
 * @typedef {{name: string, main: Child}} View
 * @typedef {{byeCode: string, settingUp: boolean, showsLastMove: boolean, pausedForDialog: boolean}} PageState
 */

/** @param {TableClient} client @param {ReturnType<typeof createDescriptions>} descriptions
 * @param {HTMLElement} gameRoot Where the game's own screen is mounted. */
export function createViews(client, descriptions, gameRoot) {
  const { refresh } = client;
  const disconnectedPart = lazily(() => import("./disconnected.js"));
  const seatRequestsPart = lazily(() => import("./seat_requests.js"));
  const lobbyPart = lazily(() => import("../lobby/lobby.js"));
  const endingPart = lazily(() => import("../ending/ending.js"));
  /** @type {Record<string, (arrived: () => void) => GameModule | undefined>} */
  const gameParts = {};
  let seatWasInQuestion = false;

  /** @param {string} game */
  function gameModule(game) {
    gameParts[game] ??= lazily(() => importScreen(game));
    return gameParts[game](refresh);
  }

  /** Once it has been needed it stays, since it must also see a request end. */
  function seatRequests() {
    seatWasInQuestion ||= client.seatInQuestion;
    return seatWasInQuestion ? seatRequestsPart(refresh) : undefined;
  }

  /** Only a TV has one. */
  function sideInvitation() {
    return client.kind === "screen" && lobbyPart(refresh)?.sideInvitation(client);
  }

  /** @param {PageState} state @returns {View | undefined} Nothing, while the page must wait. */
  function chooseView(state) {
    const { table } = client;
    if (state.byeCode) return disconnectedView(state.byeCode);
    if (!table) return client.trouble ? unreachedView() : undefined;
    if (table.phase === "lobby" && (state.settingUp || table.lesson)) return undefined;

    client.game = gameModule(table.game);
    const { description, exact } = descriptions.follow(table);
    client.description = description;

    if (client.lostSeats.length && !client.isSeated) return lostSeatView();
    const isNewcomer = client.kind === "person" && !client.isSeated && !client.watching;
    if (client.isAtDoor || isNewcomer) return joiningView();
    if (table.phase === "lobby") return lobbyView();
    // A TV always shows the invitation, which comes with the lobby.
    if (client.kind === "screen" && !lobbyPart(refresh)) return undefined;
    if (table.phase === "over" && !games[table.game].ownEnding) {
      // It is fetched while the last move is on show.
      const ending = endingPart(refresh);
      if (!state.showsLastMove) return ending && endingView(ending);
    }
    return client.game && exact ? playView(state) : undefined;
  }

  /** @param {string} cause */
  function disconnectedView(cause) {
    const part = disconnectedPart(refresh);
    return part && { name: "disconnected", main: part.disconnected(cause) };
  }

  /** The table has never been heard from, and the page goes on trying. */
  function unreachedView() {
    if (client.trouble === "no_socket") return disconnectedView(client.trouble);
    const { page } = client.explanation;
    return page ? { name: `unreached ${client.trouble}`, main: page } : undefined;
  }

  function lostSeatView() {
    const part = seatRequests();
    return part && { name: "lost seat", main: part.lostSeatPage(client) };
  }

  function joiningView() {
    const part = lobbyPart(refresh);
    return part && { name: "joining", main: part.joining(client) };
  }

  function lobbyView() {
    const part = lobbyPart(refresh);
    return part && { name: "lobby", main: part.lobby(client, descriptions.trouble) };
  }

  /** It needs the game's texts, which come with the game. @param {typeof import("../ending/ending.js")} part */
  function endingView(part) {
    return client.game && { name: "ending", main: part.ending(client, sideInvitation()) };
  }

  /** @param {PageState} state */
  function playView({ pausedForDialog }) {
    const area = h("div", { class: "play-area" }, !pausedForDialog && gameNotice(client), gameRoot);
    return { name: "play", main: h("main", { key: "play", class: "play" }, area) };
  }

  function waitingView() {
    let text = t("table.connecting");
    if (client.trouble) text = client.explanation.line;
    else if (descriptions.trouble) text = refusal(descriptions.trouble);
    return { name: "waiting", main: waiting(text) };
  }

  return {
    /** @param {PageState} state @returns {View} */
    current: (state) => chooseView(state) ?? waitingView(),
    seatRequests,
    sideInvitation,
  };
}
