// What a card does, as rows of words that can each be changed.
/** @import { Editing } from "../../../../web/workshop/controls/editing.js" */
/** @import { Offer } from "../../../../web/workshop/controls/fields.js" */
import { stepper } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  number,
  oddities,
  offerList,
  picker,
  rowTools,
  small,
  together,
} from "../../../../web/workshop/controls/fields.js";
import { addThing, hasRoom, isPrinted } from "../../../../web/workshop/controls/things.js";
import { entry } from "../../../../web/workshop/controls/variant.js";
import { switchBonus } from "./bonus.js";

/** @typedef {{from: string | null, to: string | null, n: number | "all"}} Move */
/** @typedef {{if: string | null, moves: Move[]}} Case */

/** What a new thing in the yard counts as, so that it differs from an egg. */
const NEW_WORTH = 2;
const ICONS = { add: "plus", take: "minus", turn: "swap" };

/** Those that a card looks at or moves. @param {{cases: Case[]}} card */
export const countersOf = ({ cases }) => [
  ...new Set(
    cases
      .flatMap((each) => [each.if, ...each.moves.flatMap(({ from, to }) => [from, to])])
      .filter((id) => id !== null),
  ),
];

/** @param {Editing} editing @param {string} id */
export function cases(editing, id) {
  /** @type {Case[]} */
  const all = editing.book.cards[id].cases;
  const key = `cards.${id}.cases`;
  if (!all.length)
    return offerList(
      editing,
      firstMoves(editing, id, (move) => all.push({ if: null, moves: [move] })),
    );
  const last = all[all.length - 1];
  const room = all.length < editing.limits.cases.max;
  /** @param {string} counter */
  const unless = (counter) => {
    // As with the printed cards, one who waits in the yard does their job once, and leaves.
    const waits = !editing.book.counters[counter].worth && isSupplied(editing, counter);
    all.unshift({ if: counter, moves: waits ? [{ from: counter, to: null, n: 1 }] : [] });
  };
  const onlyIf = conditions(editing, all, (counter) => Object.assign(last, { if: counter }));
  const otherwise = firstMoves(editing, id, (move) => all.push({ if: null, moves: [move] }));
  const own = countersOf(editing.book.cards[id]).filter((each) => !isPrinted(editing, "counters", each));
  return [
    all.map((_, at) => caseBox(editing, id, at)),
    oddities(editing, key),
    h(
      "div",
      { class: "pair" },
      room &&
        picker(editing, t("editor.ask.unless"), conditions(editing, all, unless), {
          label: t("editor.unless"),
        }),
      last.if
        ? room && picker(editing, t("editor.ask.move"), otherwise, { label: t("editor.add_otherwise") })
        : picker(editing, t("editor.ask.if"), onlyIf, { label: t("editor.only_if") }),
    ),
    own.map((counter) => {
      const thing = editing.thing("counters", counter);
      const label = t("editor.worth_of", { name: thing.name });
      return [
        number(editing, editing.book.counters[counter], "worth", { picture: small(thing), label }),
        oddities(editing, `counters.${counter}`),
      ];
    }),
  ];
}

/** @param {Editing} editing @param {string} counter */
const isSupplied = ({ book }, counter) =>
  Object.values(book.cards).some((/** @type {{cases: Case[]}} */ card) =>
    card.cases.some(({ moves }) => moves.some(({ from, to }) => !from && to === counter)),
  );

/** @param {Editing} editing @param {string} id @param {number} at */
function caseBox(editing, id, at) {
  /** @type {Case[]} */
  const all = editing.book.cards[id].cases;
  const own = all[at];
  /** @param {string | null} counter */
  const set = (counter) => Object.assign(own, { if: counter });
  const always = {
    label: t(at ? "editor.otherwise" : "editor.always"),
    chosen: !own.if,
    alter: () => set(null),
  };
  const tidy = () => !own.if && !own.moves.length && all.splice(at, 1);
  const next = firstMoves(editing, id, (move) => own.moves.push(move));
  return h(
    "div",
    { class: "ed-box stack" },
    (own.if || all.length > 1) &&
      h(
        "div",
        { class: "ed-line ed-when" },
        together(
          own.if && at > 0 && h("b", {}, t("editor.otherwise")),
          picker(editing, t("editor.ask.if"), [always, ...conditions(editing, all, set, own.if)]),
        ),
        rowTools(editing, all, at, { bin: "trash" }),
      ),
    own.moves.map((move, place) =>
      h(
        "div",
        { class: "ed-line" },
        moveWords(editing, id, move),
        rowTools(editing, own.moves, place, { after: tidy }),
      ),
    ),
    !own.moves.length && h("p", {}, t("editor.nothing")),
    oddities(editing, `cards.${id}.cases[${at + 1}]*`),
    own.moves.length < editing.limits.moves.max &&
      picker(editing, t("editor.ask.move"), next, {
        label: t(own.moves.length ? "editor.then" : "editor.something"),
      }),
  );
}

/** An offer for each counter. One that is `needed`, and that only a bonus card fills, brings that card in.
 * @param {Editing} editing @param {(counter: string) => unknown} use
 * @param {{chosen?: string | null, but?: (string | null)[], needed?: boolean, label?: (id: string) => string | undefined}} how
 * @returns {Offer[]} */
function counters(editing, use, { chosen, but = [], needed, label }) {
  const ids = Object.keys(editing.book.counters).filter((id) => id === chosen || !but.includes(id));
  return ids.map((id) => {
    const thing = editing.thing("counters", id);
    /** @type {string | undefined} */
    const bonus = needed && id !== chosen ? entry(editing.told.words.brought_by, id) : undefined;
    return {
      label: label?.(id) ?? thing.name,
      picture: small(thing),
      note: bonus && t("editor.brings", { name: editing.thing("cards", bonus).name }),
      chosen: id === chosen,
      alter: () => [use(id), bonus && switchBonus(editing, bonus, true)],
    };
  });
}

/** @param {Editing} editing @param {Case[]} all @param {(counter: string) => unknown} use @param {string | null} [chosen] */
const conditions = (editing, all, use, chosen) =>
  counters(editing, use, {
    chosen,
    but: all.map((each) => each.if),
    needed: true,
    label: (id) => entry(editing.told.words.ifs, id),
  });

/** A counter that looks like the card. @param {Editing} editing @param {string} id @param {(counter: string) => unknown} use
 * @returns {Offer[]} */
function newCounter(editing, id, use) {
  const { name, picture } = editing.thing("cards", id);
  const exists = Object.keys(editing.book.counters).some(
    (each) => editing.thing("counters", each).name === name,
  );
  const alter = () => use(addThing(editing, "counters", { name, picture, worth: NEW_WORTH }));
  const offer = { label: t("editor.first.new"), picture: small({ name, picture }), alter };
  return hasRoom(editing, "counters") && !exists ? [offer] : [];
}

/** @param {Editing} editing @param {string} id @param {(move: Move) => unknown} use @returns {Offer[]} */
function firstMoves(editing, id, use) {
  const [egg, other] = Object.keys(editing.book.counters);
  return [
    { icon: ICONS.take, label: t("editor.first.take"), alter: () => use({ from: egg, to: null, n: 1 }) },
    { icon: ICONS.add, label: t("editor.first.add"), alter: () => use({ from: null, to: egg, n: 1 }) },
    { icon: ICONS.turn, label: t("editor.first.turn"), alter: () => use({ from: egg, to: other, n: 1 }) },
    ...newCounter(editing, id, (to) => use({ from: null, to, n: 1 })),
  ];
}

/** @param {Editing} editing @param {string} id @param {Move} move */
function moveWords(editing, id, move) {
  const { min, max } = editing.limits.n;
  /** @param {Partial<Move>} change */
  const set = (change) => Object.assign(move, change);
  const what = move.from ?? move.to;
  const other = Object.keys(editing.book.counters).find((each) => each !== what);
  /** @type {[keyof ICONS, Partial<Move>][]} */
  const verbs = [
    ["take", { from: what, to: null }],
    ["add", { from: null, to: what, n: move.n === "all" ? max : move.n }],
    ["turn", { from: what, to: other }],
  ];
  const verb = move.from && move.to ? "turn" : move.from ? "take" : "add";
  const verbOffers = verbs.map(([each, change]) => ({
    icon: ICONS[each],
    label: t(`editor.verb.${each}`),
    chosen: each === verb,
    alter: () => set(change),
  }));
  /** @param {string} to */
  const into = (to) => set({ to });
  const sources = counters(editing, (from) => set({ from }), {
    chosen: move.from,
    but: [move.to],
    needed: true,
  });
  const ends = [
    ...counters(editing, into, { chosen: move.to, but: [move.from] }),
    ...newCounter(editing, id, into),
  ];
  const amount = stepper({
    label: t("editor.how_many"),
    value: move.n === "all" ? max + 1 : move.n,
    shown: move.n === "all" ? t("editor.all") : undefined,
    min,
    max: move.from ? max + 1 : max,
    onchange: (n) => editing.edit(() => set({ n: n > max ? "all" : n })),
  });
  return together(
    picker(editing, t("editor.ask.move"), verbOffers, { icon: undefined }),
    together(amount, picker(editing, t("editor.ask.what"), move.from ? sources : ends)),
    verb === "turn" && together(h("b", {}, t("editor.into")), picker(editing, t("editor.ask.what"), ends)),
  );
}
