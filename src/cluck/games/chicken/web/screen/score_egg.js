// A player's egg, broken into as many pieces as it takes to win.
/** @import { Player } from "../../../../web/lib/protocol.js" */
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { times } from "./yard.js";

/** The egg in art/eggs is 100 by 120. These are heights down it, each with half of its width there. */
const PROFILE = [
  [5, 0],
  [12, 15],
  [23, 24],
  [42, 33],
  [60, 39],
  [80, 41],
  [97, 35],
  [108, 23],
  [115, 0],
];

/** The zigzag on top of this many pieces. @param {number} below @param {number} pieces */
function crack(below, pieces) {
  const y = 115 - (110 * below) / pieces;
  const next = Math.max(
    1,
    PROFILE.findIndex(([at]) => at >= y),
  );
  const [[top, narrow], [bottom, wide]] = PROFILE.slice(next - 1);
  const half = narrow + ((wide - narrow) * (y - top)) / (bottom - top);
  return times(7, (at) => [50 + (half * (at - 3)) / 3, y + (at % 6 ? (at % 2 ? 4 : -3) : 0)]);
}

/** @param {number} number */
export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** Pieces that are owed are drawn as grey ghosts. @param {Player} seat @param {number} score @param {number} pieces */
export function scoreEgg(seat, score, pieces) {
  const egg = `eggs/${seat.pawn}`;
  /** From edge to edge of the drawing. @param {number} below */
  const cut = (below) => {
    if (below % pieces === 0) return [0, 100].map((x) => [x, below ? 0 : 120]);
    const line = crack(below, pieces);
    return [[0, line[0][1]], ...line, [100, line[0][1]]];
  };
  /** @param {number} index */
  const piece = (index) => {
    const corners = [...cut(index), ...cut(index + 1).reverse()].map(([x, y]) => `${x}% ${y / 1.2}%`);
    const edges = [index, index + 1]
      .filter((below) => below % pieces)
      .map((below) => `M${crack(below, pieces).join(" ")}`);
    return h(
      "span",
      { class: ["ck-piece", index < Math.abs(score) && "won"] },
      art(egg, { vars: { "clip-path": `polygon(${corners})` } }),
      h("svg", { viewBox: "0 0 100 120" }, h("path", { class: "ck-crack", d: edges.join("") })),
    );
  };
  return h(
    "span",
    {
      class: ["ck-score", score < 0 && "owed"],
      "data-pieces": Math.abs(score),
      role: "img",
      "aria-label": t("chicken.pieces", { score, pieces }),
    },
    art(egg),
    times(pieces, piece),
    score < 0 && h("b", {}, signed(score)),
  );
}
