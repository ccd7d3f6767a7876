// What a card does when it is turned: a box for each of its cases. The first case that applies is carried out.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Case } from "../cards/rule_parts.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { numberField, oddities, rowTools, smallPicture } from "../../../../web/workshop/controls/fields.js";
import { menu, menuButton } from "../../../../web/workshop/controls/menus.js";
import { whenLine } from "../../../../web/workshop/controls/rule_lines.js";
import { testsOf } from "../cards/rule_parts.js";
import { conditionItems, conditionWords, onlyIfButton } from "./conditions.js";
import { allCases, newCountersOf } from "./counters.js";
import { doesNothing, effectLines, newCase } from "./effects.js";
import { newMoveItems } from "./moves.js";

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
    newCountersOf(editor, cardId).map((counter) => worthFields(editor, counter)),
  ];
}

/** @param {Editor} editor @param {Case[]} cases */
const canAddCase = (editor, cases) => cases.length < editor.limits.cases.max;

/** Each adds a last case, with one move and no condition. @param {Editor} editor @param {string} cardId */
function lastCaseItems(editor, cardId) {
  return newMoveItems(editor, cardId, (move) =>
    casesOf(editor, cardId).push(newCase(editor, { moves: [move] })),
  );
}

/** A counter that one case asks for alone is of no use to another. @param {Case[]} cases */
const askedFor = (cases) => cases.map((each) => each.if);

/** Whether some rule adds it to the yard. @param {Editor} editor @param {string} counter */
function isSupplied(editor, counter) {
  const moves = allCases(editor.book).flatMap((each) => each.moves);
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
    cases.unshift(newCase(editor, { if: counter, moves }));
  };
  const items = conditionItems(editor, addCase, { except: askedFor(cases) });
  return menuButton(editor, t("editor.ask.unless"), items, { label: t("editor.unless") });
}

/** It gives the last case a condition, or if it has one adds an "otherwise". @param {Editor} editor @param {string} cardId */
function lastCaseButton(editor, cardId) {
  const cases = casesOf(editor, cardId);
  const last = cases[cases.length - 1];
  if (!testsOf(last).length) return onlyIfButton(editor, last, askedFor(cases));
  if (!canAddCase(editor, cases)) return null;
  return menuButton(editor, t("editor.ask.move"), lastCaseItems(editor, cardId), {
    label: t("editor.add_otherwise"),
  });
}

/** What it does to the target is asked once it counts for nothing. @param {Editor} editor @param {string} id */
function worthFields(editor, id) {
  const counter = editor.book.counters[id];
  const thing = editor.thing("counters", id);
  const face = { picture: smallPicture(thing), label: t("editor.worth_of", { name: thing.name }) };
  return [
    numberField(editor, counter, "worth", face),
    (!counter.worth || counter.raises_target !== 0) && targetField(editor, counter),
    oddities(editor, `counters.${id}`),
  ];
}

/** @param {Editor} editor @param {Record<string, unknown>} counter */
export const targetField = (editor, counter) =>
  numberField(editor, counter, "raises_target", { picture: "props/hand", label: t("editor.raises_target") });

/** @param {Editor} editor @param {Case[]} cases @param {number} index */
function conditionLines(editor, cases, index) {
  const own = cases[index];
  const tools = rowTools(editor, cases, index, { removeIcon: "trash" });
  const [first, ...further] = conditionWords(editor, own);
  if (first) {
    const otherwise = index > 0 && h("b", {}, t("editor.otherwise"));
    return [whenLine([otherwise, first], tools), further.map((words) => whenLine(words))];
  }
  if (cases.length === 1) return null;
  const always = { label: t(index === 0 ? "editor.always" : "editor.otherwise"), chosen: true, alter() {} };
  const items = conditionItems(editor, (counter) => Object.assign(own, { if: counter }), {
    except: askedFor(cases),
  });
  return whenLine(menuButton(editor, t("editor.ask.if"), [always, ...items]), tools);
}

/** @param {Editor} editor @param {string} cardId @param {number} index */
function caseBox(editor, cardId, index) {
  const cases = casesOf(editor, cardId);
  const own = cases[index];
  const onRemoved = () => {
    if (!testsOf(own).length && doesNothing(own)) cases.splice(index, 1);
  };
  return h(
    "div",
    { class: "ed-box stack" },
    conditionLines(editor, cases, index),
    effectLines(editor, own, { cardId, when: "turned", onRemoved }),
    oddities(editor, `cards.${cardId}.cases[${index + 1}]*`),
  );
}
