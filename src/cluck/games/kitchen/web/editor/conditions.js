// A condition, wherever it stands: a line for each thing that it tests. Further tests are one tap further, in its menu.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Place } from "./allowed.js" */
/** @import { About, WordOffer } from "./offers.js" */
/** @import { Test } from "./spelling.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { smallPicture } from "../../../../web/workshop/controls/fields.js";
import { menuButton, submenu } from "../../../../web/workshop/controls/menus.js";
import { boundsItems, boundsWords, whenLine } from "../../../../web/workshop/controls/rule_lines.js";
import { same } from "../../../../web/workshop/plain_data.js";
import { allowsTests, wordOffer } from "./allowed.js";
import { conditionOffers, countOffers, exists } from "./offers.js";

/** @typedef {object} Condition
 * @property {Test[]} tests
 * @property {Place} place
 * @property {About} about
 * @property {(tests: Test[]) => unknown} set It runs within an edit.
 * @property {boolean} [isRequired] Whether its last test must stay. */

/** The tests that a choice would leave. @typedef {(test: Test) => Test[]} Outcome */

/** @param {Test[]} tests @param {number} index @param {Test[]} others */
const replaced = (tests, index, ...others) => [
  ...tests.slice(0, index),
  ...others,
  ...tests.slice(index + 1),
];

/** @param {Condition} condition @param {{isOfThem?: boolean}} test */
const aboutOf = (condition, test) => (test.isOfThem ? "them" : condition.about);

/** @param {About} about */
const questionOf = (about) => t(`editor.only.${about}`);

/** @param {Editor} editor @param {WordOffer} offer */
const isStillThere = (editor, { table, id }) => !table || exists(editor, table, String(id));

/** @param {Editor} editor @param {WordOffer} offer @param {About} about */
function faceOf(editor, { table, id, labels, picture }, about) {
  const shown = table ? smallPicture(editor.thing(table, String(id))) : picture;
  return { label: labels[about], picture: shown || undefined };
}

/** The item that leaves these tests, if they are allowed.
 * @param {Editor} editor @param {Condition} condition @param {MenuItem} face @param {Test[]} tests @returns {MenuItem[]} */
function itemFor(editor, condition, face, tests) {
  if (!allowsTests(editor, tests, condition.place)) return [];
  return [{ ...face, alter: () => condition.set(tests) }];
}

/** All that can be asked: the common things, and a menu of the others.
 * @param {Editor} editor @param {Condition} condition @param {Outcome} outcome @returns {MenuItem[]} */
function testItems(editor, condition, outcome, isOfThem = false) {
  const about = aboutOf(condition, { isOfThem });
  const group = t("editor.test.group");
  const whose = isOfThem ? { isOfThem } : {};

  /** @param {WordOffer} offer */
  function wordItem(offer) {
    const test = { key: offer.key, ...(offer.id && { ids: [offer.id] }), ...whose };
    if (condition.tests.some((each) => same(each, test))) return [];
    return itemFor(editor, condition, { ...faceOf(editor, offer, about), group }, outcome(test));
  }

  const words = conditionOffers(editor).words.filter((offer) => isStillThere(editor, offer));
  const common = words.filter((offer) => offer.is_common).flatMap(wordItem);
  const rare = words.filter((offer) => !offer.is_common).flatMap(wordItem);
  const counts = countOffers(editor).flatMap(({ key, ...face }) => {
    const test = { key, number: { at_least: 1 }, ...whose };
    return itemFor(editor, condition, { ...face, group: t("editor.test.numbers") }, outcome(test));
  });
  const further = { icon: "menu", group: t("editor.more.group") };
  const ofThem = condition.place.hasThem && !isOfThem ? testItems(editor, condition, outcome, true) : [];
  return [
    ...common,
    ...counts,
    ...submenu(editor, { ...further, label: t("editor.more") }, questionOf(about), rare),
    ...submenu(
      editor,
      { ...further, icon: "person", label: t("editor.test.them") },
      questionOf("them"),
      ofThem,
    ),
  ];
}

/** Each adds a test. @param {Editor} editor @param {Condition} condition */
export function newTestItems(editor, condition) {
  if (condition.tests.length >= editor.limits.tests.max) return [];
  return testItems(editor, condition, (test) => [...condition.tests, test]);
}

/** It gives a condition its first test. @param {Editor} editor @param {Condition} condition */
export function firstTestButton(editor, condition) {
  if (condition.tests.length) return null;
  return menuButton(editor, questionOf(condition.about), newTestItems(editor, condition));
}

/** The rooms or cards that a test does not have yet.
 * @param {Editor} editor @param {Condition} condition @param {number} index @param {(id: string) => string[]} idsWith */
function otherIdItems(editor, condition, index, idsWith) {
  const test = condition.tests[index];
  const others = conditionOffers(editor).words.filter(
    (offer) =>
      offer.id && offer.key === test.key && !test.ids?.includes(offer.id) && isStillThere(editor, offer),
  );
  return others.flatMap((offer) => {
    const tests = replaced(condition.tests, index, { ...test, ids: idsWith(String(offer.id)) });
    return itemFor(editor, condition, faceOf(editor, offer, aboutOf(condition, test)), tests);
  });
}

/** What else can be done with one test. `without` is what stays if it is left out.
 * @param {Editor} editor @param {Condition} condition @param {number} index @param {Test[]} without */
function closerItems(editor, condition, index, without) {
  const { ids = [] } = condition.tests[index];
  const group = t("editor.test.more");
  const question = questionOf(condition.about);
  const and = { group, icon: "plus", label: t("editor.test.and") };
  const or = { group, icon: "shuffle", label: t("editor.test.or") };
  const drop = { group, icon: "close", label: t("editor.test.drop") };
  const alternatives = otherIdItems(editor, condition, index, (id) => [...ids, id]);
  const mustStay = condition.isRequired && !without.length;
  return [
    ...submenu(editor, and, question, newTestItems(editor, condition)),
    ...submenu(editor, or, question, alternatives),
    ...(mustStay ? [] : itemFor(editor, condition, drop, without)),
  ];
}

/** The button that shows a test, and puts any other in its place.
 * @param {Editor} editor @param {Condition} condition @param {number} index @param {MenuItem} face */
function testButton(editor, condition, index, face) {
  const { tests } = condition;
  return menuButton(editor, questionOf(condition.about), [
    { ...face, chosen: true },
    ...closerItems(editor, condition, index, replaced(tests, index)),
    ...testItems(editor, condition, (test) => replaced(tests, index, test)),
  ]);
}

/** @param {Editor} editor @param {Condition} condition @param {Test} test @param {string | null} id */
function wordFace(editor, condition, test, id) {
  const offer = wordOffer(editor, test.key, id);
  return offer ? faceOf(editor, offer, aboutOf(condition, test)) : { label: id ?? test.key };
}

/** A button for each of several rooms or cards, of which any will do.
 * @param {Editor} editor @param {Condition} condition @param {number} index @param {string[]} ids */
function eitherWords(editor, condition, index, ids) {
  const test = condition.tests[index];
  return ids.map((id, position) => {
    const others = ids.filter((_, other) => other !== position);
    const without = replaced(condition.tests, index, { ...test, ids: others });
    const items = [
      { ...wordFace(editor, condition, test, id), chosen: true },
      ...closerItems(editor, condition, index, without),
      ...otherIdItems(editor, condition, index, (other) => [...others, other]),
    ];
    return [
      position > 0 && h("b", {}, t("editor.test.either")),
      menuButton(editor, questionOf(condition.about), items),
    ];
  });
}

/** @param {Editor} editor @param {Condition} condition @param {number} index */
function countWords(editor, condition, index) {
  const test = condition.tests[index];
  const testsWith = (/** @type {unknown} */ number) => replaced(condition.tests, index, { ...test, number });
  const setBounds = (/** @type {unknown} */ bounds) => condition.set(testsWith(bounds));
  const wordItems = Object.entries(conditionOffers(editor).number_words).flatMap(([word, label]) =>
    itemFor(editor, condition, { label, chosen: word === test.number }, testsWith(word)),
  );
  const { label = test.key, picture } = countOffers(editor).find(({ key }) => key === test.key) ?? {};
  const comparison =
    typeof test.number === "string"
      ? menuButton(editor, t("editor.how_many"), [...boundsItems(editor, {}, setBounds), ...wordItems])
      : boundsWords(editor, label, test.number, setBounds, wordItems);
  const about = aboutOf(condition, test);
  const isLedByAnd = index > 0 && about === condition.about;
  return [
    !isLedByAnd && h("b", {}, t(`editor.lead.${about}`)),
    testButton(editor, condition, index, { label, picture }),
    comparison,
  ];
}

/** @param {Editor} editor @param {Condition} condition @param {number} index */
function testWords(editor, condition, index) {
  const test = condition.tests[index];
  const { ids = [], number } = test;
  if (number) return countWords(editor, condition, index);
  if (ids.length > 1) return eitherWords(editor, condition, index, ids);
  return testButton(editor, condition, index, wordFace(editor, condition, test, ids[0] ?? null));
}

/** @param {Editor} editor @param {Condition} condition */
export function testLines(editor, condition) {
  return condition.tests.map((_, index) =>
    whenLine([index > 0 && h("b", {}, t("editor.test.also")), testWords(editor, condition, index)]),
  );
}

/** Its lines or, while it has none, the button that adds one. @param {Editor} editor @param {Condition} condition */
export const conditionLines = (editor, condition) => [
  testLines(editor, condition),
  firstTestButton(editor, condition),
];
