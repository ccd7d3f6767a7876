// The end of a game: who won, what is worth telling, and what next.
/** @import { Ending, Player } from "../kit/wire.js" */
/** @import { Visit } from "./visit.js" */
import { complain } from "../kit/announce.js";
import { offer, openTable } from "../kit/api.js";
import { art } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { confirmThen } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { colours, name, nameOf, pawn } from "../kit/pieces.js";
import { sound, vibrate } from "../kit/sound.js";
import { list, t } from "../kit/text.js";
import { boxedGames } from "./home.js";
import { seatButton, waitingForHost } from "./notices.js";

export const styles = ["shell/ending.css"];

const CONFETTI = 36;

/** @param {Player[]} seats @param {Ending} ending */
export function verdict(seats, { outcome: { winners } }) {
  return t("table.end.wins", {
    names: list(winners.map((seat) => nameOf(seats[seat]))),
    count: winners.length,
  });
}

/** @param {Visit} visit @param {import("../kit/dom.js").Child} signpost For a TV. */
export function ending(visit, signpost) {
  const { seats, ending: end, number, lesson } = visit.table;
  if (!end) return null;
  const { winners } = end.outcome;
  // On a shared device, "you" would not say who.
  const mine = winners.length === 1 && String(visit.mine) === String(winners);
  const title = mine ? t("table.end.you_win") : verdict(seats, end);
  const cheer = () => {
    sound("win");
    if (winners.some((seat) => visit.mine.includes(seat))) vibrate([80, 60, 80, 60, 240]);
  };
  return h(
    "main",
    { key: `ending ${number}`, class: "scene ending", ref: cheer },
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
      { class: "triumph stack" },
      h(
        "div",
        { class: "podium" },
        winners.map((seat) => pawn(seats[seat])),
        art("props/trophy", { class: "cup" }),
      ),
      h("h1", { class: title.length > 24 && "long" }, title),
      h("div", { class: "encore stack" }, lesson ? afterLesson(visit) : encore(visit)),
      signpost,
    ),
    !lesson &&
      h(
        "div",
        { class: "stack" },
        standings(visit, end),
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
        visit.kind === "person" && keepsakes(visit),
      ),
  );
}

/** @param {Visit} visit */
function encore(visit) {
  const { table } = visit;
  const seatless = visit.kind === "person" && !visit.mine.length;
  if (!visit.isHost) return [h("p", {}, waitingForHost(visit)), seatless && seatButton(visit)];
  return [
    button({
      icon: "again",
      label: t("table.end.rematch"),
      kind: "go",
      big: true,
      onclick: () => visit.ask("start"),
    }),
    boxedGames().map(
      (game) =>
        game !== table.game &&
        button({
          picture: `props/game_${game}`,
          label: t("table.end.other", { game: t(`game.${game}`) }),
          kind: "primary",
          onclick: () => visit.ask("start", { game }),
        }),
    ),
    button({ icon: "settings", label: t("table.end.lobby"), onclick: () => visit.ask("stop") }),
  ];
}

/** @param {Visit} visit */
function afterLesson({ table: { game }, line }) {
  return [
    h("p", {}, t("table.end.learnt")),
    button({
      icon: "play",
      label: t("table.home.solo"),
      kind: "go",
      big: true,
      onclick: () => openTable({ game, bot: offer.games[game].default_bot }).catch(complain),
    }),
    button({
      icon: "people",
      label: t("table.home.host"),
      kind: "primary",
      onclick: () => openTable({ game }).catch(complain),
    }),
    button({ icon: "home", label: t("table.home"), onclick: () => line.send("leave") }),
  ];
}

/** This game's scores, beside the evening's tally. @param {Visit} visit @param {Ending} ending */
function standings({ table }, { outcome: { scores } }) {
  const ranked = scores
    .map((score, seat) => ({ score, seat: table.seats[seat] }))
    .sort((a, b) => b.score - a.score);
  return h(
    "div",
    { class: "panel" },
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
                art(table.game === "chicken" ? `eggs/${seat.pawn}` : "props/egg", {
                  class: `pieces-${Math.max(0, score)}`,
                }),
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

/** @param {Visit} visit */
function keepsakes({ code, table, line }) {
  const address = `t/${code}/games/${table.number}`;
  const leave = { icon: "leave", label: t("table.leave"), onclick: () => line.send("leave") };
  return h(
    "div",
    { class: "pair" },
    button({ icon: "eye", label: t("table.end.replay"), href: address }),
    button({ icon: "download", label: t("table.download"), href: `${address}/record`, download: "" }),
    // On a tablet it appears where Roll was, under a finger that may still be tapping.
    button({ ...leave, onclick: () => confirmThen(t("table.end.leave_sure"), leave) }),
  );
}
