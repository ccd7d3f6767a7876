// The nests. Whatever counts lies in one, with its number. So does whatever hides such a thing, on top of it.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Cast, Counter } from "../cards/cast.js" */
/** @import { Counters } from "../screen/types.js" */

import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { artwork } from "../cards/artwork.js";
import { figure } from "../cards/cast.js";

/** Past this, the nests are *heaped*: one for each counter, with how many it has. The printed cards never pass it. */
export const MOST_NESTS = 24;
/** A number can be written on this drawing itself. */
const PLAIN_EGG = "props/egg";

/** @param {Counter} counter */
export const isNested = ({ worth, covers }) => Boolean(worth || covers);

/** How many things are on these counters. @param {Counters} counters @returns {number} */
export const totalOf = (counters) => counters.reduce((total, [, n]) => total + n, 0);

/** How many nests these counters take, and whether they are heaped. @param {Cast} cast @param {Counters} counters */
export function nestsOf(cast, counters = []) {
  const nested = counters.filter(([id]) => isNested(cast.counters[id]));
  const things = totalOf(nested);
  const heaped = things > MOST_NESTS;
  return { nests: heaped ? nested.length : things, heaped };
}

/** @param {number} n */
export const heapLabel = (n) => h("i", { class: "ck-heap" }, `×${n}`);

/** The counter, with the drawing that it has while it sits on a nest. @param {Counter} counter */
export function sitting(counter) {
  return { ...counter, picture: artwork.sitters[counter.picture] ?? counter.picture };
}

/** @param {Counter} counter @param {string} className */
export function inNest(counter, className) {
  if (counter.picture === PLAIN_EGG) return art(PLAIN_EGG, { class: className });
  return figure(counter, { class: className });
}

/** The numbers that a nest adds to the count. Where there is no room for a range, its last stands for it.
 * @param {number} first @param {number} last */
function numbersOf(first, last) {
  if (last === first + 1) return [first, last];
  if (first < last && first < 10) return [`${first}–${last}`];
  return [last];
}

/** @param {Counter} counter @param {number} first @param {number} last */
function numberLabel(counter, first, last) {
  const fitsOnEgg = counter.picture === PLAIN_EGG && first === last;
  const numbers = numbersOf(first, last).map((number) => h("span", {}, number));
  return h("b", { class: !fitsOnEgg && "tagged" }, numbers);
}

/** @param {Counter} counter @param {number} place @param {boolean} covered @param {Child[]} onTop */
function drawNest(counter, place, covered, ...onTop) {
  const props = { key: `${counter.id} ${place}`, class: ["ck-nest", covered && "covered"] };
  return h("div", props, inNest(counter, "ck-egg"), onTop);
}

/** Those that are covered come first among their kind, so that no egg ever moves.
 * @param {Cast} cast @param {Counters} counters
 * @param {(counter: Counter, index: number) => Child} visitors Who else is at a nest that is not covered. */
export function drawNests(cast, counters, visitors) {
  const { heaped } = nestsOf(cast, counters);
  /** @type {Map<string, number>} */
  const amounts = new Map(counters.map(([id, n]) => [id, n]));

  /** For each nest that a counter takes, how many it holds. @param {Counter} counter @returns {number[]} */
  function contents({ id }) {
    const amount = amounts.get(id);
    if (!amount) return [];
    return heaped ? [amount] : Array(amount).fill(1);
  }

  const all = Object.values(cast.counters);
  const nests = [];
  let counted = 0;
  for (const counter of all) {
    if (counter.worth <= 0) continue;
    let place = 0;
    for (const sitter of all.filter(({ covers }) => covers === counter.id)) {
      for (const held of contents(sitter)) {
        const onTop = figure(sitting(sitter), { key: sitter.id, class: "sits" });
        nests.push(drawNest(counter, place, true, onTop, heaped && heapLabel(held)));
        place++;
      }
    }
    for (const [index, held] of contents(counter).entries()) {
      const first = counted + 1;
      counted += counter.worth * held;
      const label = numberLabel(counter, first, counted);
      nests.push(drawNest(counter, place, false, label, heaped && heapLabel(held), visitors(counter, index)));
      place++;
    }
  }
  // What counts against comes last, so that the others are still numbered from one.
  for (const counter of all.filter(({ worth }) => worth < 0)) {
    for (const [place, held] of contents(counter).entries()) {
      const label = h("b", { class: "tagged minus" }, h("span", {}, `−${-counter.worth * held}`));
      nests.push(drawNest(counter, place, false, label, heaped && heapLabel(held)));
    }
  }
  return nests;
}
