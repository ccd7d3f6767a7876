// The controls for a variant of Chicken in the Kitchen. This file has the overview: the house and the rooms first, and
// then the other rules. `board.js` changes the house, with `dragging.js` and `spaces.js`. Each room opens a sheet
// (`room.js`), with its rules' effects (`effects.js`). Under it all, `wish.js` searches for a board.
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
import {
  askForNewThing,
  canAdd,
  isPrinted,
  newThingButton,
  thingList,
  thingRow,
} from "../../../../web/workshop/controls/things.js";
import { house as drawHouse } from "../screen/house.js";
import { BoardEditor } from "./board.js";
import { saveBoard } from "./board_file.js";
import { effectLines } from "./effects.js";
import { addRoom, roomSheet } from "./room.js";
import { countOf } from "./spaces.js";
import { wishButton } from "./wish_button.js";

export const styles = styleSheets(
  import.meta.url,
  "../../../../web/workshop/controls/controls.css",
  "../screen/house.css",
  "./board.css",
);
export const prepare = () => loadTextsOf("editor");
export const mainNumber = { key: "eggs_to_win", label: "house_rule.eggs_to_win" };
/** @param {import("../screen/house.js").Description} description */
export const preview = (description) => drawHouse(description.rulebook.board, description);
export const panels = [() => import("./wish.js")];

/** @type {Editor} */
export const editor = new Editor("kitchen", {
  overview: () => [house(), rooms(), winning(), accusation(), diceAndCards()],
  sheets: { rooms: roomSheet },
});
const boardEditor = new BoardEditor(() => editor.redraw());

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
    h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}

function rooms() {
  const { book, description } = editor;
  const rows = Object.keys(book.rooms).map((id) => thingRow(editor, "rooms", id, countOf(book.board, id)));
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

function accusation() {
  const notes = oddities(editor, "accusation");
  return foldedSection(
    t("editor.accusing"),
    anyChanged(editor, ["accusation"]) || notes.length > 0,
    notes,
    Object.keys(editor.description.things.accusation).map(outcomeBox),
    restoreKeysButton(editor, ["accusation"]),
  );
}

/** @param {string} outcome Of an accusation: right or wrong. */
function outcomeBox(outcome) {
  const { name, text } = editor.description.things.accusation[outcome];
  const key = `accusation.${outcome}`;
  return h(
    "div",
    { class: "ed-box stack", role: "group", "aria-label": name },
    h("h3", {}, name),
    h("p", { "aria-live": "polite" }, text),
    effectLines(editor, editor.book.accusation[outcome], { key, place: "accusation" }),
    oddities(editor, key),
  );
}

function diceAndCards() {
  const keys = ["dice", "red_cards", "black_cards"];
  return foldedSection(
    t("editor.dice_and_cards"),
    anyChanged(editor, keys),
    diceFields(),
    cardsField("red_cards", "black_cards", "props/chicken"),
    cardsField("black_cards", "red_cards", "props/not_chicken"),
    restoreKeysButton(editor, keys),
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

/** How many cards of one colour the deck has. @param {string} key @param {string} otherKey @param {string} picture */
function cardsField(key, otherKey, picture) {
  const min = editor.limits.deck.min - editor.book[otherKey];
  const label = t(`editor.deck.${key}`);
  return [numberField(editor, editor.book, key, { picture, label, min }), oddities(editor, key)];
}
