// One row of the home page's lists: an open table, or a finished game.
/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../lib/own_games.js" */
/** @import { Player, TableInfo } from "../lib/protocol.js" */

import { deleteGame, deleteTable } from "../dialogs/deleting.js";
import { art, icon } from "../lib/art.js";
import { backend } from "../lib/backend.js";
import { iconButton } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { namesOf, pawn } from "../lib/game_widgets.js";
import { coverOf, titleOf } from "../lib/games.js";
import { gameAt } from "../lib/own_games.js";
import { region, t } from "../lib/text.js";

/**
 * A summary is what the backend says. Its `title` is the variant's.
 * @typedef {Pick<TableInfo, "game" | "phase" | "number" | "lesson" | "ending">
 *   & {title: string, seats: Player[], mine: number[], may_delete: boolean}} TableSummary
 * @typedef {{game: string, title: string, finished: number, seats: Player[], winners: number[],
 *   may_delete: boolean}} GameSummary
 * @typedef {Table & TableSummary} TableRow
 * @typedef {GameSummary & {id: string}} GameRow
 * @typedef {{unlist: () => void, done: () => void}} Removal `unlist` takes a row off the list, and `done` is called
 *   once what it stands for has been deleted.
 */

const DAY_MS = 86_400_000;

/** @param {TableRow} table @param {Removal} removal */
export function tableRow(table, removal) {
  const { code, game } = table;
  const title = t("table.at", { code });
  const screenIcon = table.kind === "screen" && icon("tv", t("table.past.screen"));
  const underWay = table.phase === "playing" && ` · ${t("table.past.playing")}`;
  const lines = [
    h("b", {}, screenIcon, h("span", {}, title)),
    h("span", {}, h("bdi", {}, titleOf(game, table.title)), underWay),
  ];
  const remove = table.may_delete
    ? deleteButton(title, () => deleteTable(code, removal))
    : unlistButton(title, removal.unlist);
  return row(table, table.address, lines, remove);
}

/** @param {GameRow} game @param {Removal} removal */
export function gameRow(game, removal) {
  const { code, number } = gameAt(game.id);
  const date = new Date(game.finished * 1000);
  const winners = game.winners.map((seat) => game.seats[seat]);
  const played = titleOf(game.game, game.title);
  const whoWon = t("table.past.won", { names: namesOf(winners), count: winners.length });
  const time = h("time", { datetime: date.toISOString() }, when(date));
  const lines = [
    h("b", {}, pawn(winners[0]), h("span", {}, whoWon)),
    h("span", {}, h("bdi", {}, played), " · ", time),
  ];
  const title = `${played}, ${when(date)}`;
  const remove = game.may_delete
    ? deleteButton(title, () => deleteGame({ code, number }, { ...removal, title }))
    : unlistButton(title, removal.unlist);
  return row(game, `t/${code}/games/${number}`, lines, remove);
}

/** @param {{game: string, seats: Player[]}} summary @param {string} address @param {Child[]} lines @param {Child} remove */
function row({ game, seats }, address, lines, remove) {
  const players = seats.length > 0 && h("small", {}, namesOf(seats));
  const link = h(
    "a",
    { href: backend.address(address) },
    art(coverOf(game), { class: "past-cover" }),
    h("span", { class: "past-lines" }, lines, players),
  );
  return h("li", { key: address, class: "panel" }, link, remove);
}

/** @param {string} title @param {() => void} onclick */
function deleteButton(title, onclick) {
  return iconButton("trash", t("history.delete", { title }), onclick, { kind: "quiet" });
}

/** @param {string} title @param {() => void} unlist */
function unlistButton(title, unlist) {
  const yes = { icon: "trash", label: t("table.remove"), onclick: unlist };
  const confirm = () => confirmThen(t("table.past.remove_sure", { title }), yes);
  return iconButton("close", t("table.past.remove", { title }), confirm, { kind: "quiet" });
}

/** "Yesterday, 19:30", or else the date. @param {Date} date */
function when(date) {
  const locale = region();
  const midnight = (/** @type {Date} */ day) => new Date(day).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(date) - midnight(new Date())) / DAY_MS);
  const isRecent = days === 0 || days === -1;
  if (!isRecent) return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const day = new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");
  const time = date.toLocaleTimeString(locale, { timeStyle: "short" });
  return `${day}, ${time}`;
}
