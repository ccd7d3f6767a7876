// What a card does: a box for each of its cases. The first case that applies is carried out.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Case } from "./counters.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  numberField,
  oddities,
  phrase,
  rowTools,
  smallPicture,
} from "../../../../web/workshop/controls/fields.js";
import { menu, menuButton } from "../../../../web/workshop/controls/menus.js";
import { counterItems, newCountersOf } from "./counters.js";
import { moveWords, newMoveItems } from "./moves.js";

/** @param {Editor} editor @param {string} cardId @returns {Case[]} */
const casesOf = (editor, cardId) => editor.book.cards[cardId].cases;

/** @param {Editor} editor @param {string} cardId */
export function cardRule(editor, cardId) {
  const cases = casesOf(editor, cardId);
  if (!cases.length) return menu(editor, lastCaseItems(editor, cardId));
  return [
    cases.map((_, index) => caseBox(editor, cardId, index)),
    oddities(editor, `cards.${cardId}.cases`),
    h("div", { class: "pair" }, unlessButton(editor, cardId), lastCaseButton(editor, cardId)),
    newCountersOf(editor, cardId).map((counter) => worthField(editor, counter)),
  ];
}

/** @param {Editor} editor @param {Case[]} cases */
const canAddCase = (editor, cases) => cases.length < editor.limits.cases.max;

/** Each adds a last case, with one move and no condition. @param {Editor} editor @param {string} cardId */
function lastCaseItems(editor, cardId) {
  return newMoveItems(editor, cardId, (move) => casesOf(editor, cardId).push({ if: null, moves: [move] }));
}

/** The counters that no case looks at yet.
 * @param {Editor} editor @param {Case[]} cases @param {(counter: string) => unknown} use @param {string | null} [chosen] */
function conditionItems(editor, cases, use, chosen) {
  const except = cases.map((each) => each.if);
  return counterItems(editor, use, {
    chosen,
    except,
    needed: true,
    labels: editor.description.words.conditions,
  });
}

/** Whether some card adds it to the yard. @param {Editor} editor @param {string} counter */
function isSupplied(editor, counter) {
  const cases = Object.keys(editor.book.cards).flatMap((id) => casesOf(editor, id));
  const moves = cases.flatMap((each) => each.moves);
  return moves.some(({ from, to }) => !from && to === counter);
}

/** It adds a first case. @param {Editor} editor @param {string} cardId */
function unlessButton(editor, cardId) {
  const cases = casesOf(editor, cardId);
  if (!canAddCase(editor, cases)) return null;
  /** @param {string} counter */
  const addCase = (counter) => {
    // As with the printed cards, one who waits in the yard does their job once, and leaves.
    const waits = !editor.book.counters[counter].worth && isSupplied(editor, counter);
    const moves = waits ? [{ from: counter, to: null, n: 1 }] : [];
    cases.unshift({ if: counter, moves });
  };
  const items = conditionItems(editor, cases, addCase);
  return menuButton(editor, t("editor.ask.unless"), items, { label: t("editor.unless") });
}

/** It gives the last case a condition, or if it has one adds an "otherwise". @param {Editor} editor @param {string} cardId */
function lastCaseButton(editor, cardId) {
  const cases = casesOf(editor, cardId);
  const last = cases[cases.length - 1];
  if (!last.if) {
    const items = conditionItems(editor, cases, (counter) => Object.assign(last, { if: counter }));
    return menuButton(editor, t("editor.ask.if"), items, { label: t("editor.only_if") });
  }
  if (!canAddCase(editor, cases)) return null;
  return menuButton(editor, t("editor.ask.move"), lastCaseItems(editor, cardId), {
    label: t("editor.add_otherwise"),
  });
}

/** @param {Editor} editor @param {string} counter */
function worthField(editor, counter) {
  const thing = editor.thing("counters", counter);
  const face = { picture: smallPicture(thing), label: t("editor.worth_of", { name: thing.name }) };
  return [
    numberField(editor, editor.book.counters[counter], "worth", face),
    oddities(editor, `counters.${counter}`),
  ];
}

/** @param {Editor} editor @param {Case[]} cases @param {number} index */
function conditionLine(editor, cases, index) {
  const own = cases[index];
  const setCondition = (/** @type {string | null} */ counter) => Object.assign(own, { if: counter });
  const noCondition = {
    label: t(index === 0 ? "editor.always" : "editor.otherwise"),
    chosen: !own.if,
    alter: () => setCondition(null),
  };
  const items = [noCondition, ...conditionItems(editor, cases, setCondition, own.if)];
  const otherwise = own.if && index > 0 && h("b", {}, t("editor.otherwise"));
  return h(
    "div",
    { class: "ed-line ed-when" },
    phrase(otherwise, menuButton(editor, t("editor.ask.if"), items)),
    rowTools(editor, cases, index, { removeIcon: "trash" }),
  );
}

/** @param {Editor} editor @param {string} cardId @param {number} index */
function caseBox(editor, cardId, index) {
  const cases = casesOf(editor, cardId);
  const { if: condition, moves } = cases[index];
  const removeIfEmpty = () => {
    if (!condition && !moves.length) cases.splice(index, 1);
  };
  const moveLines = moves.map((move, place) =>
    h(
      "div",
      { class: "ed-line" },
      moveWords(editor, cardId, move),
      rowTools(editor, moves, place, { onRemoved: removeIfEmpty }),
    ),
  );
  const nextMoves = newMoveItems(editor, cardId, (move) => moves.push(move));
  const label = t(moves.length ? "editor.then" : "editor.something");
  return h(
    "div",
    { class: "ed-box stack" },
    (condition || cases.length > 1) && conditionLine(editor, cases, index),
    moveLines,
    !moves.length && h("p", {}, t("editor.nothing")),
    oddities(editor, `cards.${cardId}.cases[${index + 1}]*`),
    moves.length < editor.limits.moves.max && menuButton(editor, t("editor.ask.move"), nextMoves, { label }),
  );
}
