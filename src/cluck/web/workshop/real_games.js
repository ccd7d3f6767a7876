// The finished games that this device played, hosted or was sent by testers, by the rules of a draft. Only the backend
// can tell which rules are the same, so it gives each game's rules a key, and games with another key are not asked for
// again.
/** @import { Draft, Variant } from "./drafts.js" */
import { requestJson } from "../lib/backend.js";
import { forgetGame, ownGames, tokensAt } from "../lib/own_games.js";
import { same } from "./plain_data.js";
import { TESTED_GAMES_CHANGED, testedGames } from "./playtests/tested_games.js";

/** As `lab/playtests/` has it. The page passes most of it on unread.
 * @typedef {{id: string, title: string, rules: string, began: string | null, tested: {version: string} | null}} RealGame */

/** As many as the backend takes in one request. */
const BATCH = 20;
/** As many as it takes in one report. */
const MOST_GAMES = 100;
/** A code that has gone counts as a wrong guess, so many deleted games are cleared over several visits. */
const MOST_GONE = 20;
/** A game is asked for again after this long, since its other players may still be answering. */
const FRESH_MS = 5000;
/** So it is for this long from its start. An older one is asked for again only now and then. */
const RECENT_MS = 3 * 3_600_000;
const OLD_FRESH_MS = 300_000;
const WATCH_MS = 6000;

/** By a game's id. @type {Map<string, {rules: string, game: RealGame | null, askedAt: number}>} */
const known = new Map();
let gone = 0;
/** What `realGames` gave last. @type {RealGame[]} */
let lastGiven = [];

/** @param {RealGame} game @param {number} now */
const isRecent = ({ began }, now) => began !== null && now - Date.parse(began) < RECENT_MS;

/** Tell when a draft's real games have changed. While players may still be answering, it keeps asking.
 * @param {Draft} draft @param {() => void} onchange @param {AbortSignal} signal */
export function watchRealGames(draft, onchange, signal) {
  let isAsking = false;

  async function check() {
    if (document.hidden || isAsking) return;
    isAsking = true;
    const before = lastGiven;
    const games = await realGames(draft.variant, signal);
    isAsking = false;
    if (!signal.aborted && !same(games, before)) onchange();
  }

  function checkRecent() {
    if (lastGiven.some((game) => isRecent(game, Date.now()))) check();
  }

  const timer = setInterval(checkRecent, WATCH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  // A game may have ended in another tab.
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener(TESTED_GAMES_CHANGED, check, { signal });
}

/** The earliest first. Those that cannot be had just now are left out.
 * @param {Variant} variant @param {AbortSignal} [signal] @returns {Promise<RealGame[]>} */
export async function realGames(variant, signal) {
  const now = Date.now();
  const asked = new Set();
  /** The key of the draft's rules, from the first answer on. */
  let rules = "";
  const tested = await testedGames();
  while (ownGames().length || tested.length) {
    const batch = wantedIds(rules, now)
      .filter((id) => !asked.has(id))
      .slice(0, BATCH);
    if (rules && !batch.length) break;
    const request = { game: variant.game, variant, games: batch.map(referenceTo) };
    const answer = await requestJson("api/real_games", request, { signal }).catch(() => undefined);
    if (!answer) break;
    rules = answer.rules;
    for (const [index, id] of batch.entries()) {
      asked.add(id);
      learn(id, answer.games[index], now);
    }
  }
  const own = latestWith(rules).flatMap((id) => known.get(id)?.game ?? []);
  // Designers try their own link, and send themselves its file.
  const sent = tested.filter((game) => game.rules === rules && !own.some(({ id }) => id === game.id));
  const games = [...sent, ...own.reverse()].slice(-MOST_GAMES);
  if (!signal?.aborted) lastGiven = games;
  return games;
}

/** The ids of the latest games that are known to have these rules. @param {string} rules */
function latestWith(rules) {
  if (!rules) return [];
  const ids = ownGames().filter((id) => known.get(id)?.rules === rules);
  return ids.slice(0, MOST_GAMES);
}

/** Those with these rules that are out of date, and then those not yet known. @param {string} rules @param {number} now */
function wantedIds(rules, now) {
  const outOfDate = latestWith(rules).filter((id) => {
    const found = known.get(id);
    if (!found?.game) return true;
    return now - found.askedAt > (isRecent(found.game, now) ? FRESH_MS : OLD_FRESH_MS);
  });
  const unknown = gone < MOST_GONE ? ownGames().filter((id) => !known.has(id)) : [];
  return [...outOfDate, ...unknown];
}

/** @param {string} id A table's code, a slash, and the number of its game. */
function referenceTo(id) {
  const [code, number] = id.split("/");
  return { code, number: Number(number), tokens: tokensAt(code) };
}

/** @param {string} id @param {"gone" | "later" | {rules: string, game: RealGame | null}} found @param {number} now */
function learn(id, found, now) {
  if (found === "later") return;
  if (found === "gone") {
    forgetGame(id);
    gone += 1;
  } else {
    known.set(id, { ...found, askedAt: now });
  }
}
