// The parts of a rule as the rulebook has them (games/chicken/parts/), for drawing and editing it.

/**
 * @typedef {{from: string | null, to: string | null, n: number | "all"}} Move
 * @typedef {{at_least?: number, at_most?: number, exactly?: number}} Bounds
 * @typedef {string | Record<string, Bounds>} Tests
 * @typedef {[name: string, bounds: Bounds]} Test Of a counter, or of the count.
 * @typedef {Case & {when: string, repeat: boolean, otherwise: Case | null}} Rule
 */

/**
 * @typedef {object} Case
 * @property {Tests | Tests[] | null} if
 * @property {Move[]} moves
 * @property {string | null} who
 * @property {string | null} with
 * @property {number} points
 * @property {boolean} sits_out
 * @property {boolean} wins
 * @property {string} ritual
 * @property {string} say
 * @property {string} dare
 */

/** Whether they only ask that there is something. @param {Bounds} bounds */
export const isSome = (bounds) => bounds.at_least === 1 && Object.keys(bounds).length === 1;

/** All that a case's `if` asks, however it is spelled. @param {Pick<Case, "if">} each @returns {Test[]} */
export function testsOf(each) {
  const entries = [each.if ?? []].flat();
  return entries.flatMap((entry) =>
    Object.entries(typeof entry === "string" ? { [entry]: { at_least: 1 } } : entry),
  );
}

/** Each rule, and its "otherwise". @param {Rule[]} rules @returns {Case[]} */
export const casesOfRules = (rules) =>
  rules.flatMap((rule) => (rule.otherwise ? [rule, rule.otherwise] : [rule]));

/** @param {{cases: Case[], rules: Rule[]}} card */
export const casesOfCard = (card) => [...card.cases, ...casesOfRules(card.rules)];

/** The keys of the lists of rules that the game itself holds. */
export const GAME_LISTS = ["scoring", "winning", "rules"];

/** @param {Record<string, any>} rulebook @returns {Rule[]} */
export const rulesOfGame = (rulebook) => GAME_LISTS.flatMap((list) => rulebook[list]);

/** The counters that a case tests or takes from. @param {Case} each */
export function countersRead(each) {
  const tested = testsOf(each).map(([name]) => name);
  return [...tested, ...each.moves.flatMap((move) => move.from ?? [])];
}

/** @param {Case} each */
export const countersNamed = (each) => [
  ...countersRead(each),
  ...each.moves.flatMap((move) => move.to ?? []),
];
