// The finished games that this device played or hosted, by the rules of a draft. Only the host can tell which
// rules are the same, so it gives each game's rules a key, and games with another key are not asked for again.
/** @import { Variant } from "./drafts.js" */
import { request } from "../lib/backend.js";
import { forgetGame, ownGames, tokensAt } from "../lib/history.js";

/** @typedef {object} RealGame As `lab/real_games/game.py` has it. The page only passes it on. */

/** As many as the server takes in one request, and in one report. */
const BATCH = 20;
const MOST_GAMES = 100;
/** A code that has gone counts as a wrong guess, so many deleted games are cleared over several visits. */
const MOST_GONE = 20;
/** Other players may still be answering. */
const FRESH_MS = 15_000;

/** @type {Map<string, {rules: string, game: RealGame | null, at: number}>} */
const known = new Map();
let gone = 0;

/** The earliest first. Those that cannot be had just now are left out.
 * @param {Variant} variant @param {AbortSignal} [signal] @returns {Promise<RealGame[]>} */
export async function realGames(variant, signal) {
  const began = Date.now();
  const asked = new Set();
  let rules = "";
  const alike = (/** @type {string} */ id) => rules && known.get(id)?.rules === rules;
  const wanted = (/** @type {string} */ id) => {
    const found = known.get(id);
    if (!found) return gone < MOST_GONE;
    return alike(id) && (!found.game || found.at < began - FRESH_MS);
  };
  const latest = () => ownGames().filter(alike).slice(0, MOST_GAMES);
  while (ownGames().length) {
    const unknown = ownGames().filter((id) => !known.has(id));
    const batch = [...latest(), ...unknown].filter((id) => !asked.has(id) && wanted(id)).slice(0, BATCH);
    if (rules && !batch.length) break;
    const games = batch
      .map((id) => id.split("/"))
      .map(([code, number]) => ({ code, number: Number(number), tokens: tokensAt(code) }));
    const answer = await request("api/real_games", { game: variant.game, variant, games }, { signal })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!answer) break;
    rules = answer.rules;
    for (const [at, id] of batch.entries()) {
      const found = answer.games[at];
      asked.add(id);
      if (found === "gone") {
        forgetGame(id);
        gone += 1;
      } else if (found !== "later") known.set(id, { ...found, at: began });
    }
  }
  return latest()
    .flatMap((id) => known.get(id)?.game ?? [])
    .reverse();
}
