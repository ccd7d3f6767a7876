// The games that testers have sent back. This device keeps each in brief, whichever draft it was a version of, and
// the variant of each set of rules.
/** @import { Variant } from "../drafts.js" */
/** @import { RealGame } from "../real_games.js" */
import { requestJson } from "../../lib/backend.js";
import { recall, remember } from "../../lib/storage.js";

/** @typedef {Record<string, Variant>} Variants By the key of their rules. */

const NAME = "tested_games";
const FORMAT = 1;
/** As many as the backend sums up at once. */
export const MOST_TESTED_GAMES = 500;
/** The window hears this when they have changed. */
export const TESTED_GAMES_CHANGED = "testedgames";

/** A key that was stored, and today's for the same rules. @type {Map<string, string>} */
const todaysKeys = new Map();

/** @returns {{games: RealGame[], variants: Variants}} */
function stored() {
  /** @type {any} */
  const { format, games, variants = {} } = recall(NAME, {});
  return { games: format === FORMAT && Array.isArray(games) ? games : [], variants };
}

export const hasTestedGames = () => stored().games.length > 0;

/** A release that knows more rules gives the old ones other keys, so the backend is asked once for each.
 * @returns {Promise<RealGame[]>} The earliest first. */
export async function testedGames() {
  for (const [key, variant] of Object.entries(stored().variants)) {
    if (todaysKeys.has(key)) continue;
    const request = { game: variant.game, variant, games: [] };
    const answer = await requestJson("api/real_games", request).catch(() => undefined);
    if (answer) todaysKeys.set(key, answer.rules);
  }
  return stored().games.map((game) => ({ ...game, rules: todaysKeys.get(game.rules) ?? game.rules }));
}

/** @param {RealGame[]} games @param {Variants} [newVariants] */
export function keepTestedGames(games, newVariants) {
  const known = { ...newVariants };
  for (const [key, variant] of Object.entries(stored().variants)) known[todaysKeys.get(key) ?? key] = variant;
  const variants = Object.fromEntries(games.map(({ rules }) => [rules, known[rules]]));
  remember(NAME, { format: FORMAT, games, variants });
  dispatchEvent(new Event(TESTED_GAMES_CHANGED));
}
