// The controls for a variant of Chicken in the Kitchen: its rooms and its house first, and a sheet for each room.
/** @import { Child } from "../../../../web/lib/dom.js" */

import { button, stepper } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { loadTextsOf, t } from "../../../../web/lib/text.js";
import { Editing } from "../../../../web/workshop/controls/editing.js";
import {
  more,
  number,
  oddities,
  optionSwitch,
  restore,
  section,
} from "../../../../web/workshop/controls/fields.js";
import {
  hasRoom,
  invent,
  isPrinted,
  newThing,
  thingList,
  thingRow,
} from "../../../../web/workshop/controls/things.js";
import { same } from "../../../../web/workshop/controls/variant.js";
import { BoardEditor } from "./board.js";
import { saveBoard } from "./board_file.js";
import { effectRows } from "./effects.js";
import { addRoom, roomSheet, spacesOf } from "./room.js";

export const styles = styleSheets(
  import.meta.url,
  "../../../../web/workshop/controls/controls.css",
  "../screen/house.css",
  "./board.css",
);
export const prepare = () => loadTextsOf("editor");
export const panels = [() => import("./wish.js")];

const editing = new Editing("kitchen", { overview, sheets: { rooms: roomSheet } });
const boardEditor = new BoardEditor(() => editing.redraw());

/** @type {Editing["show"]} */
export const editor = (props) => editing.show(props);
export const closeSheets = () => editing.closeSheets();
export const stop = () => editing.stop();

/** @returns {Child} */
function overview() {
  const ids = Object.keys(editing.book.rooms);
  return [
    house(ids),
    section(
      t("editor.rooms"),
      newThing(editing, "rooms", (room) => addRoom(editing, room)),
      thingList(ids.map((id) => thingRow(editing, "rooms", id, spacesOf(editing, id)))),
      editing.told.vocabulary.options.map((option) => [
        optionSwitch(editing, option, {
          icon: "redraw",
          label: t(`house_rule.${option.key}`),
          note: editing.told.words.options[option.key],
        }),
        oddities(editing, option.key),
      ]),
    ),
    eggs(),
    accusation(),
    diceAndCards(),
  ];
}

/** @param {string[]} ids */
function house(ids) {
  const { book, limits } = editing;
  const rooms = Object.fromEntries(
    ids.map((id) => [id, { ...editing.thing("rooms", id), changed: true, in_play: true }]),
  );
  const description = { rulebook: book, things: { rooms } };
  /** @param {string[]} board */
  const change = (board) => editing.edit(() => Object.assign(book, { board }));
  /** @param {number} at */
  const paintNew = (at) => invent(editing, "rooms", (room) => addRoom(editing, room, at));
  // With any other room, a board means nothing without its variant.
  const standsAlone = book.board.every(
    (/** @type {string} */ id) => isPrinted(editing, "rooms", id) && !book.rooms[id].name,
  );
  const save = () => saveBoard(book.board, description);
  return section(
    t("editor.house"),
    boardEditor.sketch({
      description,
      limit: limits.board,
      board: book.board,
      change,
      invent: hasRoom(editing, "rooms") && paintNew,
    }),
    h(
      "div",
      { class: "editor-actions" },
      restore(editing, ["board"], t("editor.usual")),
      standsAlone && button({ icon: "download", label: t("editor.save_board"), onclick: save }),
    ),
    h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}

function eggs() {
  const { book } = editing;
  const [toWin, atFirst] = [t("house_rule.eggs_to_win"), t("editor.start_eggs")];
  return section(
    t("editor.winning"),
    number(editing, book, "eggs_to_win", { picture: "props/trophy", label: toWin, min: book.start_eggs + 1 }),
    number(editing, book, "start_eggs", { picture: "props/egg", label: atFirst, max: book.eggs_to_win - 1 }),
    oddities(editing, "eggs_to_win"),
    restore(editing, ["eggs_to_win", "start_eggs"]),
  );
}

function accusation() {
  const { book, base, told } = editing;
  return more(
    t("editor.accusing"),
    !same(book.accusation, base.accusation) || oddities(editing, "accusation").length > 0,
    oddities(editing, "accusation"),
    Object.entries(told.things.accusation).map(([which, { name, text }]) =>
      h(
        "div",
        { class: "ed-box stack", role: "group", "aria-label": name },
        h("h3", {}, name),
        h("p", { "aria-live": "polite" }, text),
        effectRows(editing, book.accusation[which], { key: `accusation.${which}`, place: "accusation" }),
        oddities(editing, `accusation.${which}`),
      ),
    ),
    restore(editing, ["accusation"]),
  );
}

function diceAndCards() {
  const { book, base, limits } = editing;
  /** @type {number[]} */
  const dice = book.dice;
  const keys = ["dice", "red_cards", "black_cards"];
  /** @type {(key: string, other: string, picture: string) => Child} */
  const cards = (key, other, picture) => [
    number(editing, book, key, {
      picture,
      label: t(`editor.deck.${key}`),
      min: limits.deck.min - book[other],
    }),
    oddities(editing, key),
  ];
  return more(
    t("editor.dice_and_cards"),
    keys.some((key) => !same(book[key], base[key])),
    stepper({
      ...limits.dice,
      picture: `die/${dice.length}`,
      label: t("editor.dice"),
      value: dice.length,
      onchange: (length) =>
        editing.edit(() =>
          Object.assign(book, { dice: Array.from({ length }, (_, at) => dice[at] ?? dice[0]) }),
        ),
    }),
    dice.map((sides, at) =>
      stepper({
        ...limits["dice[]"],
        icon: "roll",
        label: dice.length > 1 ? t("editor.sides_of", { number: at + 1 }) : t("editor.sides"),
        value: sides,
        onchange: (next) => editing.edit(() => dice.splice(at, 1, next)),
      }),
    ),
    cards("red_cards", "black_cards", "props/chicken"),
    cards("black_cards", "red_cards", "props/not_chicken"),
    restore(editing, keys),
  );
}
