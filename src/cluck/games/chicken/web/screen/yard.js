// The yard. What counts lies in nests, with whatever hides it on top, and the other counters wait in front.
/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Cast, Counter } from "./cast.js" */
/** @import { Beat, Counters } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { hasText, list, t } from "../../../../web/lib/text.js";
import { artwork } from "./artwork.js";
import { figure } from "./cast.js";

/** Past these, each counter is drawn once, with its number. The printed cards never pass them. */
const MOST_NESTS = 24;
const MOST_WAITING = 4;
/** A number can be written on this drawing itself. */
const PLAIN = "props/egg";

/** @type {Queries} */
const YARD = {
  upright: (width, height) => width / height <= 3 / 2,
  cramped: (width, height) => width <= 10 || height <= 5,
};

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Counter} counter */
const isNested = ({ worth, covers }) => Boolean(worth || covers);

/** How many nests these counters take, and whether they are heaped to fit. @param {Cast} cast @param {Counters} counters */
export function nestsOf(cast, counters = []) {
  const nested = counters.filter(([id]) => isNested(cast.counters[id]));
  const all = sum(nested.map(([, n]) => n));
  return all > MOST_NESTS ? { nests: nested.length, heaped: true } : { nests: all, heaped: false };
}

/** @param {Cast} cast @param {Partial<Beat>} beat */
export const describeYard = (cast, { counters = [], count = 0 }) =>
  list([
    t("chicken.eggs", { count }),
    ...counters.flatMap(([id, n]) => {
      const { name, worth, changed } = cast.counters[id];
      if (!changed && hasText(`chicken.yard.${id}`)) return t(`chicken.yard.${id}`, { count: n });
      return worth && !changed ? [] : `${name} × ${n}`;
    }),
  ]);

/** The count, which ticks when it changes. @param {number} count */
export const tally = (count) =>
  h(
    "div",
    {
      class: "ck-tally",
      role: "img",
      "aria-label": t("chicken.eggs", { count }),
      vars: { "--digits": String(count).length },
    },
    art("props/egg"),
    h("b", { key: count }, count),
  );

/** @param {Counter} counter */
const sitting = (counter) => ({ ...counter, picture: artwork.sitters[counter.picture] ?? counter.picture });

/** @param {Counter} counter @param {string} part */
const inNest = (counter, part) =>
  counter.picture === PLAIN ? art(PLAIN, { class: part }) : figure(counter, { class: part });

/** The numbers that a nest adds to the count. Where there is no room for a range, its last stands for it.
 * @param {number} first @param {number} last */
function span(first, last) {
  if (last === first + 1) return [first, last];
  return [first < last && first < 10 ? `${first}–${last}` : last];
}

/** Sorts what the card moved into what there is to act out. @param {Cast} cast @param {Partial<Beat>} beat */
function actsOf(cast, { moved = [] }) {
  /** @type {Record<"uncovered" | "taken" | "met", Counter[]>} */
  const acts = { uncovered: [], taken: [], met: [] };
  let arrived = false;
  for (const { from, to, n } of moved) {
    const source = from ? cast.counters[from] : undefined;
    const hidden = to && cast.counters[to].covers;
    if (!source || hidden) arrived = true;
    else if (!isNested(source)) acts.met.push(source);
    else
      acts[to && source.covers === to ? "uncovered" : "taken"].push(
        ...times(Math.min(n, MOST_NESTS), () => source),
      );
  }
  return { ...acts, onlyArrived: arrived && Object.values(acts).every((some) => !some.length) };
}

/** The nests. Those that are covered come first among their kind, so that no egg ever moves.
 * @param {Cast} cast @param {Map<string, number>} yard @param {boolean} heaped
 * @param {(counter: Counter, index: number) => Child} acting Who else is at a nest that is not covered. */
function drawNests(cast, yard, heaped, acting) {
  const all = Object.values(cast.counters);
  const drawn = (/** @type {Counter} */ { id }) => Math.min(yard.get(id) ?? 0, heaped ? 1 : Infinity);
  /** @param {Counter} counter */
  const heap = ({ id }) => heaped && h("i", { class: "ck-heap" }, `×${yard.get(id)}`);
  let counted = 0;
  return all.flatMap((counter) => {
    const sitters = all
      .filter(({ covers }) => covers === counter.id)
      .flatMap((each) => times(drawn(each), () => each));
    /** @type {(place: number, covered: boolean, ...on: Child[]) => Child} */
    const nest = (place, covered, ...on) =>
      h(
        "div",
        { key: `${counter.id} ${place}`, class: ["ck-nest", covered && "covered"] },
        inNest(counter, "ck-egg"),
        on,
      );
    const free = times(counter.worth && drawn(counter), (index) => {
      const first = counted + 1;
      counted += counter.worth * (heaped ? Number(yard.get(counter.id)) : 1);
      const numbers = span(first, counted);
      const plain = counter.picture === PLAIN && first === counted;
      const label = h(
        "b",
        { class: !plain && "tagged" },
        numbers.map((number) => h("span", {}, number)),
      );
      return nest(sitters.length + index, false, label, heap(counter), acting(counter, index));
    });
    const covered = sitters.map((sitter, place) =>
      nest(place, true, figure(sitting(sitter), { key: sitter.id, class: "sits" }), heap(sitter)),
    );
    return [...covered, ...free];
  });
}

/** @param {Cast} cast @param {Counters} counters */
function drawWaiting(cast, counters) {
  const waiting = counters.filter(([id]) => !isNested(cast.counters[id]));
  const heaped = sum(waiting.map(([, n]) => n)) > MOST_WAITING;
  const figures = waiting.flatMap(([id, n]) =>
    times(heaped ? 1 : n, (index) =>
      h(
        "span",
        { key: `${id} ${index}` },
        figure(cast.counters[id]),
        heaped && n > 1 && h("i", { class: "ck-heap" }, `×${n}`),
      ),
    ),
  );
  return h("div", { class: "ck-guards", vars: { "--guards": Math.max(1, figures.length) } }, figures);
}

/** A yard, acting out the card that made it.
 * @param {Cast} cast @param {Partial<Beat> | null | undefined} beat
 * @param {{number?: number, room?: number}} how `room` is how many nests to leave space for. */
export function drawYard(cast, beat, { number = 0, room = 0 } = {}) {
  const { counters = [], card: id = "" } = beat ?? {};
  const card = cast.cards[id];
  const { uncovered, taken, met, onlyArrived } = actsOf(cast, beat ?? {});
  const { nests: filled, heaped } = nestsOf(cast, counters);
  // What has gone flies from nests that are already spare, so that the rest keep their size.
  const nests = Math.max(5, heaped ? 0 : room, filled);
  const gone = taken.slice(0, nests - filled);
  const wide = nests <= 6 ? nests : Math.ceil(Math.sqrt(nests * 3));
  const tall = Math.ceil(Math.sqrt(nests * 1.5));
  const pounces = uncovered.length === 1 && card.ritual === "none";

  /** @type {(counter: Counter, index: number) => Child} */
  function acting(counter, index) {
    const sitter = uncovered.filter(({ covers }) => covers === counter.id)[index];
    return (
      sitter && [
        figure(sitting(sitter), { key: `flees ${number}`, class: "flees" }),
        pounces && figure(card, { key: `pounces ${number}`, class: "pounces" }),
      ]
    );
  }
  const [other] = met;
  const passers = !other ? [card] : artwork.chasers.includes(other.picture) ? [card, other] : [other, card];

  return h(
    "div",
    {
      class: "ck-yard",
      container: YARD,
      role: "img",
      "aria-label": describeYard(cast, beat ?? {}),
      vars: {
        "--wide": wide,
        "--wide-rows": Math.ceil(nests / wide),
        "--tall": tall,
        "--tall-rows": Math.ceil(nests / tall),
      },
    },
    h(
      "div",
      { class: "ck-nests" },
      drawNests(cast, new Map(counters.map(([id, n]) => [id, n])), heaped, acting),
      gone.map((counter, index) =>
        h("div", { key: `gone ${number} ${index}`, class: "ck-nest emptied" }, inNest(counter, "taken")),
      ),
    ),
    drawWaiting(cast, counters),
    card &&
      !pounces &&
      !onlyArrived &&
      h(
        "div",
        { key: number, class: "ck-passers" },
        passers.map((who) => figure(who)),
      ),
  );
}
