// How a game came out: its winners, its scores, and the awards for what was worth telling.
/** @import { Ending, SeatInfo } from "protocol" */
/** @import { Player } from "../lib/protocol.js" */
/** @import { TableClient } from "../table/client.js" */

import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { name, namesOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";

/** Who won, in a sentence. @param {Player[]} seats @param {Ending} ending */
export function verdict(seats, { outcome }) {
  const winners = outcome.winners.map((seat) => seats[seat]);
  return t("table.end.wins", { names: namesOf(winners), count: winners.length });
}

/** This game's scores, beside the evening's wins. @param {TableClient} client @param {Ending} ending */
export function standings(client, { outcome }) {
  const { table } = client;
  const ranked = outcome.scores.map((score, number) => ({
    score,
    seat: table.seats[number],
    won: Number(outcome.winners.includes(number)),
  }));
  // A variant may be won without the best score.
  ranked.sort((a, b) => b.won - a.won || b.score - a.score);
  const titles = [t("table.players"), t(`table.end.score.${table.game}`), t("table.end.tally")];
  const headings = titles.map((title) => h("th", { scope: "col" }, title));
  const rows = ranked.map(({ seat, score }) => standingRow(client, seat, score));
  return h(
    "div",
    { class: "scores panel" },
    h("table", { class: "standings" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
  );
}

/** @param {TableClient} client @param {SeatInfo} seat @param {number} score */
function standingRow({ game, description }, seat, score) {
  const ownPicture = description && game?.drawScore?.(seat, score, description);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("div", {}, pawn(seat), name(seat))),
    h("td", {}, h("div", {}, ownPicture || art("props/egg"), score)),
    h("td", {}, h("div", { class: !seat.wins && "none" }, art("props/trophy"), seat.wins)),
  );
}

/** @param {Player[]} seats @param {Ending} ending */
export function awards(seats, { facts }) {
  if (!facts.length) return null;
  const items = facts.map(({ kind, seat, value }) => {
    const title = h("h2", {}, t(`table.award.${kind}`));
    // A fact's value is a count or a time in milliseconds, and its text takes whichever it is.
    const detail = h("small", {}, t(`table.fact.${kind}`, { count: value, seconds: value / 1000 }));
    const words = h("div", { class: "grow" }, title, name(seats[seat]), detail);
    return h("li", { class: "panel" }, pawn(seats[seat]), words);
  });
  return h("ul", { class: "facts plain" }, items);
}
