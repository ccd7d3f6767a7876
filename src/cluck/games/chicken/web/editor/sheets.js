// The sheet of a card, and that of a counter.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Case } from "./counters.js" */
import { choice } from "../../../../web/lib/controls.js";
import { t } from "../../../../web/lib/text.js";
import { foldedSection, numberField, section } from "../../../../web/workshop/controls/fields.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { isPrinted } from "../../../../web/workshop/controls/things.js";
import { copy } from "../../../../web/workshop/plain_data.js";
import { cardRule } from "./cases.js";
import { countersOf, newCountersOf, switchBonus } from "./counters.js";
import { pileSection } from "./pile.js";

/** @param {Editor} editor @param {string} id */
export function cardSheet(editor, id) {
  const card = editor.book.cards[id];
  const canRemove = card.copies > 0 || !isPrinted(editor, "cards", id);
  return sheet(editor, "cards", id, {
    amount: numberField(editor, card, "copies", { picture: "cards/back", label: t("editor.copies") }),
    rule: section(t("editor.does"), cardRule(editor, id)),
    further: [pileSection(editor, id), ritualSection(editor, card)],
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
  const stillUsed = Object.values(book.cards).flatMap(countersOf);
  for (const counter of ownCounters) {
    if (!stillUsed.includes(counter)) delete book.counters[counter];
  }
  if (book.bonus.includes(id)) switchBonus(editor, id, false);
}

/** @param {Editor} editor @param {Data} card */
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
  ];
  return foldedSection(
    t("editor.ritual"),
    card.ritual !== none,
    choice({
      name: "ed-ritual",
      class: "ed-rituals",
      label: t("editor.ritual"),
      value: card.ritual,
      options,
      onchange: (ritual) => editor.set(card, "ritual", ritual),
    }),
  );
}

/** @param {Editor} editor @param {string} id */
export function counterSheet(editor, id) {
  const counter = editor.book.counters[id];
  return sheet(editor, "counters", id, {
    amount: numberField(editor, counter, "worth", { picture: "props/egg", label: t("editor.worth") }),
    remove: isPrinted(editor, "counters", id) ? undefined : () => removeCounter(editor, id),
  });
}

/** The cases that look for it, and the moves that name it, go with it. @param {Editor} editor @param {string} id */
function removeCounter({ book }, id) {
  delete book.counters[id];
  for (const card of Object.values(book.cards)) {
    if (!countersOf(card).includes(id)) continue;
    /** @type {Case[]} */
    const cases = card.cases;
    for (const each of cases) each.moves = each.moves.filter(({ from, to }) => from !== id && to !== id);
    card.cases = cases.filter((each) => each.if !== id && (each.if || each.moves.length));
  }
}
