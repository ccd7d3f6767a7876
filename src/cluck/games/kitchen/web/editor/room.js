/** @import { Editing } from "../../../../web/workshop/controls/editing.js" */
/** @import { Data } from "../../../../web/workshop/controls/variant.js" */
import { stepper } from "../../../../web/lib/controls.js";
import { t } from "../../../../web/lib/text.js";
import { flag, more, number, section } from "../../../../web/workshop/controls/fields.js";
import { addThing, isPrinted, sheet } from "../../../../web/workshop/controls/things.js";
import { copy } from "../../../../web/workshop/controls/variant.js";
import { ANYONE, ruleBox } from "./effects.js";
import { withoutSpace, withSpace } from "./spaces.js";

/** @param {Editing} editing @param {string} id @returns {number} */
export const spacesOf = ({ book }, id) =>
  book.board.filter((/** @type {string} */ room) => room === id).length;

/** Within an edit. @param {Editing} editing @param {string} id @param {number} count */
function setSpaces(editing, id, count) {
  const { book, limits } = editing;
  while (spacesOf(editing, id) < count) book.board = withSpace(book.board, id, limits.board);
  while (spacesOf(editing, id) > count) book.board = withoutSpace(book, id, limits.board);
}

/** A new room goes straight on the board: on this space, or on a new one. Within an edit.
 * @param {Editing} editing @param {Data} room @param {number} [at] */
export function addRoom(editing, room, at) {
  const id = addThing(editing, "rooms", room, [ANYONE]);
  if (at) editing.book.board[at] = id;
  else setSpaces(editing, id, 1);
  return id;
}

/** @param {Editing} editing @param {string} id */
export function roomSheet(editing, id) {
  const { book, limits } = editing;
  const room = book.rooms[id];
  const [count, hall, printed] = [
    spacesOf(editing, id),
    id === book.board[0],
    isPrinted(editing, "rooms", id),
  ];
  const remove = () => {
    setSpaces(editing, id, 0);
    for (const { start, land } of Object.values(book.rooms)) {
      for (const rule of [start, land]) if (rule.pick === id) rule.pick = ANYONE;
    }
    if (printed) book.rooms[id] = copy(editing.base.rooms[id]);
    else delete book.rooms[id];
  };
  const spaces = stepper({
    icon: "home",
    label: t("editor.room_spaces"),
    value: count,
    min: 0,
    max: limits.board.max - 1,
    onchange: (wanted) => editing.edit(() => setSpaces(editing, id, wanted)),
  });
  return sheet(
    editing,
    "rooms",
    id,
    { beside: !hall && spaces, remove: !hall && (count > 0 || !printed) && remove },
    section(t("editor.land"), ruleBox(editing, id, "land")),
    more(t("editor.start"), room.start.effects.length > 0, ruleBox(editing, id, "start")),
    more(
      t("editor.passing"),
      room.exposed || room.pass_eggs > 0,
      number(editing, room, "pass_eggs", { picture: "props/egg", label: t("editor.pass_eggs") }),
      flag(editing, room, "exposed", { icon: "accuse", label: t("editor.exposed") }),
    ),
  );
}
