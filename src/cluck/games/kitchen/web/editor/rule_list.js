// A list of rules, held by a room, a card or the game, and the button that adds one.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Rule } from "./offers.js" */
/** @import { Holder } from "./rule.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { rowTools } from "../../../../web/workshop/controls/fields.js";
import { menuButton, submenu } from "../../../../web/workshop/controls/menus.js";
import { copy, entry } from "../../../../web/workshop/plain_data.js";
import { effectItems } from "./effects.js";
import { momentOffers } from "./offers.js";
import { keepInStep, momentLabel, ruleBox } from "./rule.js";

/** @typedef {{rules: Rule[], holder: Holder, key: string}} RuleList `key` is its path in the variant. */

/** All that have a list of `rules`. @param {Data} book @returns {Data[]} */
export const holdersOf = (book) => [
  book,
  ...Object.values(book.rooms),
  ...Object.values(book.cards),
  ...Object.values(book.surprises),
];

/** Each adds a rule with one effect, since none can be without.
 * @param {Editor} editor @param {RuleList} list @param {string} when */
function firstEffectItems(editor, { rules, holder, key }, when) {
  const { blank_rule, of_surprises } = momentOffers(editor);
  const goesWithoutSaying = holder === "surprises" && when === of_surprises;
  return effectItems(editor, when, (effect) => () => {
    const rule = { ...copy(blank_rule), when: goesWithoutSaying ? null : when };
    const onChange = keepInStep(editor, { rule, holder, key });
    rule.effects.push(effect);
    onChange();
    rules.push(rule);
  });
}

/** @param {Editor} editor @param {RuleList} list */
function newRuleButtons(editor, list) {
  const { book, limits } = editor;
  const listed = holdersOf(book).flatMap((holder) => holder.rules);
  if (list.rules.length >= limits.rules.max || listed.length >= limits.listed_rules.max) {
    return h("p", {}, h("small", {}, t("editor.full")));
  }

  const { offers, of_surprises } = momentOffers(editor);
  const question = t("editor.ask.effect");
  const moments = offers.filter(({ who }) => who === "me");
  const items = moments.flatMap((moment) => {
    const face = { label: momentLabel(editor, list.holder, moment), group: moment.group };
    return submenu(editor, face, question, firstEffectItems(editor, list, moment.when));
  });
  const isBlankSurprise = list.holder === "surprises" && !list.rules.length;
  const onTurning = isBlankSurprise ? firstEffectItems(editor, list, of_surprises) : [];
  return [
    menuButton(editor, question, onTurning, { label: t("editor.something") }),
    menuButton(editor, t("editor.ask.if"), items, { label: t("editor.rule.new") }),
  ];
}

/** @param {Editor} editor @param {RuleList} list */
export function ruleList(editor, list) {
  const { rules, holder, key } = list;
  const boxes = rules.map((rule, index) => {
    const tools = rowTools(editor, rules, index, { removeIcon: "trash" });
    // Any other holder's rules are told at the top of its sheet.
    const told = entry(editor.description.things.rules, `${key}.${index + 1}`)?.text;
    return ruleBox(editor, { rule, holder, key: `${key}[${index + 1}]` }, { tools, told });
  });
  return [boxes, newRuleButtons(editor, list)];
}
