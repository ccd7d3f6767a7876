// A list of rules, held by a card or by the game: a box for each, which starts with when it acts.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Case, Rule } from "../cards/rule_parts.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { oddities, rowTools, switchField } from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { removeTool, whenLine } from "../../../../web/workshop/controls/rule_lines.js";
import { entry } from "../../../../web/workshop/plain_data.js";
import { rulesOfGame, testsOf } from "../cards/rule_parts.js";
import { conditionWords, onlyIfButton } from "./conditions.js";
import { partsOf } from "./deeds.js";
import { effectLines, newCase } from "./effects.js";

/** @typedef {{rules: Rule[], key: string, cardId: string | null}} RuleList `key` is its path in the variant. */

/** @param {Editor} editor @param {RuleList} list */
export function ruleList(editor, list) {
  const add = (/** @type {string} */ when) =>
    list.rules.push({ ...newCase(editor), when, repeat: false, otherwise: null });
  const items = momentItems(editor, list.cardId, add);
  return [
    ruleBoxes(editor, list),
    canAddRule(editor) && menuButton(editor, t("editor.ask.if"), items, { label: t("editor.rule.new") }),
  ];
}

/** @param {Editor} editor @param {RuleList} list */
export const ruleBoxes = (editor, list) => list.rules.map((_, index) => ruleBox(editor, list, index));

/** @param {Editor} editor */
function canAddRule({ book, limits }) {
  const ofCards = Object.values(book.cards).flatMap((card) => card.rules);
  return ofCards.length + rulesOfGame(book).length < limits.rules.max;
}

/** @param {Editor} editor @param {string | null} cardId @param {(when: string) => unknown} use @param {string} [chosen]
 * @returns {MenuItem[]} */
function momentItems(editor, cardId, use, chosen) {
  return Object.entries(editor.description.words.moments).map(([when, label]) => ({
    label: cardId && when === "turned" ? t("editor.rule.turned") : label,
    group: t(partsOf(editor).endings.includes(when) ? "editor.rule.after" : "editor.rule.during"),
    chosen: when === chosen,
    alter: () => use(when),
  }));
}

/** @param {Editor} editor @param {RuleList} list @param {number} index */
function ruleBox(editor, { rules, key, cardId }, index) {
  const rule = rules[index];
  const ruleKey = `${key}[${index + 1}]`;
  const moments = momentItems(editor, cardId, (when) => Object.assign(rule, { when }), rule.when);
  const moment = menuButton(editor, t("editor.ask.if"), moments);
  // A card's rules are told at the top of its sheet.
  const told = entry(editor.description.things.rules, ruleKey);
  const mayRepeat = rule.repeat || (testsOf(rule).length > 0 && rule.moves.some((move) => move.from));
  return h(
    "div",
    { class: "ed-box stack" },
    whenLine(moment, rowTools(editor, rules, index, { removeIcon: "trash" })),
    told && h("p", { class: "ed-told" }, told.text),
    caseLines(editor, rule, cardId, rule.when),
    mayRepeat && switchField(editor, rule, "repeat", { icon: "again", label: t("editor.rule.repeat") }),
    otherwiseLines(editor, rule, cardId),
    oddities(editor, `${ruleKey}*`),
  );
}

/** @param {Editor} editor @param {Case} own @param {string | null} cardId @param {string} when */
function caseLines(editor, own, cardId, when) {
  const tests = conditionWords(editor, own).map((words) => whenLine(words));
  return [tests, effectLines(editor, own, { cardId, when }), !tests.length && onlyIfButton(editor, own)];
}

/** @param {Editor} editor @param {Rule} rule @param {string | null} cardId */
function otherwiseLines(editor, rule, cardId) {
  if (rule.otherwise) {
    const remove = () => Object.assign(rule, { otherwise: null });
    return [
      whenLine(h("b", {}, t("editor.otherwise")), removeTool(editor, remove, "trash")),
      caseLines(editor, rule.otherwise, cardId, rule.when),
    ];
  }
  if (!testsOf(rule).length) return null;
  const onclick = () => editor.set(rule, "otherwise", newCase(editor));
  return button({ icon: "plus", label: t("editor.add_otherwise"), class: "ed-add", onclick });
}
