/** @import { Beat, Yard } from "protocol" */
/** @import { Queries } from "../lib/containers.js" */
import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/text.js";
import { figure } from "./pile.js";

const EMPTY = { eggs: 0, ostrich_eggs: 0, hens: 0, dogs: 0, worms: 0 };

/** @type {Queries} */
const YARD = { upright: (width, height) => width / height <= 3 / 2 };

/** Who runs through the yard, the leader first. @type {Record<string, string[]>} */
const PASSERS_BY = {
  hen_leaves: ["hen"],
  fox_leaves: ["card"],
  hen_takes_worm: ["worm", "hen"],
  dog_stops_fox: ["fox", "dog"],
  farmer_collects: ["farmer"],
  duck_quacks: ["duck"],
  duck_eats_worm: ["worm", "duck"],
  rooster_crows: ["rooster"],
  rooster_scares_hens: ["rooster"],
};

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @param {Yard} yard */
export const nestsOf = ({ hens = 0, eggs = 0, ostrich_eggs = 0 }) => hens + eggs + ostrich_eggs;

/** @param {Yard} yard @param {number} count */
export const describeYard = ({ hens = 0, dogs = 0, worms = 0 }, count) =>
  list([
    t("chicken.eggs", { count }),
    ...Object.entries({ hens, dogs, worms })
      .filter(([, count]) => count)
      .map(([kind, count]) => t(`chicken.yard.${kind}`, { count })),
  ]);

/** The count, which ticks when it changes. @param {number} count */
export const tally = (count) =>
  h(
    "div",
    { class: "ck-tally", role: "img", "aria-label": t("chicken.eggs", { count }) },
    art("props/egg"),
    h("b", { key: count }, count),
  );

/** A yard, acting out the card that made it. Hens have the first nests, so that no egg ever moves.
 * @param {Partial<Beat> | null | undefined} beat
 * @param {{number?: number, before?: Yard, room?: number}} how `room` is how many nests to leave space for. */
export function drawYard(beat, { number = 0, before, room = 0 } = {}) {
  const yard = { ...EMPTY, ...beat?.yard };
  const { count = 0, card = "", effect = "" } = beat ?? {};
  const scared = effect === "fox_scares_hen" ? 1 : before ? (before.hens ?? 0) - yard.hens : 0;
  const taken = before && effect === "farmer_collects" ? nestsOf(before) - nestsOf(yard) : 0;
  const nests = Math.max(5, room, nestsOf(yard) + taken);
  const wide = nests <= 6 ? nests : Math.ceil(Math.sqrt(nests * 3));
  const tall = Math.ceil(Math.sqrt(nests * 1.5));
  /** @type {(who: string, part: string) => import("../lib/dom.js").Child} */
  const actor = (who, part) => figure(who, { key: `${part} ${number}`, class: part });

  /** @param {number} index */
  const nest = (index) => {
    const free = index - yard.hens;
    return h(
      "div",
      { key: index, class: ["ck-nest", free < 0 && "covered"] },
      art("props/egg", { class: "ck-egg" }),
      free < 0 ? figure("hen", { key: "hen", class: "sits" }) : h("b", {}, free + 1),
      free >= 0 && free < scared && actor("hen", "flees"),
      free === 0 && effect === "fox_scares_hen" && actor(card, "pounces"),
    );
  };
  /** @param {number} index */
  const ostrichNest = (index) => {
    const first = yard.eggs + 2 * index + 1;
    return h(
      "div",
      { key: `ostrich ${index}`, class: "ck-nest" },
      figure("ostrich_egg", { class: "ck-egg" }),
      h("b", {}, h("span", {}, first), h("span", {}, first + 1)),
    );
  };

  return h(
    "div",
    {
      class: "ck-yard",
      container: YARD,
      role: "img",
      "aria-label": describeYard(yard, count),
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
      times(yard.hens + yard.eggs, nest),
      times(yard.ostrich_eggs, ostrichNest),
      times(taken, () => h("div", { class: "ck-nest emptied" }, art("props/egg", { class: "taken" }))),
    ),
    h(
      "div",
      { class: "ck-guards" },
      times(yard.dogs, () => figure("dog")),
      times(yard.worms, () => figure("worm")),
    ),
    effect in PASSERS_BY &&
      h(
        "div",
        { key: number, class: "ck-passers" },
        PASSERS_BY[effect].map((who) => figure(who === "card" ? card : who)),
      ),
  );
}
