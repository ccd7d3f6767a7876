// The end of a game: who won, what is worth telling, and what next.
/** @import { Player } from "../lib/protocol.js" */
/** @import { Ending } from "protocol" */
/** @import { TableClient } from "../table/client.js" */

import { chooseOpponents } from "../home/home.js";
import { complain } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { colours, name, nameOf, pawn } from "../lib/game_widgets.js";
import { multiplayerGames, offer } from "../lib/games.js";
import { load, styleSheets } from "../lib/loading.js";
import { openTable } from "../lib/navigation.js";
import { sound, vibrate } from "../lib/sound.js";
import { list, t } from "../lib/text.js";
import { fetchRecord } from "../replay/records.js";
import { leave } from "../table/leave_seat.js";
import { seatButton, waitingForHost } from "../table/notices.js";
import { setOff, sideTrip } from "../table/side_trip.js";

export const styles = styleSheets(import.meta.url, "./ending.css");

const CONFETTI = 36;

/** The last game whose questions were answered here. */
let answered = "";

/** @param {Player[]} seats @param {Ending} ending */
export function verdict(seats, { outcome: { winners } }) {
  return t("table.end.wins", {
    names: list(winners.map((seat) => nameOf(seats[seat]))),
    count: winners.length,
  });
}

/** @param {TableClient} client @param {import("../lib/dom.js").Child} sideInvitation For a TV. */
export function ending(client, sideInvitation) {
  const { seats, ending: end, number, lesson } = client.table;
  if (!end) return null;
  const { winners } = end.outcome;
  // On a shared device, "you" would not say who.
  const mine = winners.length === 1 && String(client.mine) === String(winners);
  const title = mine ? t("table.end.you_win") : verdict(seats, end);
  const cheer = () => {
    sound("win");
    if (winners.some((seat) => client.mine.includes(seat))) vibrate([80, 60, 80, 60, 240]);
  };
  return h(
    "main",
    { key: `ending ${number}`, class: "backdrop ending", ref: cheer },
    h(
      "div",
      { class: "confetti" },
      Array.from({ length: CONFETTI }, (_, index) =>
        h("i", {
          vars: {
            "--x": (index * 37) % 100,
            "--wait": (index * 7) % 12,
            ...colours({ pawn: offer.pawns[index % offer.pawns.length] }),
          },
        }),
      ),
    ),
    h(
      "section",
      { class: "winners stack" },
      h(
        "div",
        { class: "podium" },
        winners.map((seat) => pawn(seats[seat])),
        art("props/trophy", { class: "cup" }),
      ),
      h("h1", { class: title.length > 24 && "long" }, title),
      h(
        "div",
        { class: "next-steps stack" },
        lesson
          ? afterLesson(client)
          : [questionsButton(client), workshopButton(client), nextSteps(client), replayButton(client)],
      ),
      sideInvitation,
    ),
    !lesson &&
      h(
        "div",
        { class: "stack" },
        standings(client, end),
        end.facts.length > 0 &&
          h(
            "ul",
            { class: "facts plain" },
            end.facts.map(({ kind, seat, value }) =>
              h(
                "li",
                { class: "panel" },
                pawn(seats[seat]),
                h(
                  "div",
                  { class: "grow" },
                  h("h2", {}, t(`table.award.${kind}`)),
                  name(seats[seat]),
                  h("small", {}, t(`table.fact.${kind}`, { count: value, seconds: value / 1000 })),
                ),
              ),
            ),
          ),
        client.kind === "person" && recordButtons(client),
      ),
  );
}

/** @param {TableClient} client */
function questionsButton(client) {
  const { code, table, mine } = client;
  if (!table.questions || !mine.some((seat) => table.seats[seat].playing)) return null;
  const game = `${code}/${table.number}`;
  const done = () => {
    answered = game;
    client.refresh();
  };
  return button({
    icon: answered === game ? "check" : "star",
    label: t("table.end.questions"),
    kind: answered === game ? undefined : "primary",
    onclick: async () => (await load(import("./questions.js"))).openQuestions(client, done),
  });
}

/** Whoever tries out a variant will want to see what came of it. @param {TableClient} client */
function workshopButton({ isHost, kind, table: { game, settings } }) {
  const onclick = () => setOff("lab", { table: { game, settings }, played: true });
  return (
    isHost &&
    kind === "person" &&
    settings.variant &&
    button({ icon: "lab", label: t("table.end.workshop"), onclick })
  );
}

/** @param {TableClient} client */
function nextSteps(client) {
  const { table } = client;
  if (!client.isHost) return [h("p", {}, waitingForHost(client)), seatButton(client)];
  return [
    client.fits(table.game) &&
      button({
        icon: "again",
        label: t("table.end.rematch"),
        kind: "go",
        big: true,
        onclick: () => client.ask("start"),
      }),
    multiplayerGames().map(
      (game) =>
        game !== table.game &&
        client.fits(game) &&
        button({
          picture: `props/game_${game}`,
          label: t("table.end.other", { game: t(`game.${game}`) }),
          kind: "primary",
          onclick: () => client.ask("start", { game }),
        }),
    ),
    button({ icon: "settings", label: t("table.end.lobby"), onclick: () => client.ask("stop") }),
  ];
}

/** @param {TableClient} client */
function afterLesson(client) {
  const { game } = client.table;
  return [
    h("p", {}, t("table.end.learnt")),
    button({
      icon: "play",
      label: t("table.home.solo"),
      kind: "go",
      big: true,
      onclick: () => chooseOpponents(game),
    }),
    button({
      icon: "people",
      label: t("table.home.host"),
      kind: "primary",
      onclick: () => openTable({ game }).catch(complain),
    }),
    button({ icon: "home", label: t("table.home"), onclick: () => client.leave() }),
  ];
}

/** This game's scores, beside the evening's tally. @param {TableClient} client @param {Ending} ending */
function standings({ table, game, description }, { outcome: { scores } }) {
  const ranked = scores
    .map((score, seat) => ({ score, seat: table.seats[seat] }))
    .sort((a, b) => b.score - a.score);
  return h(
    "div",
    { class: "scores panel" },
    h(
      "table",
      { class: "standings" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, t("table.players")),
          h("th", { scope: "col" }, t(`table.end.score.${table.game}`)),
          h("th", { scope: "col" }, t("table.end.tally")),
        ),
      ),
      h(
        "tbody",
        {},
        ranked.map(({ score, seat }) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, h("div", {}, pawn(seat), name(seat))),
            h(
              "td",
              {},
              h(
                "div",
                {},
                (description && game?.drawScore?.(seat, score, description)) || art("props/egg"),
                score,
              ),
            ),
            h("td", {}, h("div", { class: !seat.wins && "none" }, art("props/trophy"), seat.wins)),
          ),
        ),
      ),
    ),
  );
}

/** @param {TableClient} client */
const addressOf = ({ code, table }) => `t/${code}/games/${table.number}`;

/** @param {TableClient} client */
const replayButton = (client) =>
  client.kind === "person" &&
  button({ icon: "eye", label: t("table.end.replay"), ...sideTrip(addressOf(client)) });

/** @param {TableClient} client */
function recordButtons(client) {
  const { code, table } = client;
  const download = async () =>
    save(await fetchRecord({ code, number: table.number }), `cluck-${code}-${table.number}.json`);
  return h(
    "div",
    { class: "pair" },
    button({ icon: "download", label: t("table.download"), onclick: () => download().catch(complain) }),
    button({ icon: "leave", label: t("table.leave"), onclick: () => leave(client) }),
  );
}
