// One move of a rule, as words that can each be changed: "Take away", "2", "eggs".
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Move } from "../cards/rule_parts.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { numberStepper, phrase } from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { counterItems, newCounterItems } from "./counters.js";

const ICONS = { add: "plus", take: "minus", turn: "swap" };

/** @param {Move} move @returns {keyof ICONS} */
function verbOf({ from, to }) {
  if (from && to) return "turn";
  return from ? "take" : "add";
}

/** The moves to start from. @param {Editor} editor @param {string | null} cardId @param {(move: Move) => unknown} use
 * @returns {MenuItem[]} */
export function newMoveItems(editor, cardId, use) {
  const [egg, other] = Object.keys(editor.book.counters);
  return [
    { icon: ICONS.take, label: t("editor.first.take"), alter: () => use({ from: egg, to: null, n: 1 }) },
    { icon: ICONS.add, label: t("editor.first.add"), alter: () => use({ from: null, to: egg, n: 1 }) },
    { icon: ICONS.turn, label: t("editor.first.turn"), alter: () => use({ from: egg, to: other, n: 1 }) },
    ...newCounterItems(editor, cardId, (to) => use({ from: null, to, n: 1 })),
  ];
}

/** @param {Editor} editor @param {Move} move @returns {MenuItem[]} */
function verbItems(editor, move) {
  const counter = move.from ?? move.to;
  const other = Object.keys(editor.book.counters).find((id) => id !== counter);
  // The supply is endless, so "all" of it cannot be added.
  const number = move.n === "all" ? editor.limits.n.max : move.n;
  /** @param {keyof ICONS} verb @param {Partial<Move>} change */
  const item = (verb, change) => ({
    icon: ICONS[verb],
    label: t(`editor.verb.${verb}`),
    chosen: verb === verbOf(move),
    alter: () => Object.assign(move, change),
  });
  return [
    item("take", { from: counter, to: null }),
    item("add", { from: null, to: counter, n: number }),
    item("turn", { from: counter, to: other }),
  ];
}

/** After the largest number comes "all". @param {Editor} editor @param {Move} move @param {string} words */
function amountStepper(editor, move, words) {
  const { min, max } = editor.limits.n;
  const all = max + 1;
  return numberStepper(editor, {
    label: t("editor.how_many"),
    question: t("sweep.ask.amount", { words }),
    value: move.n === "all" ? all : move.n,
    nameOf: (n) => (n === all ? t("editor.all") : n),
    min,
    max: move.from ? all : max,
    onchange: (n) => editor.set(move, "n", n === all ? "all" : n),
  });
}

/** @param {Editor} editor @param {string | null} cardId @param {Move} move */
export function moveWords(editor, cardId, move) {
  const setFrom = (/** @type {string} */ from) => Object.assign(move, { from });
  const setTo = (/** @type {string} */ to) => Object.assign(move, { to });
  const fromItems = counterItems(editor, setFrom, { chosen: move.from, except: [move.to], needed: true });
  const toItems = [
    ...counterItems(editor, setTo, { chosen: move.to, except: [move.from] }),
    ...newCounterItems(editor, cardId, setTo),
  ];
  const verbs = verbItems(editor, move);
  const whatItems = move.from ? fromItems : toItems;
  const chosen = [...verbs, ...whatItems].filter((item) => item.chosen);
  const words = chosen.map((item) => item.label).join(" … ");
  const verb = menuButton(editor, t("editor.ask.move"), verbs, { icon: undefined });
  const what = menuButton(editor, t("editor.ask.what"), whatItems);
  const into =
    verbOf(move) === "turn" &&
    phrase(h("b", {}, t("editor.into")), menuButton(editor, t("editor.ask.what"), toItems));
  return phrase(verb, phrase(amountStepper(editor, move, words), what), into);
}
