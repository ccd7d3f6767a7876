// The sheet of a room: what happens on landing there, on starting a turn there, on passing it, and at other moments.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { toast } from "../../../../web/lib/announce.js";
import { t } from "../../../../web/lib/text.js";
import {
  foldedSection,
  numberField,
  numberStepper,
  section,
} from "../../../../web/workshop/controls/fields.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { isPrinted } from "../../../../web/workshop/controls/things.js";
import { copy } from "../../../../web/workshop/plain_data.js";
import { roomAccusation } from "./accusation.js";
import { forget } from "./mending.js";
import { addNameableThing } from "./offers.js";
import { ruleBox } from "./rule.js";
import { ruleList } from "./rule_list.js";
import { countOf, inserted, withOneFewer, withOneMore } from "./spaces.js";

/** A new room goes straight on the board, on a new space: here, or wherever there is a gap. Within an edit.
 * @param {Editor} editor @param {Data} room @param {number} [space] Never the Front Hall's, which is 0. */
export function addRoom(editor, room, space) {
  const id = addNameableThing(editor, "rooms", room);
  const { book, limits } = editor;
  if (space && book.board.length < limits.board.max) book.board = inserted(book.board, space, id);
  else setSpaces(editor, id, 1);
  return id;
}

/** Within an edit. @param {Editor} editor @param {string} id @param {number} count */
function setSpaces({ book, limits }, id, count) {
  const takesAnothersPlace = count > countOf(book.board, id) && book.board.length >= limits.board.max;
  if (takesAnothersPlace) toast(t("editor.board_full"));
  while (countOf(book.board, id) < count) book.board = withOneMore(book.board, id, limits.board);
  while (countOf(book.board, id) > count) book.board = withOneFewer(book, id, limits.board);
}

/** @param {Editor} editor @param {string} id */
function removeRoom(editor, id) {
  const { book, base } = editor;
  setSpaces(editor, id, 0);
  forget(editor, { table: "rooms", id });
  if (isPrinted(editor, "rooms", id)) book.rooms[id] = copy(base.rooms[id]);
  else delete book.rooms[id];
}

/** @param {Editor} editor @param {string} id */
const isFrontHall = (editor, id) => id === editor.book.board[0];

/** @param {Editor} editor @param {string} id @param {"start" | "land"} when */
function shortRuleBox(editor, id, when) {
  const rule = editor.book.rooms[id][when];
  return ruleBox(editor, { rule, holder: "rooms", key: `rooms.${id}.${when}`, fixedWhen: when });
}

/** @param {Editor} editor @param {string} id */
export function roomSheet(editor, id) {
  const room = editor.book.rooms[id];
  const count = countOf(editor.book.board, id);
  const canRemove = !isFrontHall(editor, id) && (count > 0 || !isPrinted(editor, "rooms", id));
  const spaces = numberStepper(editor, {
    icon: "home",
    label: t("editor.room_spaces"),
    value: count,
    min: 0,
    max: editor.limits.board.max - 1,
    onchange: (wanted) => editor.edit(() => setSpaces(editor, id, wanted)),
  });
  const starting = foldedSection(
    t("editor.start"),
    room.start.effects.length > 0,
    shortRuleBox(editor, id, "start"),
  );
  const passing = foldedSection(
    t("editor.passing"),
    room.exposed || room.accusation !== null || room.pass_eggs > 0,
    numberField(editor, room, "pass_eggs", { picture: "props/egg", label: t("editor.pass_eggs") }),
    roomAccusation(editor, id),
  );
  const moreRules = foldedSection(
    t("editor.more_rules"),
    room.rules.length > 0,
    ruleList(editor, { rules: room.rules, holder: "rooms", key: `rooms.${id}.rules` }),
  );
  return sheet(editor, "rooms", id, {
    amount: !isFrontHall(editor, id) && spaces,
    rule: section(t("editor.land"), shortRuleBox(editor, id, "land")),
    further: [starting, passing, moreRules],
    remove: canRemove ? () => removeRoom(editor, id) : undefined,
  });
}
