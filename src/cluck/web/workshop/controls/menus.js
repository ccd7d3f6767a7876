// Lists of changes to pick from, in the page or behind a button.
/** @import { Props } from "../../lib/dom.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Face } from "./fields.js" */
import { icon } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { smallPicture } from "./fields.js";

/** `alter` runs within an edit. An item that `opens` a further menu has none. The items of one `group` stand
 * together, under its name.
 * @typedef {Face & {group?: string, chosen?: boolean, alter?: () => unknown, opens?: () => void}} MenuItem */

/** @param {MenuItem} item */
function pictureOf(item) {
  if (typeof item.picture === "string") return smallPicture({ name: "", picture: item.picture });
  if (item.picture) return item.picture;
  return item.icon && icon(item.icon);
}

/** @param {Editor} editor @param {MenuItem[]} items @param {() => void} [close] It runs before the edit. */
export function menu(editor, items, close) {
  /** @param {MenuItem} item */
  function itemButton(item) {
    const onclick = () => {
      close?.();
      if (item.opens) item.opens();
      else if (item.alter && !item.chosen) editor.edit(item.alter);
    };
    return h(
      "button",
      { type: "button", class: "ed-offer", "aria-current": item.chosen || null, onclick },
      pictureOf(item),
      h("span", { class: "grow" }, h("b", {}, item.label), item.note && [" ", h("small", {}, item.note)]),
    );
  }

  const groups = new Set(items.map((item) => item.group));
  return [...groups].map((group) => {
    const members = items.filter((item) => item.group === group);
    return [group && h("h3", {}, group), h("div", { class: "ed-offers" }, members.map(itemButton))];
  });
}

/** @param {Editor} editor @param {string} question @param {MenuItem[]} items */
function openMenu(editor, question, items) {
  openDialog(
    () => question,
    (close) => h("div", { class: "ed-picker stack" }, menu(editor, items, close)),
  );
}

/** The item that opens a further menu, unless that would be empty.
 * @param {Editor} editor @param {Face & {group?: string}} face @param {string} question @param {MenuItem[]} items
 * @returns {MenuItem[]} */
export function submenu(editor, face, question, items) {
  if (!items.length) return [];
  return [{ ...face, opens: () => openMenu(editor, question, items) }];
}

/** A button that opens a menu. It shows the `chosen` item, as a word of a sentence that can be changed.
 * With none, it is a button that adds something.
 * @param {Editor} editor @param {string} question @param {MenuItem[]} items @param {Partial<Face> & Props} [props] */
export function menuButton(editor, question, items, props) {
  if (!items.length) return null;
  const open = () => openMenu(editor, question, items);
  const chosen = items.find((item) => item.chosen);
  const face = chosen
    ? { label: chosen.label, icon: chosen.icon, picture: chosen.picture, class: "ed-word" }
    : { label: question, icon: "plus", class: "ed-add" };
  return button({ ...face, "aria-haspopup": "dialog", onclick: open, ...props });
}
