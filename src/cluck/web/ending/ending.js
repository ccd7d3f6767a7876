// The end of a game: who won, and what to do next. standings.js has the scores, questions.js asks how it was, and
// send.js sends a playtest's game to its designers.
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "../table/client.js" */

import { chooseOpponents } from "../dialogs/opponents.js";
import { complain } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { colours, pawn } from "../lib/game_widgets.js";
import { coverOf, lacks, multiplayerGames, offer } from "../lib/games.js";
import { load, styleSheets } from "../lib/loading.js";
import { openTable } from "../lib/navigation.js";
import { sound, vibrate } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { fetchRecord } from "../replay/records.js";
import { leave } from "../table/leave_seat.js";
import { seatButton, waitingForHost } from "../table/notices.js";
import { sideTripLink, startSideTrip } from "../table/side_trip.js";
import { awards, standings, verdict } from "./standings.js";

export const styles = styleSheets(import.meta.url, "./ending.css");

const CONFETTI_PIECES = 36;
/** A title with more letters is set smaller. */
const LONG_TITLE = 24;

/** The last game whose questions were answered here. */
let answeredGame = "";

/** @param {TableClient} client */
const gameOf = (client) => `${client.code}/${client.table.number}`;

/** @param {TableClient} client @param {Child} sideInvitation For a TV. */
export function ending(client, sideInvitation) {
  const { seats, ending: result, number, lesson } = client.table;
  if (!result) return null;
  const { winners } = result.outcome;
  const { ownSeats } = client;
  const wonHere = winners.some((seat) => ownSeats.includes(seat));
  // On a shared device, "you" would not say who.
  const isOnlyYou = wonHere && winners.length === 1 && ownSeats.length === 1;
  const title = isOnlyYou ? t("table.end.you_win") : verdict(seats, result);
  const cheer = () => {
    sound("win");
    if (wonHere) vibrate([80, 60, 80, 60, 240]);
  };
  const winningPawns = winners.map((seat) => pawn(seats[seat]));
  const winnersSection = h(
    "section",
    { class: "winners stack" },
    h("div", { class: "podium" }, winningPawns, art("props/trophy", { class: "cup" })),
    h("h1", { class: title.length > LONG_TITLE && "long" }, title),
    h("div", { class: "next-steps stack" }, lesson ? afterLesson(client) : afterGame(client)),
    sideInvitation,
  );
  return h(
    "main",
    { key: `ending ${number}`, class: "backdrop ending", ref: cheer },
    confetti(),
    winnersSection,
    !lesson &&
      h("div", { class: "stack" }, standings(client, result), awards(seats, result), lastButtons(client)),
  );
}

/** The two primes scatter the pieces across the page and in time, the same way on every drawing. */
function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
    const colour = colours({ pawn: offer.pawns[index % offer.pawns.length] });
    return h("i", { vars: { "--x": (index * 37) % 100, "--wait": (index * 7) % 12, ...colour } });
  });
  return h("div", { class: "confetti" }, pieces);
}

/** @param {TableClient} client */
function afterGame(client) {
  return [
    questionsButton(client),
    client.table.playtest ? sendButton(client) : workshopButton(client),
    client.isHost ? hostButtons(client) : [h("p", {}, waitingForHost(client)), seatButton(client)],
    replayButton(client),
  ];
}

/** @param {TableClient} client */
function questionsButton(client) {
  if (!client.table.questions || !client.isPlaying) return null;
  const game = gameOf(client);
  const isAnswered = answeredGame === game;
  const markAnswered = () => {
    answeredGame = game;
    client.refresh();
  };
  return button({
    icon: isAnswered ? "check" : "star",
    label: t("table.end.questions"),
    kind: isAnswered ? undefined : "primary",
    async onclick() {
      const { openQuestions } = await load(import("./questions.js"));
      openQuestions(client, markAnswered);
    },
  });
}

/** @param {TableClient} client */
function sendButton(client) {
  if (client.kind !== "person" || !(client.isPlaying || client.isHost)) return null;
  const game = { code: client.code, number: client.table.number };
  return button({
    icon: "upload",
    label: t("table.end.send"),
    kind: answeredGame === gameOf(client) ? "primary" : undefined,
    async onclick() {
      const { openSending } = await load(import("./send.js"));
      openSending(game);
    },
  });
}

/** Whoever tries out a variant will want to see what came of it. @param {TableClient} client */
function workshopButton(client) {
  const { game, settings } = client.table;
  if (!client.isHost || client.kind !== "person" || !settings.variant || lacks("workshop")) return null;
  const onclick = () => startSideTrip(client, "lab", { table: { game, settings }, played: true });
  return button({ icon: "lab", label: t("table.end.workshop"), onclick });
}

/** @param {TableClient} client */
function hostButtons(client) {
  const played = client.table.game;
  const playAgain = () => client.ask("start");
  const otherGames = multiplayerGames().filter((game) => game !== played && client.fits(game));
  return [
    client.fits(played) &&
      button({ icon: "again", label: t("table.end.rematch"), kind: "go", big: true, onclick: playAgain }),
    otherGames.map((game) => otherGameButton(client, game)),
    button({ icon: "settings", label: t("table.end.lobby"), onclick: () => client.ask("stop") }),
  ];
}

/** @param {TableClient} client @param {string} game */
function otherGameButton(client, game) {
  return button({
    key: game,
    picture: coverOf(game),
    label: t("table.end.other", { game: t(`game.${game}`) }),
    kind: "primary",
    onclick: () => client.ask("start", { game }),
  });
}

/** @param {TableClient} client */
function replayButton(client) {
  if (client.kind !== "person") return null;
  const link = sideTripLink(client, `t/${client.code}/games/${client.table.number}`);
  return button({ icon: "eye", label: t("table.end.replay"), ...link });
}

/** @param {TableClient} client */
function afterLesson(client) {
  const { game } = client.table;
  const playWithBots = () => chooseOpponents(game);
  const playWithFriends = () => openTable({ game }).catch(complain);
  return [
    h("p", {}, t("table.end.learnt")),
    button({ icon: "play", label: t("table.home.solo"), kind: "go", big: true, onclick: playWithBots }),
    button({ icon: "people", label: t("table.home.host"), kind: "primary", onclick: playWithFriends }),
    button({ icon: "home", label: t("table.home"), onclick: () => client.leave() }),
  ];
}

/** @param {TableClient} client */
function lastButtons(client) {
  if (client.kind !== "person") return null;
  const { code } = client;
  const { number } = client.table;
  const download = async () => {
    const record = await fetchRecord({ code, number });
    save(record, `cluck-${code}-${number}.json`);
  };
  return h(
    "div",
    { class: "pair" },
    button({ icon: "download", label: t("table.download"), onclick: () => download().catch(complain) }),
    button({ icon: "leave", label: t("table.leave"), onclick: () => leave(client) }),
  );
}
