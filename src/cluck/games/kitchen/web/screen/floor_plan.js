// Where a board's spaces go. Lengths are in cells, from the top left of the house's walls.
import { PLANS } from "./floor_plans.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {Box & {exit: string, entry: string}} Space Each side is left, up, right or down. */
/** @typedef {{cols: number, rows: number, spaces: Space[], spare: Box | null}} FloorPlan */

/** By a letter of a plan: the side by which a space is left, the side by which the next is entered, and where it is.
 * @type {Record<string, {exit: string, entry: string, right: number, down: number}>} */
const STEPS = {
  l: { exit: "left", entry: "right", right: -1, down: 0 },
  u: { exit: "up", entry: "down", right: 0, down: -1 },
  r: { exit: "right", entry: "left", right: 1, down: 0 },
  d: { exit: "down", entry: "up", right: 0, down: 1 },
};

/** @param {number} count The number of spaces, from 8 to 60. @returns {FloorPlan} */
export function floorPlan(count) {
  const [cols, rows, spare, hallColumn, hallWidth, exits] = PLANS[count];
  /** @type {Space[]} */
  const spaces = [];
  let next = { x: hallColumn, y: rows - 1, w: hallWidth, entry: "right" };
  for (const letter of exits) {
    const step = STEPS[letter];
    spaces.push({ ...next, h: 1, exit: step.exit });
    next = { x: next.x + step.right, y: next.y + step.down, w: 1, entry: step.entry };
  }
  return { cols, rows, spaces, spare: spare && { x: spare[0], y: spare[1], w: spare[2], h: spare[3] } };
}
