// The controls for a variant of Chicken in the Kitchen. This file has the overview: the house and the rooms first, and
// then the other rules. `board.js` changes the house, with `dragging.js` and `spaces.js`. Each room opens a sheet
// (`room.js`), and so do the cards (`cards.js`) and the tokens (`token.js`). Under it all, `wish.js` searches for a board.
//
// Any of them, or the game, has a `rule_list.js`. A `rule.js` is made of `conditions.js` and `effects.js`, as are
// `accusation.js` and `winning.js`. What they offer comes from Python (`offers.js`), less what is not `allowed.js`.
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { loadTextsOf, t } from "../../../../web/lib/text.js";
import { Editor } from "../../../../web/workshop/controls/editor.js";
import {
  anyChanged,
  foldedSection,
  numberField,
  numberStepper,
  oddities,
  optionSwitch,
  restoreKeysButton,
  section,
} from "../../../../web/workshop/controls/fields.js";
import { idsWithIdeaFirst, sectionsWithIdeaFirst } from "../../../../web/workshop/controls/idea_first.js";
import {
  addThing,
  askForNewThing,
  canAdd,
  isPrinted,
  newThingButton,
  thingList,
  thingRow,
} from "../../../../web/workshop/controls/things.js";
import { house as drawHouse } from "../screen/house.js";
import { accusationSection } from "./accusation.js";
import { BoardEditor } from "./board.js";
import { saveBoard } from "./board_file.js";
import { addKind, deckSize, kindSheet, roomInDeck, surpriseSheet } from "./cards.js";
import { addNameableThing } from "./offers.js";
import { addRoom, roomSheet } from "./room.js";
import { ruleList } from "./rule_list.js";
import { countOf } from "./spaces.js";
import { tokenSheet } from "./token.js";
import { winSection } from "./winning.js";
import { wishButton } from "./wish_button.js";

export const styles = styleSheets(
  import.meta.url,
  "../../../../web/workshop/controls/controls.css",
  "../screen/house.css",
  "./board.css",
  "./rules.css",
);
export const prepare = () => loadTextsOf("editor");
export const mainNumber = { key: "eggs_to_win", label: "house_rule.eggs_to_win" };
/** @param {import("../screen/house.js").Description} description */
export const preview = (description) => drawHouse(description.rulebook.board, description);
export const panels = [() => import("./wish.js")];

/** @type {Editor} */
export const editor = new Editor("kitchen", {
  overview,
  sheets: { rooms: roomSheet, cards: kindSheet, surprises: surpriseSheet, tokens: tokenSheet },
  nouns: { cards: "kinds" },
});
const boardEditor = new BoardEditor(() => editor.redraw());

function overview() {
  const sections = {
    board: house(),
    rooms: rooms(),
    eggs_to_win: winning(),
    win: winSection(editor),
    accusation: accusationSection(editor),
    dice: diceAndCards(),
    cards: ownThings("cards", (kind) => addKind(editor, kind)),
    surprises: ownThings("surprises", (surprise) => addThing(editor, "surprises", surprise)),
    tokens: ownThings("tokens", (token) => addNameableThing(editor, "tokens", token)),
    rules: moreRules(),
  };
  const ruleKeys = ["cards", "surprises", "rules", "win", "accusation", "rooms", "tokens"];
  return sectionsWithIdeaFirst(editor, sections, ruleKeys);
}

/** As much of a game's description as drawing the house needs, with no wait for Python. */
function describeHouse() {
  const ids = Object.keys(editor.book.rooms);
  const entries = ids.map((id) => [id, { ...editor.thing("rooms", id), changed: true, in_play: true }]);
  return { rulebook: editor.book, things: { rooms: Object.fromEntries(entries) } };
}

/** @param {number} space */
function paintNewRoom(space) {
  askForNewThing(editor, "rooms", (room) => addRoom(editor, room, space));
}

function house() {
  const { book, limits } = editor;
  /** @type {string[]} */
  const board = book.board;
  const description = describeHouse();
  // With any other room, a board means nothing without its variant.
  const hasOnlyPrintedRooms = board.every((id) => isPrinted(editor, "rooms", id) && !book.rooms[id].name);
  const saveButton =
    hasOnlyPrintedRooms &&
    button({ icon: "download", label: t("editor.save_board"), onclick: () => saveBoard(board, description) });
  return section(
    t("editor.house"),
    boardEditor.sketch({
      description,
      limit: limits.board,
      board,
      change: (next) => editor.set(book, "board", next),
      paintNewRoom: canAdd(editor, "rooms") ? paintNewRoom : undefined,
    }),
    h(
      "div",
      { class: "editor-actions" },
      restoreKeysButton(editor, ["board"], t("editor.usual")),
      wishButton(),
      saveButton,
    ),
    h("p", {}, h("small", {}, t("wish.explained"))),
    h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}

function rooms() {
  const { book, description } = editor;
  const ids = idsWithIdeaFirst(editor, "rooms");
  const rows = ids.map((id) => thingRow(editor, "rooms", id, countOf(book.board, id)));
  const houseRules = description.vocabulary.options.map((option) => {
    const face = {
      icon: "redraw",
      label: t(`house_rule.${option.key}`),
      note: description.words.options[option.key],
    };
    return [optionSwitch(editor, option, face), oddities(editor, option.key)];
  });
  return section(
    t("editor.rooms"),
    newThingButton(editor, "rooms", (room) => addRoom(editor, room)),
    thingList(rows),
    houseRules,
  );
}

function winning() {
  const { book } = editor;
  const toWin = { picture: "props/trophy", label: t("house_rule.eggs_to_win"), min: book.start_eggs + 1 };
  const atFirst = { picture: "props/egg", label: t("editor.start_eggs"), max: book.eggs_to_win - 1 };
  return section(
    t("editor.winning"),
    numberField(editor, book, "eggs_to_win", toWin),
    numberField(editor, book, "start_eggs", atFirst),
    oddities(editor, "eggs_to_win"),
    restoreKeysButton(editor, ["eggs_to_win", "start_eggs"]),
  );
}

/** The things of a table that the printed game does not use.
 * @param {string} table @param {(thing: Data) => string} add It gives the new id. */
function ownThings(table, add) {
  const rows = Object.keys(editor.book[table]).map((id) => thingRow(editor, table, id));
  const noun = editor.nounOf(table);
  return foldedSection(
    t(`editor.title.${noun}`),
    rows.length > 0,
    h("p", {}, h("small", {}, t(`editor.about.${noun}`))),
    rows.length > 0 && thingList(rows),
    newThingButton(editor, table, add),
  );
}

function moreRules() {
  const { rules } = editor.book;
  const list = ruleList(editor, { rules, holder: "game", key: "rules" });
  return foldedSection(t("editor.more_rules"), rules.length > 0, list);
}

function diceAndCards() {
  const keys = ["dice", "red_cards", "black_cards"];
  const { book, base, limits } = editor;
  const printedCardsFit = deckSize({ ...base, cards: book.cards }) <= limits.deck.max;
  return foldedSection(
    t("editor.dice_and_cards"),
    anyChanged(editor, keys),
    diceFields(),
    cardsField("red_cards", "props/chicken"),
    cardsField("black_cards", "props/not_chicken"),
    printedCardsFit && restoreKeysButton(editor, keys),
  );
}

function diceFields() {
  const { book, limits } = editor;
  /** @type {number[]} */
  const dice = book.dice;
  /** A new die is like the first. @param {number} length */
  const setCount = (length) => {
    const next = Array.from({ length }, (_, index) => dice[index] ?? dice[0]);
    editor.set(book, "dice", next);
  };
  const howMany = numberStepper(editor, {
    ...limits.dice,
    picture: `die/${dice.length}`,
    label: t("editor.dice"),
    value: dice.length,
    onchange: setCount,
  });
  const sidesOfEach = dice.map((sides, index) =>
    numberStepper(editor, {
      ...limits["dice[]"],
      icon: "roll",
      label: dice.length > 1 ? t("editor.sides_of", { number: index + 1 }) : t("editor.sides"),
      value: sides,
      onchange: (next) => editor.edit(() => dice.splice(index, 1, next)),
    }),
  );
  return [howMany, sidesOfEach];
}

/** How many cards of one colour the deck has. @param {string} key @param {string} picture */
function cardsField(key, picture) {
  const limit = roomInDeck(editor, editor.book[key]);
  const label = t(`editor.deck.${key}`);
  return [numberField(editor, editor.book, key, { picture, label, ...limit }), oddities(editor, key)];
}
