// A guest's own copies of its tables' summaries and its finished games. The host's phone is seldom there when the
// guest looks back, and the home page contacts nobody.
//
// They are JSON, in a cache whose name has the format's version:
//
//   CODE     {summary}, as `api/history` gives it for a table
//   CODE/N   {summary, record}, the same for a game, and the text of its record
/** @import { TableClient } from "../../../table/client.js" */
import { gameAt, ownGames, ownTable, tokenOf, tokensAt } from "../../../lib/own_games.js";
import { hostingBrowser } from "./hosting_browser.js";

const CACHE = "cluck.1.copies";
const FOLDER = new URL("/copies/", location.href).href;
/** As many as the backend takes in one request. */
const MOST_GAMES = 20;

/** @typedef {{summary: object, record?: string}} Copy */

/** Nothing where there is none, or storage is blocked. @param {string} name @returns {Promise<Copy | undefined>} */
export async function readCopy(name) {
  try {
    const response = await caches.match(FOLDER + name, { cacheName: CACHE });
    return await response?.json();
  } catch {
    return undefined;
  }
}

/** Deleting is for the host's browser, so no copy offers it. @param {string} name @param {Copy} copy */
async function writeCopy(name, copy) {
  const cache = await caches.open(CACHE);
  const summary = { ...copy.summary, may_delete: false };
  await cache.put(FOLDER + name, new Response(JSON.stringify({ ...copy, summary })));
}

/** @param {string} code @param {string} path @param {object} body */
async function askHost(code, path, body) {
  const response = await hostingBrowser(code).fetch(path, { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Bring the copies of one table up to date. A game that the host has deleted goes here too. @param {TableClient} client */
export async function updateCopies(client) {
  const { code } = client;
  const tokens = tokensAt(code);
  const ids = await gamesToAskAfter(client);
  const response = await askHost(code, "api/history", {
    tables: [[code, tokenOf(client)]],
    games: ids.map((id) => [code, gameAt(id).number]),
    tokens: { [code]: tokens },
  });
  const { tables, games } = await response.json();
  if (typeof tables[0] === "object") await writeCopy(code, { summary: tables[0] });

  const cache = await caches.open(CACHE);
  for (const [at, id] of ids.entries()) {
    const summary = games[at];
    if (summary === "gone") await cache.delete(FOLDER + id);
    if (typeof summary === "string" || (await readCopy(id))) continue;
    const record = await askHost(code, "api/record", { ...gameAt(id), tokens });
    await writeCopy(id, { summary, record: await record.text() });
  }
}

/** During a game, the host is not troubled about those that are copied already. @param {TableClient} client */
async function gamesToAskAfter({ code, table }) {
  const ids = ownGames().filter((id) => gameAt(id).code === code);
  const latest = ids.slice(0, MOST_GAMES);
  if (table.phase !== "playing") return latest;
  const copies = await Promise.all(latest.map(readCopy));
  return latest.filter((_, at) => !copies[at]);
}

/** Those of tables that this device has left, and of games that it has taken off its list. */
export async function dropUnwantedCopies() {
  const cache = await caches.open(CACHE);
  const requests = await cache.keys();
  const games = ownGames();
  for (const request of requests) {
    const name = request.url.slice(FOLDER.length);
    if (!games.includes(name) && !ownTable(name)) await cache.delete(request);
  }
}
