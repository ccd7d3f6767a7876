/** @import { Editing } from "../../../../web/workshop/controls/editing.js" */

/** Bring a bonus card in or take it out, whatever its copies were. Within an edit.
 * @param {Editing} editing @param {string} id @param {boolean} on */
export function switchBonus(editing, id, on) {
  editing.choose({ key: "bonus", name: id }, on);
  editing.book.cards[id].copies = editing.base.cards[id].copies;
}
