// The sheet of a card, and that of a counter.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Case, Rule } from "../cards/rule_parts.js" */
import { choice } from "../../../../web/lib/controls.js";
import { t } from "../../../../web/lib/text.js";
import { foldedSection, numberField, section } from "../../../../web/workshop/controls/fields.js";
import { wordsField } from "../../../../web/workshop/controls/rule_lines.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { isPrinted } from "../../../../web/workshop/controls/things.js";
import { copy } from "../../../../web/workshop/plain_data.js";
import { countersNamed, GAME_LISTS, testsOf } from "../cards/rule_parts.js";
import { cardRule, targetField } from "./cases.js";
import { allCases, newCountersOf, switchBonus } from "./counters.js";
import { doesNothing } from "./effects.js";
import { pileSection } from "./pile.js";
import { ruleList } from "./rules.js";

const OWN_WORD = "word";

/** @param {Editor} editor @param {string} id */
export function cardSheet(editor, id) {
  const card = editor.book.cards[id];
  const canRemove = card.copies > 0 || !isPrinted(editor, "cards", id);
  return sheet(editor, "cards", id, {
    amount: numberField(editor, card, "copies", { picture: "cards/back", label: t("editor.copies") }),
    rule: section(t("editor.does"), cardRule(editor, id)),
    further: [pileSection(editor, id), ritualSection(editor, card), rulesSection(editor, id)],
    onRestyle: (change) => restyleCountersOf(editor, id, change),
    remove: canRemove ? () => removeCard(editor, id) : undefined,
  });
}

/** What a card brings follows it, until it is given a name or picture of its own.
 * @param {Editor} editor @param {string} cardId @param {Data} change */
function restyleCountersOf(editor, cardId, change) {
  if (change.name === "") return;
  const card = editor.book.cards[cardId];
  for (const id of newCountersOf(editor, cardId)) {
    const counter = editor.book.counters[id];
    if (counter.name === card.name && counter.picture === card.picture) Object.assign(counter, change);
  }
}

/** The new counters that only it used go with it. @param {Editor} editor @param {string} id */
function removeCard(editor, id) {
  const { book, base } = editor;
  const ownCounters = newCountersOf(editor, id);
  if (isPrinted(editor, "cards", id)) book.cards[id] = { ...copy(base.cards[id]), copies: 0 };
  else delete book.cards[id];
  const stillUsed = allCases(book).flatMap(countersNamed);
  for (const counter of ownCounters) {
    if (!stillUsed.includes(counter)) delete book.counters[counter];
  }
  if (book.bonus.includes(id)) switchBonus(editor, id, false);
}

/** A word of the card's own is one more choice among the rituals. @param {Editor} editor @param {Data} card */
function ritualSection(editor, card) {
  const { vocabulary, words } = editor.description;
  const none = vocabulary.blanks.cards.ritual;
  const options = [
    { value: none, label: t("editor.ritual.none") },
    ...Object.entries(words.rituals).map(([value, note]) => ({
      value,
      note,
      label: t(`editor.ritual.${value}`),
    })),
    { value: OWN_WORD, label: t("editor.deed.say") },
  ];
  /** @param {string} picked */
  function pick(picked) {
    const isWord = picked === OWN_WORD;
    card.ritual = isWord ? none : picked;
    card.say = isWord ? t("editor.deed.first_word") : "";
  }
  const value = card.say ? OWN_WORD : card.ritual;
  return foldedSection(
    t("editor.ritual"),
    value !== none,
    choice({
      name: "ed-ritual",
      class: "ed-rituals",
      label: t("editor.ritual"),
      value,
      options,
      onchange: (picked) => editor.edit(() => pick(picked)),
    }),
    Boolean(card.say) && wordsField(editor, card, "say", t("editor.deed.say")),
  );
}

/** @param {Editor} editor @param {string} cardId */
function rulesSection(editor, cardId) {
  const { rules } = editor.book.cards[cardId];
  const list = ruleList(editor, { rules, key: `cards.${cardId}.rules`, cardId });
  return foldedSection(t("editor.more_rules"), rules.length > 0, list);
}

/** @param {Editor} editor @param {string} id */
export function counterSheet(editor, id) {
  const counter = editor.book.counters[id];
  return sheet(editor, "counters", id, {
    amount: [
      numberField(editor, counter, "worth", { picture: "props/egg", label: t("editor.worth") }),
      targetField(editor, counter),
    ],
    remove: isPrinted(editor, "counters", id) ? undefined : () => removeCounter(editor, id),
  });
}

/** The cases that look for it, and the moves that name it, go with it. @param {Editor} editor @param {string} id */
function removeCounter({ book }, id) {
  delete book.counters[id];

  /** Takes the counter out of a case, and gives whether anything is left of that. @param {Case} each */
  function survives(each) {
    if (!countersNamed(each).includes(id)) return true;
    each.moves = each.moves.filter(({ from, to }) => from !== id && to !== id);
    const tested = testsOf(each).map(([name]) => name);
    return !tested.includes(id) && (tested.length > 0 || !doesNothing(each));
  }

  /** @param {Rule[]} rules */
  function survivingRules(rules) {
    for (const rule of rules) {
      if (rule.otherwise && !survives(rule.otherwise)) rule.otherwise = null;
    }
    return rules.filter(survives);
  }

  for (const card of Object.values(book.cards)) {
    card.cases = card.cases.filter(survives);
    card.rules = survivingRules(card.rules);
  }
  for (const list of GAME_LISTS) book[list] = survivingRules(book[list]);
}
