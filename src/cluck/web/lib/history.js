// The tables and games that are this device's own. Only their codes and numbers are kept here: what has
// become of them is for the server to say.
//
//   person.CODE, screen.CODE   the device's token at that table
//   visit.person.CODE, …       {at, seated, hidden}: when it was last there, the latest game while it has
//                              had a seat, and whether the table was taken off the list
//   games                      ["CODE/3", …], the latest first
//   tokens.CODE                the tokens that it had in those games, which open them and their answers
//   last_table                 "CODE"

/** @import { TableInfo } from "./protocol.js" */
import { recall, remember, rememberedNames } from "./storage.js";

/** @typedef {{kind: string, code: string, address: string}} Table */
/** @typedef {{at?: number, seated?: number, hidden?: boolean}} Visit */

/** Beyond this, the oldest are forgotten. Their links still work. */
const MOST_GAMES = 1000;
const MOST_TOKENS = 10;

/** @param {string} kind @param {string} code @returns {Table} */
const tableAt = (kind, code) => ({ kind, code, address: `t/${code}${kind === "screen" ? "?screen" : ""}` });

/** @typedef {Pick<Table, "kind" | "code">} Named */

/** @param {Named} table */
export const tokenOf = ({ kind, code }) => recall(`${kind}.${code}`, "");

/** @param {Named} table @returns {Visit} */
export const visitOf = ({ kind, code }) => recall(`visit.${kind}.${code}`, {});

/** @param {Named} table @param {Visit} change */
const changeVisit = (table, change) =>
  remember(`visit.${table.kind}.${table.code}`, { ...visitOf(table), ...change });

/** The way back to a table, if this device is known there. @param {string} code */
export const ownTable = (code) => ["person", "screen"].map((kind) => tableAt(kind, code)).find(tokenOf);

export function lastTable() {
  const table = ownTable(recall("last_table", ""));
  return table && !visitOf(table).hidden ? table : undefined;
}

/** Every table of which anything is remembered, the latest first. */
export function ownTables() {
  const names = new Set(rememberedNames().map((name) => name.replace(/^visit\./, "")));
  return [...names]
    .map((name) => name.split("."))
    .filter(([kind, code]) => ["person", "screen"].includes(kind) && code)
    .map(([kind, code]) => tableAt(kind, code))
    .map((table) => ({ table, at: visitOf(table).at ?? 0 }))
    .sort((a, b) => b.at - a.at)
    .map(({ table }) => table);
}

/** @returns {string[]} */
export const ownGames = () => [recall("games", [])].flat().filter((game) => /^\w+\/\d{1,9}$/.test(game));

export const hasHistory = () => ownGames().length > 0 || ownTables().length > 0;

/** The token stays, or taking a table off the list would cost a seat. @param {Named} table */
export const hideTable = (table) => changeVisit(table, { hidden: true });

/** @param {Named} table */
export function forgetTable({ kind, code }) {
  remember(`${kind}.${code}`, null);
  remember(`visit.${kind}.${code}`, null);
}

/** @param {string} game */
export function forgetGame(game) {
  const [code] = game.split("/");
  const kept = ownGames().filter((each) => each !== game);
  remember("games", kept);
  if (!kept.some((each) => each.startsWith(`${code}/`))) remember(`tokens.${code}`, null);
}

/** All that is remembered of a table that has been deleted, and of its games. @param {string} code */
export function forgetCode(code) {
  for (const kind of ["person", "screen"]) forgetTable({ kind, code });
  for (const game of ownGames().filter((each) => each.startsWith(`${code}/`))) forgetGame(game);
}

/** They outlast the table, and leaving it. @param {string} code @returns {string[]} */
export function tokensAt(code) {
  const present = ["person", "screen"].map((kind) => tokenOf({ kind, code }));
  const all = [...present, recall(`tokens.${code}`, [])].flat();
  return [...new Set(all)].filter((token) => token && typeof token === "string").slice(0, MOST_TOKENS);
}

/**
 * A game is a device's own if it watched any of it, or had a seat in it, even while asleep.
 * Those that were played before it came, or after a watcher had gone, are other people's.
 * @param {Named} table @param {Pick<TableInfo, "phase" | "number" | "ending">} state
 * @param {number[]} mine Its seats. @param {boolean} watching
 */
export function noteGames(table, { phase, number, ending }, mine, watching) {
  const { seated } = visitOf(table);
  const present =
    phase === "playing"
      ? watching || mine.length > 0
      : mine.some((seat) => seat < (ending?.outcome.scores.length ?? 0));
  const last = mine.length && seated !== undefined ? seated : number - Number(present);
  const fresh = Array.from({ length: number - last }, (_, back) => `${table.code}/${number - back}`);
  if (fresh.length) {
    remember("games", [...new Set([...fresh, ...ownGames()])].slice(0, MOST_GAMES));
    remember(`tokens.${table.code}`, tokensAt(table.code));
  }
  changeVisit(table, { seated: mine.length ? number : undefined });
}

/** @type {WeakMap<object, string>} */
const noted = new WeakMap();

/** Keep track of a table while the device is at it. @param {import("../table/client.js").TableClient} client */
export function noteTable(client) {
  const { table, mine } = client;
  const watching = client.watching || client.kind === "screen";
  const state = String([table.phase, table.number, mine, watching]);
  if (table.lesson || noted.get(client) === state) return;
  noted.set(client, state);
  remember("last_table", client.code);
  changeVisit(client, { at: Date.now(), hidden: undefined });
  noteGames(client, table, mine, watching);
}
