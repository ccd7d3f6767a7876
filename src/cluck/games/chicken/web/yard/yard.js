// The yard, acting out the card that made it. What counts lies in nests (nests.js), the other counters wait in
// front of them, and a card that changes no nest trots past.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Card, Cast, Counter } from "../cards/cast.js" */
/** @import { Beat, Counters } from "../screen/types.js" */

import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { hasText, list, t } from "../../../../web/lib/text.js";
import { artwork } from "../cards/artwork.js";
import { figure } from "../cards/cast.js";
import { drawNests, heapLabel, inNest, isNested, MOST_NESTS, nestsOf, sitting, totalOf } from "./nests.js";

const FEWEST_NESTS = 5;
/** Past this, each waiting counter is drawn once, with its number. The printed cards never pass it. */
const MOST_WAITING = 4;

/** @type {Queries} */
const YARD = {
  upright: (width, height) => width / height <= 3 / 2,
  cramped: (width, height) => width <= 10 || height <= 5,
};

/**
 * @typedef {object} YardOptions
 * @property {number} [number] The card's, so that each card's animations play afresh.
 * @property {number} [room] How many nests to leave space for.
 */

/** @param {Cast} cast @param {Partial<Beat> | null | undefined} beat @param {YardOptions} options */
export function drawYard(cast, beat, { number = 0, room = 0 } = {}) {
  const { counters = [], moved = [], moved_by_rules = [], card: id = "" } = beat ?? {};
  const card = cast.cards[id];
  const { uncovered, taken, met, onlyArrived } = actsOf(cast, [...moved, ...moved_by_rules]);
  const pounces = uncovered.length === 1 && card.ritual === "none";
  const trotsPast = card && !pounces && !onlyArrived;

  const { nests: filled, heaped } = nestsOf(cast, counters);
  const places = Math.max(FEWEST_NESTS, filled, heaped ? 0 : room);
  // What has gone flies from places that are already spare, so that the other nests keep their size.
  const emptied = taken.slice(0, places - filled).map((counter, index) => {
    return h("div", { key: `gone ${number} ${index}`, class: "ck-nest emptied" }, inNest(counter, "taken"));
  });

  /** At a nest that has just been uncovered. @type {(counter: Counter, index: number) => Child} */
  function visitors(counter, index) {
    const sitter = uncovered.filter(({ covers }) => covers === counter.id)[index];
    if (!sitter) return null;
    return [
      figure(sitting(sitter), { key: `flees ${number}`, class: "flees" }),
      pounces && figure(card, { key: `pounces ${number}`, class: "pounces" }),
    ];
  }

  return h(
    "div",
    {
      class: "ck-yard",
      container: YARD,
      role: "img",
      "aria-label": describeYard(cast, beat ?? {}),
      vars: gridOf(places),
    },
    h("div", { class: "ck-nests" }, drawNests(cast, counters, visitors), emptied),
    drawWaiting(cast, counters),
    trotsPast && drawPassers(card, met[0], number),
  );
}

/** The count, which ticks when it changes. A target that has moved stands beside it.
 * @param {Cast} cast @param {Partial<Beat> | null | undefined} beat */
export function drawCount(cast, beat) {
  const { count = 0, target_raised: raised = 0 } = beat ?? {};
  const target = cast.target + raised;
  const eggs = t("chicken.eggs", { count });
  const props = {
    class: "ck-tally",
    role: "img",
    "aria-label": raised ? `${eggs}. ${t("chicken.needed", { target })}` : eggs,
    vars: { "--digits": String(count).length + (raised ? 1 : 0) },
  };
  const shown = count < 0 ? `−${-count}` : count;
  return h(
    "div",
    props,
    art("props/egg"),
    h("b", { key: count }, shown),
    raised !== 0 && h("small", {}, `/${target}`),
  );
}

/** For a screen reader. The count already tells of the printed eggs. @param {Cast} cast @param {Partial<Beat>} beat */
export function describeYard(cast, { counters = [], count = 0 }) {
  const parts = [t("chicken.eggs", { count })];
  for (const [id, n] of counters) {
    const { name, worth, changed } = cast.counters[id];
    const key = `chicken.yard.${id}`;
    if (!changed && hasText(key)) parts.push(t(key, { count: n }));
    else if (changed || !worth) parts.push(`${name} × ${n}`);
  }
  return list(parts);
}

/** Sorts what a card moved into what there is to act out. @param {Cast} cast @param {NonNullable<Beat["moved"]>} moved */
function actsOf(cast, moved) {
  /** Each sitter that left its nest, as a hen does for a fox. @type {Counter[]} */
  const uncovered = [];
  /** Each thing that was taken out of a nest. @type {Counter[]} */
  const taken = [];
  /** Those that were waiting, as a dog does for a fox. @type {Counter[]} */
  const met = [];
  let arrived = false;
  for (const { from, to, n } of moved) {
    const sitsDown = to && cast.counters[to].covers;
    if (!from || sitsDown) {
      arrived = true;
      continue;
    }
    const source = cast.counters[from];
    const each = Array(Math.min(n, MOST_NESTS)).fill(source);
    if (!isNested(source)) met.push(source);
    else if (to && source.covers === to) uncovered.push(...each);
    else taken.push(...each);
  }
  const onlyArrived = arrived && !uncovered.length && !taken.length && !met.length;
  return { uncovered, taken, met, onlyArrived };
}

/** The columns and rows of nests, for a wide yard and for a tall one. @param {number} places */
function gridOf(places) {
  const wide = places <= 6 ? places : Math.ceil(Math.sqrt(places * 3));
  const tall = Math.ceil(Math.sqrt(places * 1.5));
  return {
    "--wide": wide,
    "--wide-rows": Math.ceil(places / wide),
    "--tall": tall,
    "--tall-rows": Math.ceil(places / tall),
  };
}

/** @param {Cast} cast @param {Counters} counters */
function drawWaiting(cast, counters) {
  const waiting = counters.filter(([id]) => !isNested(cast.counters[id]));
  const heaped = totalOf(waiting) > MOST_WAITING;
  const figures = [];
  for (const [id, n] of waiting) {
    const drawn = heaped ? 1 : n;
    for (let index = 0; index < drawn; index++) {
      figures.push(
        h("span", { key: `${id} ${index}` }, figure(cast.counters[id]), n > drawn && heapLabel(n)),
      );
    }
  }
  return h("div", { class: "ck-guards", vars: { "--guards": Math.max(1, figures.length) } }, figures);
}

/** The card, and whoever it met. The one who runs in front comes first.
 * @param {Card} card @param {Counter | undefined} met @param {number} number */
function drawPassers(card, met, number) {
  const figures = [figure(card)];
  if (met && artwork.chasers.includes(met.picture)) figures.push(figure(met));
  else if (met) figures.unshift(figure(met));
  return h("div", { key: number, class: "ck-passers" }, figures);
}
