// A room's rule, or an outcome of an accusation, as rows that read as it will be told.
/** @import { Editing } from "../../../../web/workshop/controls/editing.js" */
/** @import { Offer } from "../../../../web/workshop/controls/fields.js" */
import { stepper } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  flag,
  oddities,
  picker,
  rowTools,
  small,
  together,
} from "../../../../web/workshop/controls/fields.js";
import { entry } from "../../../../web/workshop/controls/variant.js";

/** @typedef {{do: string, who: string, n: number}} Effect */
/** @typedef {{effects: Effect[], if: string | null, may: boolean, pick: string | null}} Rule */
/** As in games/kitchen/draft.py.
 * @typedef {{effect: Effect, texts: string[], needs_them: boolean, places: string[], never_before: number[]}} Deed */

export const ANYONE = "anyone";

/** By verb, and for one with a direction by its sign. @type {Record<string, string>} */
const PICTURES = {
  eggs: "props/egg",
  "eggs-": "icons/minus",
  move: "icons/next",
  "move-": "icons/previous",
  steal: "props/hand",
  miss_turn: "icons/wait",
};

/** @param {Editing} editing @returns {Deed[]} */
const deedsOf = (editing) => editing.told.words.deeds;

/** A file may give a `who` to an effect that has no use for one. @param {Deed[]} deeds @param {Effect} effect */
function deedOf(deeds, effect) {
  const alike = deeds.filter((deed) => deed.effect.do === effect.do && deed.effect.n < 0 === effect.n < 0);
  return alike.find((deed) => deed.effect.who === effect.who) ?? alike[0];
}

/** @param {Deed[]} deeds @param {Deed[]} inOrder */
const canFollow = (deeds, inOrder) =>
  inOrder.every((deed, at) =>
    inOrder.slice(at + 1).every((later) => !deed.never_before.includes(deeds.indexOf(later))),
  );

/** @param {Deed} deed @param {number} size */
const faceOf = ({ effect, texts, needs_them }, size) => ({
  label: texts[size],
  picture: small({
    name: "",
    picture: PICTURES[effect.do + (effect.n < 0 ? "-" : "")] ?? `icons/${effect.do}`,
  }),
  group: t(needs_them ? "editor.them" : "editor.me"),
});

/** `after` runs within each edit.
 * @param {Editing} editing @param {Effect[]} effects @param {{key: string, place: string, after?: () => void}} where */
export function effectRows(editing, effects, { key, place, after }) {
  const deeds = deedsOf(editing);
  const now = effects.map((effect) => deedOf(deeds, effect));
  const here = deeds.filter((deed) => deed.places.includes(place));
  /** @type {(deed: Deed, at: number, gone: number) => boolean} */
  const fits = (deed, at, gone) => canFollow(deeds, [...now.slice(0, at), deed, ...now.slice(at + gone)]);
  /** @type {(deed: Deed, at: number, gone: number) => Offer} */
  const offer = (deed, at, gone) => ({
    ...faceOf(deed, 1),
    alter: () => [effects.splice(at, gone, { ...deed.effect }), after?.()],
  });

  const rows = effects.map((effect, at) => {
    const [own, size] = [now[at], Math.abs(effect.n)];
    const others = here
      .filter((deed) => fits(deed, at, 1))
      .map((deed) => ({
        ...offer(deed, at, 1),
        ...(deed === own && { ...faceOf(own, size), chosen: true }),
      }));
    const amount = stepper({
      label: t("editor.how_many"),
      value: size,
      min: Math.min(1, size),
      max: own.texts.length - 1,
      onchange: (n) => editing.edit(() => Object.assign(effect, { n: n * own.effect.n })),
    });
    return [
      h(
        "div",
        { class: "ed-line" },
        together(picker(editing, t("editor.ask.effect"), others), own.texts.length > 2 && amount),
        rowTools(editing, effects, at, { rises: at > 0 && canFollow(deeds, [own, now[at - 1]]), after }),
      ),
      oddities(editing, `${key}[${at + 1}]*`),
    ];
  });
  // What must come last stays last.
  const additions = here.flatMap((deed) => {
    const at = [effects.length, effects.length - 1].find((each) => each >= 0 && fits(deed, each, 0));
    return at === undefined ? [] : offer(deed, at, 0);
  });
  const label = t(effects.length ? "editor.then" : "editor.something");
  return [
    rows,
    effects.length < editing.limits.effects.max &&
      picker(editing, t("editor.ask.effect"), additions, { label }),
  ];
}

/** @param {Editing} editing @param {string} id @param {"start" | "land"} when */
export function ruleBox(editing, id, when) {
  const { book, told } = editing;
  /** @type {Rule} */
  const rule = book.rooms[id][when];
  const key = `rooms.${id}.${when}`;
  const needsThem = () => rule.effects.some((effect) => deedOf(deedsOf(editing), effect).needs_them);
  /** @param {Partial<Rule>} change */
  const set = (change) => Object.assign(rule, change);
  const after = () => {
    set({ pick: needsThem() ? (rule.pick ?? ANYONE) : null });
    if (!rule.effects.length) set({ if: null, may: false });
  };
  /** @type {Offer[]} */
  const picks = [ANYONE, ...Object.keys(book.rooms)]
    .filter((each) => [ANYONE, rule.pick, ...book.board].includes(each))
    .map((pick) => ({
      label: entry(told.words.picks, pick) ?? editing.thing("rooms", pick).name,
      picture: small(pick === ANYONE ? { name: "", picture: "icons/people" } : editing.thing("rooms", pick)),
      chosen: pick === rule.pick,
      alter: () => set({ pick }),
    }));
  if (!needsThem()) picks.push({ icon: "close", label: t("editor.pick_nobody"), alter: after });
  const colours = [null, "chicken", "not_chicken"].map((only) => ({
    label: t(`editor.for.${only ?? ANYONE}`),
    picture: only ? `props/${only}` : "icons/people",
    chosen: only === rule.if,
    alter: () => set({ if: only }),
  }));
  const place = when === "land" && id === book.board[0] ? "land_in_hall" : when;
  return [
    h(
      "div",
      { class: "ed-box stack" },
      rule.pick && together(picker(editing, t("editor.ask.pick"), picks)),
      oddities(editing, `${key}.pick`),
      effectRows(editing, rule.effects, { key: `${key}.effects`, place, after }),
    ),
    rule.effects.length > 0 && [
      together(picker(editing, t("editor.ask.for"), colours)),
      flag(editing, rule, "may", { icon: "carry_on", label: t("editor.may") }),
    ],
    oddities(editing, key, `${key}.if`, `${key}.may`),
  ];
}
