// The sheets of a kind of secret card, and of a surprise.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { t } from "../../../../web/lib/text.js";
import {
  foldedSection,
  numberField,
  numberStepper,
  phrase,
  section,
  smallPicture,
} from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { forget } from "./mending.js";
import { addNameableThing } from "./offers.js";
import { ruleList } from "./rule_list.js";
import { someOf } from "./some_of.js";

/** As many as a pack has jokers. */
const NEW_COPIES = 2;

/** How many secret cards there are. @param {Data} book @returns {number} */
export const deckSize = ({ red_cards, black_cards, cards }) =>
  Object.values(cards).reduce((sum, kind) => sum + kind.copies, red_cards + black_cards);

/** What one part of the secret deck may come to, beside the others. @param {Editor} editor @param {number} count */
export function roomInDeck({ book, limits }, count) {
  const others = deckSize(book) - count;
  return { min: limits.deck.min - others, max: limits.deck.max - others };
}

/** Within an edit. @param {Editor} editor @param {Data} kind */
export function addKind(editor, kind) {
  const copies = Math.min(NEW_COPIES, roomInDeck(editor, 0).max);
  return addNameableThing(editor, "cards", { ...kind, copies });
}

/** Black cards fill a deck that would be too small without it. @param {Editor} editor @param {string} id */
function removeKind(editor, id) {
  const { book, limits } = editor;
  forget(editor, { table: "cards", id });
  delete book.cards[id];
  book.black_cards += Math.max(0, limits.deck.min - deckSize(book));
}

/** @param {Editor} editor @param {Data} kind */
function copiesStepper(editor, kind) {
  const { min, max } = roomInDeck(editor, kind.copies);
  const limit = editor.limits.new_cards;
  return numberStepper(editor, {
    picture: "props/secret_back",
    label: t("editor.kind.copies"),
    value: kind.copies,
    min: Math.max(min, limit.min),
    max: Math.min(max, limit.max),
    onchange: (copies) => editor.set(kind, "copies", copies),
  });
}

/** @param {Editor} editor @param {Data} kind */
function chickenButton(editor, kind) {
  const choices = [
    { chicken: null, picture: "props/suit_h", label: t("editor.kind.by_colour") },
    { chicken: true, picture: "props/chicken", label: t("editor.kind.chicken") },
    { chicken: false, picture: "props/not_chicken", label: t("editor.kind.not_chicken") },
  ];
  const items = choices.map(({ chicken, ...face }) => ({
    ...face,
    chosen: chicken === kind.chicken,
    alter: () => Object.assign(kind, { chicken }),
  }));
  return phrase(menuButton(editor, t("editor.ask.chicken"), items));
}

/** @param {Editor} editor @param {Data} kind */
function playingCardsSection(editor, kind) {
  const { ranks, suits } = editor.description.words;
  const picturedSuits = suits.map((/** @type {Data} */ suit) => ({
    ...suit,
    picture: smallPicture({ name: "", picture: suit.picture }),
  }));
  return foldedSection(
    t("editor.kind.playing_cards"),
    kind.ranks.length + kind.suits.length > 0,
    someOf(editor, kind, "ranks", t("editor.kind.ranks"), ranks),
    someOf(editor, kind, "suits", t("editor.kind.suits"), picturedSuits),
  );
}

/** @param {Editor} editor @param {string} id */
export function kindSheet(editor, id) {
  const kind = editor.book.cards[id];
  const rules = ruleList(editor, { rules: kind.rules, holder: "cards", key: `cards.${id}.rules` });
  return sheet(editor, "cards", id, {
    amount: [copiesStepper(editor, kind), chickenButton(editor, kind)],
    rule: section(t("editor.kind.rules"), rules),
    further: playingCardsSection(editor, kind),
    remove: () => removeKind(editor, id),
  });
}

/** @param {Editor} editor @param {string} id */
export function surpriseSheet(editor, id) {
  const { surprises } = editor.book;
  const surprise = surprises[id];
  const rules = ruleList(editor, {
    rules: surprise.rules,
    holder: "surprises",
    key: `surprises.${id}.rules`,
  });
  return sheet(editor, "surprises", id, {
    amount: numberField(editor, surprise, "copies", { icon: "star", label: t("editor.copies") }),
    rule: section(t("editor.does"), rules),
    remove: () => delete surprises[id],
  });
}
