// Where a board's spaces go. Lengths are in cells, from the top left of the house's walls.
import { PLANS } from "./floor_plans.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {Box & {exit: string, entry: string}} Space Each side is left, up, right or down. */
/** @typedef {{cols: number, rows: number, spaces: Space[], spare: Box | null}} FloorPlan */

/** @type {Record<string, [exit: string, entry: string, right: number, down: number]>} */
const STEPS = {
  l: ["left", "right", -1, 0],
  u: ["up", "down", 0, -1],
  r: ["right", "left", 1, 0],
  d: ["down", "up", 0, 1],
};

/** @param {number} count from 8 to 60 @returns {FloorPlan} */
export function floorPlan(count) {
  const [cols, rows, spare, door, hall, exits] = PLANS[count];
  let [x, y, entry] = [door, rows - 1, "right"];
  const spaces = [...exits].map((letter, at) => {
    const [exit, next, right, down] = STEPS[letter];
    const space = { x, y, w: at ? 1 : hall, h: 1, exit, entry };
    [x, y, entry] = [x + right, y + down, next];
    return space;
  });
  return { cols, rows, spaces, spare: spare && { x: spare[0], y: spare[1], w: spare[2], h: spare[3] } };
}
