// A player's egg, broken into as many pieces as it takes to win.

/** @import { Player } from "../../../../web/lib/protocol.js" */

import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";

/** @typedef {[x: number, y: number]} Point */

// The drawings in art/eggs, and the shell within them.
const WIDTH = 100;
const HEIGHT = 120;
const SHELL_TOP = 5;
const SHELL_BOTTOM = 115;
/** Heights down the drawing, each with half of the shell's width there. */
const PROFILE = [
  [SHELL_TOP, 0],
  [12, 15],
  [23, 24],
  [42, 33],
  [60, 39],
  [80, 41],
  [97, 35],
  [108, 23],
  [SHELL_BOTTOM, 0],
];
/** How far each corner of a crack lies below its line, from left to right. */
const ZIGZAG = [0, 4, -3, 4, -3, 4, 0];

/** @param {number} number */
export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** Pieces that are owed are drawn as grey ghosts. @param {Player} seat @param {number} score @param {number} pieces */
export function scoreEgg(seat, score, pieces) {
  const egg = `eggs/${seat.pawn}`;
  const shown = Math.abs(score);
  return h(
    "span",
    {
      class: ["ck-score", score < 0 && "owed"],
      "data-pieces": shown,
      role: "img",
      "aria-label": t("chicken.pieces", { score, pieces }),
    },
    art(egg),
    Array.from({ length: pieces }, (_, index) => drawPiece(egg, index, pieces, index < shown)),
    score < 0 && h("b", {}, signed(score)),
  );
}

/** @param {string} egg @param {number} index From the bottom. @param {number} pieces @param {boolean} won */
function drawPiece(egg, index, pieces, won) {
  const outline = [...cut(index, pieces), ...cut(index + 1, pieces).reverse()];
  const corners = outline.map(([x, y]) => `${(100 * x) / WIDTH}% ${(100 * y) / HEIGHT}%`);
  const cracks = [index, index + 1].filter((below) => below > 0 && below < pieces);
  const path = cracks.map((below) => `M${crack(below, pieces).join(" ")}`).join("");
  return h(
    "span",
    { class: ["ck-piece", won && "won"] },
    art(egg, { vars: { "clip-path": `polygon(${corners})` } }),
    h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, h("path", { class: "ck-crack", d: path })),
  );
}

/** The line on top of this many pieces, from edge to edge of the drawing.
 * @param {number} below @param {number} pieces @returns {Point[]} */
function cut(below, pieces) {
  if (below === 0) return across(HEIGHT, []);
  if (below === pieces) return across(0, []);
  return across(heightOf(below, pieces), crack(below, pieces));
}

/** @param {number} y @param {Point[]} between @returns {Point[]} */
const across = (y, between) => [[0, y], ...between, [WIDTH, y]];

/** @param {number} below @param {number} pieces */
const heightOf = (below, pieces) => SHELL_BOTTOM - ((SHELL_BOTTOM - SHELL_TOP) * below) / pieces;

/** The part of that line which crosses the shell. @param {number} below @param {number} pieces @returns {Point[]} */
function crack(below, pieces) {
  const y = heightOf(below, pieces);
  const half = halfWidthAt(y);
  const left = WIDTH / 2 - half;
  const step = (2 * half) / (ZIGZAG.length - 1);
  return ZIGZAG.map((dip, index) => [left + step * index, y + dip]);
}

/** @param {number} y Within the shell. */
function halfWidthAt(y) {
  const next = PROFILE.findIndex(([height]) => height >= y);
  const [upperY, upperHalf] = PROFILE[next - 1];
  const [lowerY, lowerHalf] = PROFILE[next];
  const share = (y - upperY) / (lowerY - upperY);
  return upperHalf + share * (lowerHalf - upperHalf);
}
