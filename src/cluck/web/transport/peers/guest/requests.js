// Who answers a guest's requests: the host's browser, the guest's own copies, or else its own Python.
import { fetchFromPython, findRoute } from "../../browser_backend/requests.js";
import { codeInAddress, keptInvitation } from "../invitations.js";
import { readCopy } from "./copies.js";
import { hostingBrowser } from "./hosting_browser.js";

const NO_RIGHTS = { key: "", may_delete_game: false, may_delete_table: false };
/** A replay needs these, and any Python gives the same answers. */
const FOR_A_REPLAY = ["api/replay", "api/rules"];

/** @param {unknown} value */
const jsonResponse = (value) => new Response(JSON.stringify(value));

/** Like `fetch`. @param {string} address @param {RequestInit} init */
export async function fetchAsGuest(address, init) {
  const [path] = address.split("?");
  const body = typeof init.body === "string" ? JSON.parse(init.body) : {};
  if (path === "api/history") return history(body, init);
  if (path === "api/real_games") return realGames(body, init);

  const code = body.code ?? codeInAddress();
  const isForHost = code && keptInvitation(code) && findRoute(init.method ?? "GET", path)?.forGuests;
  if (!isForHost) return fetchFromPython(address, init);
  const host = hostingBrowser(code);

  if (path === "api/record" || (path === "api/record/rights" && !host.isUp)) {
    const copy = await readCopy(`${code}/${body.number}`);
    if (copy) return path === "api/record" ? new Response(copy.record) : jsonResponse(NO_RIGHTS);
  }
  if (FOR_A_REPLAY.includes(path) && location.search.includes("/games/")) {
    if (!host.trouble) await host.reach();
    if (!host.isUp) return fetchFromPython(address, init);
  }
  return host.fetch(address, init);
}

/** Python is asked only if some of the tables or games are this browser's own.
 * @param {{tables?: string[][], games?: [string, number][]}} asked @param {RequestInit} init */
async function history({ tables = [], games = [] }, init) {
  /** @type {{tables: unknown[], games: unknown[]}} */
  let answer = { tables: [], games: [] };
  if ([...tables, ...games].some(([code]) => !keptInvitation(code))) {
    const response = await fetchFromPython("api/history", init);
    const later = { tables: tables.map(() => "later"), games: games.map(() => "later") };
    answer = response.ok ? await response.json() : later;
  }
  for (const [at, [code, token]] of tables.entries()) {
    if (keptInvitation(code)) answer.tables[at] = token ? await summaryOf(code) : "gone";
  }
  for (const [at, [code, number]] of games.entries()) {
    if (keptInvitation(code)) answer.games[at] = await summaryOf(`${code}/${number}`);
  }
  return jsonResponse(answer);
}

/** @param {string} name */
async function summaryOf(name) {
  const copy = await readCopy(name);
  return copy?.summary ?? "later";
}

/** The players' answers stay with the host. A game that was played there is not gone, as this Python would say.
 * @param {{games: {code: string}[]}} asked @param {RequestInit} init */
async function realGames({ games }, init) {
  const response = await fetchFromPython("api/real_games", init);
  if (!response.ok) return response;
  const answer = await response.json();
  for (const [at, { code }] of games.entries()) {
    if (keptInvitation(code)) answer.games[at] = "later";
  }
  return jsonResponse(answer);
}
