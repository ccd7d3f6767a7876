// The tables and games that are this device's own. Only their codes and numbers are kept here: what has
// become of them is for the backend to say.
//
//   person.CODE, screen.CODE   the device's token at that table
//   visit.person.CODE, …       {at, seated, hidden}: when it was last there, the latest game while it has
//                              had a seat, and whether the table was taken off the list
//   games                      ["CODE/3", …], the latest first
//   tokens.CODE                the tokens that it had in those games, which open them and their answers
//   last_table                 "CODE"

/** @import { TableInfo } from "./protocol.js" */
import { tableAddress } from "./navigation.js";
import { recall, remember, rememberedNames } from "./storage.js";

/** @typedef {{kind: string, code: string, address: string}} Table */
/** @typedef {{at?: number, seated?: number, hidden?: boolean}} Visit */

/** Beyond this, the oldest are forgotten. Their links still work. */
const MOST_GAMES = 1000;
const MOST_TOKENS = 10;
const KINDS = ["person", "screen"];

/** @param {string} kind @param {string} code @returns {Table} */
const tableAt = (kind, code) => ({ kind, code, address: tableAddress(code, kind) });

/** @typedef {Pick<Table, "kind" | "code">} Named */

/** @param {Named} table */
export const tokenOf = ({ kind, code }) => recall(`${kind}.${code}`, "");

/** @param {Named} table @returns {Visit} */
export const visitOf = ({ kind, code }) => recall(`visit.${kind}.${code}`, {});

/** @param {Named} table @param {Visit} change */
function changeVisit(table, change) {
  remember(`visit.${table.kind}.${table.code}`, { ...visitOf(table), ...change });
}

/** The way back to a table, if this device is known there. @param {string} code */
export const ownTable = (code) => KINDS.map((kind) => tableAt(kind, code)).find(tokenOf);

export function lastTable() {
  const table = ownTable(recall("last_table", ""));
  return table && !visitOf(table).hidden ? table : undefined;
}

/** Every table of which anything is remembered, the latest first. */
export function ownTables() {
  const names = new Set(rememberedNames().map((name) => name.replace(/^visit\./, "")));
  const visits = [];
  for (const name of names) {
    const [kind, code] = name.split(".");
    if (!KINDS.includes(kind) || !code) continue;
    const table = tableAt(kind, code);
    visits.push({ table, at: visitOf(table).at ?? 0 });
  }
  visits.sort((a, b) => b.at - a.at);
  return visits.map(({ table }) => table);
}

/** A list that is remembered, whatever has been stored in its place. @param {string} name @returns {any[]} */
const recallList = (name) => [recall(name, [])].flat();

/** Their ids, such as "CODE/3". @returns {string[]} */
export const ownGames = () => recallList("games").filter((id) => /^\w+\/\d{1,9}$/.test(id));

/** @param {string} id */
export function gameAt(id) {
  const [code, number] = id.split("/");
  return { code, number: Number(number) };
}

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
  const { code } = gameAt(game);
  const kept = ownGames().filter((each) => each !== game);
  remember("games", kept);
  if (!kept.some((each) => each.startsWith(`${code}/`))) remember(`tokens.${code}`, null);
}

/** All that is remembered of a table that has been deleted, and of its games. @param {string} code */
export function forgetCode(code) {
  for (const kind of KINDS) forgetTable({ kind, code });
  for (const game of ownGames().filter((each) => each.startsWith(`${code}/`))) forgetGame(game);
}

/** They outlast the table, and leaving it. @param {string} code @returns {string[]} */
export function tokensAt(code) {
  const present = KINDS.map((kind) => tokenOf({ kind, code }));
  const all = new Set([...present, ...recallList(`tokens.${code}`)]);
  const valid = [...all].filter((token) => token && typeof token === "string");
  return valid.slice(0, MOST_TOKENS);
}

/**
 * A game is a device's own if it watched any of it, or had a seat in it, even while asleep.
 * Those that were played before it came, or after a watcher had gone, are other people's.
 * @param {Named} table @param {Pick<TableInfo, "phase" | "number" | "ending">} state
 * @param {number[]} ownSeats @param {boolean} watching
 */
export function noteGames(table, state, ownSeats, watching) {
  const { number } = state;
  const isSeated = ownSeats.length > 0;
  const { seated } = visitOf(table);
  let firstOwn = number + 1;
  if (isSeated && seated !== undefined) firstOwn = seated + 1;
  else if (tookPart(state, ownSeats, watching)) firstOwn = number;
  const newGames = [];
  for (let each = number; each >= firstOwn; each--) newGames.push(`${table.code}/${each}`);
  if (newGames.length) {
    const all = new Set([...newGames, ...ownGames()]);
    remember("games", [...all].slice(0, MOST_GAMES));
    remember(`tokens.${table.code}`, tokensAt(table.code));
  }
  changeVisit(table, { seated: isSeated ? number : undefined });
}

/** In the table's latest game.
 * @param {Pick<TableInfo, "phase" | "ending">} state @param {number[]} ownSeats @param {boolean} watching */
function tookPart({ phase, ending }, ownSeats, watching) {
  if (phase === "playing") return watching || ownSeats.length > 0;
  const players = ending?.outcome.scores.length ?? 0;
  return ownSeats.some((seat) => seat < players);
}

/** What was last noted of each client, so that storage is written only on a change. @type {WeakMap<object, string>} */
const noted = new WeakMap();

/** Keep track of a table while the device is at it. @param {import("../table/client.js").TableClient} client */
export function rememberVisit(client) {
  const { table, ownSeats } = client;
  const watching = client.watching || client.kind === "screen";
  const state = String([table.phase, table.number, ownSeats, watching]);
  if (table.lesson || noted.get(client) === state) return;
  noted.set(client, state);
  remember("last_table", client.code);
  changeVisit(client, { at: Date.now(), hidden: undefined });
  noteGames(client, table, ownSeats, watching);
}
