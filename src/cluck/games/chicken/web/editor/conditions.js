// The `if` of a case: a line for each thing that it tests. Numbers and further tests are one tap further, in its menu.
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Case, Test } from "../cards/rule_parts.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { boundsWords } from "../../../../web/workshop/controls/rule_lines.js";
import { isSome, testsOf } from "../cards/rule_parts.js";
import { counterItems } from "./counters.js";

const COUNT = "count";

/** In the shortest spelling. @param {Case} own @param {Test[]} tests */
function setTests(own, tests) {
  const names = tests.map(([name]) => name);
  if (!tests.every(([, bounds]) => isSome(bounds))) own.if = Object.fromEntries(tests);
  else own.if = names.length > 1 ? names : (names[0] ?? null);
}

/** Put these in place of one test. @param {Case} own @param {number} index @param {Test[]} others */
function replaceTest(own, index, ...others) {
  const tests = testsOf(own);
  tests.splice(index, 1, ...others);
  setTests(own, tests);
}

/** An item for each counter, such as "If a dog is waiting".
 * @param {Editor} editor @param {(counter: string) => unknown} use @param {{except?: unknown[], chosen?: string}} options */
export const conditionItems = (editor, use, options = {}) =>
  counterItems(editor, use, { ...options, needed: true, labels: editor.description.words.conditions });

/** It gives a case its first test. @param {Editor} editor @param {Case} own @param {unknown[]} [except] */
export function onlyIfButton(editor, own, except) {
  const items = conditionItems(editor, (counter) => Object.assign(own, { if: counter }), { except });
  return menuButton(editor, t("editor.ask.if"), items, { label: t("editor.only_if") });
}

/** What else can be done with one test. @param {Editor} editor @param {Case} own @param {number} index */
function closerItems(editor, own, index) {
  const tests = testsOf(own);
  const [name, bounds] = tests[index];
  const tested = tests.map(([each]) => each);
  const untested = Object.keys(editor.book.counters).find((id) => !tested.includes(id));
  const group = t("editor.test.more");
  /** @type {MenuItem[]} */
  const items = [];
  if (isSome(bounds)) {
    const alter = () => replaceTest(own, index, [name, { at_least: 2 }]);
    items.push({ group, icon: "eye", label: t("editor.test.number"), alter });
  }
  if (untested) {
    const alter = () => setTests(own, [...tests, [untested, { at_least: 1 }]]);
    items.push({ group, icon: "plus", label: t("editor.test.and"), alter });
  }
  items.push({ group, icon: "close", label: t("editor.test.drop"), alter: () => replaceTest(own, index) });
  return items;
}

/** @param {Editor} editor @param {Case} own @param {number} index @returns {Child} */
function testWords(editor, own, index) {
  const tests = testsOf(own);
  const [name, bounds] = tests[index];
  const except = tests.map(([each]) => each);
  const rename = (/** @type {string} */ other) => replaceTest(own, index, [other, bounds]);
  const hasCounterOfThatName = Object.keys(editor.book.counters).includes(COUNT);
  const isCount = name === COUNT && !hasCounterOfThatName;
  const closer = closerItems(editor, own, index);
  const and = index > 0 && h("b", {}, t("editor.test.also"));
  if (isSome(bounds) && !isCount) {
    const items = conditionItems(editor, rename, { except, chosen: name });
    return [and, menuButton(editor, t("editor.ask.if"), [...items, ...closer])];
  }

  const items = counterItems(editor, rename, { except, chosen: name, needed: true });
  if (isCount || (!hasCounterOfThatName && !except.includes(COUNT))) {
    items.push({
      picture: "props/egg",
      label: t("editor.test.count"),
      chosen: isCount,
      alter: () => rename(COUNT),
    });
  }
  const what = items.find((item) => item.chosen)?.label ?? name;
  return [
    and || h("b", {}, t("editor.test.if")),
    menuButton(editor, t("editor.ask.what"), [...items, ...closer]),
    boundsWords(editor, what, bounds, (other) => replaceTest(own, index, [name, other])),
  ];
}

/** The words for each of a case's tests. @param {Editor} editor @param {Case} own */
export const conditionWords = (editor, own) => testsOf(own).map((_, index) => testWords(editor, own, index));
