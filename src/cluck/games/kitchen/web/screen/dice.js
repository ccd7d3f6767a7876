// Dice with any number of sides.
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";

const OUTLINE = "#3b2417";
/** The corners of a real die's face. Any other is drawn as a spinner, with a corner for each side.
 * @type {Record<number, number>} */
const CORNERS = { 2: 24, 4: 3, 8: 4, 12: 5 };

/** @param {number} value @param {number} sides @param {number} x */
function die(value, sides, x) {
  const box = { x, width: 100, height: 100, viewBox: "0 0 100 100" };
  if (sides === 6) return h("svg", { ...box, markup: art(`die/${value}`).props.markup });
  const corners = CORNERS[sides] ?? sides;
  // A triangle must be larger and lower, to look as big as the others.
  const radius = corners === 3 ? 54 : 46;
  const middle = corners === 3 ? 62 : 51;
  const points = Array.from({ length: corners }, (_, at) => {
    const angle = (2 * Math.PI * at) / corners;
    return [50 + radius * Math.sin(angle), middle - radius * Math.cos(angle)];
  });
  const face = { fill: "#fff", stroke: OUTLINE, "stroke-width": 5, "stroke-linejoin": "round" };
  const digits = { "font-size": 46, "font-weight": 800, "text-anchor": "middle", fill: OUTLINE };
  return h(
    "svg",
    box,
    h("polygon", { points: points.join(" "), ...face }),
    h("text", { x: 50, y: middle + 16, ...digits }, value),
  );
}

/** What a die shows before it is rolled. @param {number} sides */
const restingFace = (sides) => (sides === 6 ? 5 : sides);

/** One or two dice, side by side. @param {number[]} sides @param {number[]} [values] As they fell. */
export const dice = (sides, values = sides.map(restingFace)) =>
  h(
    "svg",
    {
      class: "art kitchen-dice",
      vars: { "--dice": sides.length },
      viewBox: `0 0 ${100 * sides.length} 100`,
      "aria-hidden": true,
    },
    sides.map((each, at) => die(values[at], each, 100 * at)),
  );
