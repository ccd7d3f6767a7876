// The sheet on which one card, counter or room is changed. What players will read stays in sight above the controls.
/** @import { Child } from "../../lib/dom.js" */
/** @import { Data } from "../plain_data.js" */
/** @import { Editor } from "./editor.js" */
import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { t } from "../../lib/text.js";
import { copy } from "../plain_data.js";
import { oddities, restoreButton, smallPicture } from "./fields.js";
import { choosePicture } from "./pictures.js";
import { FRAMES, isChanged, isPrinted } from "./things.js";

/** @typedef {object} SheetParts
 * @property {Child} [amount] The control for how many there are. It goes with the name.
 * @property {Child} [rule] The controls for what it does.
 * @property {Child} [further] Any other sections.
 * @property {() => void} [remove] It runs within an edit. Without it, the thing cannot be removed.
 * @property {(change: Data) => void} [onRestyle] It hears of a new name or picture, within that edit. */

/** Runs of spaces, and the characters that Python refuses in a name. */
const UNWANTED = /[\s\p{Cc}\p{Cs}\u202d\u202e]+/gu;

// A name is taken when its field is left, and a tap on a button in Safari does not leave it.
addEventListener("pointerdown", ({ target }) => {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement) || focused === target) return;
  if (focused.matches(".ed-sheet .field input")) focused.blur();
});

/** @param {Editor} editor @param {string} table @param {string} id @param {SheetParts} parts */
export function sheet(editor, table, id, parts) {
  const thing = editor.thing(table, id);
  const about = nameAndPicture(editor, table, id, parts);
  const preview = h(
    "header",
    { class: "panel ed-preview" },
    picture(thing, { frame: FRAMES[table] }),
    h(
      "div",
      { class: "grow" },
      h("h2", {}, h("bdi", {}, thing.name)),
      h("p", { "aria-live": "polite", tabindex: 0 }, thing.text),
    ),
    doneButton(editor, { bare: true }),
  );
  return h(
    "div",
    { key: `${table}.${id}`, class: "ed-sheet stack", tabindex: -1, role: "group", "aria-label": thing.name },
    preview,
    // How many there are is the commonest change to a printed thing. A new one first needs something to do.
    isPrinted(editor, table, id) ? [about, parts.rule] : [parts.rule, about],
    parts.further,
    lastButtons(editor, table, id, parts),
  );
}

/** @param {Editor} editor @param {{bare?: boolean}} [props] */
const doneButton = (editor, props) =>
  button({
    icon: "check",
    label: t("editor.done"),
    kind: "go",
    onclick: () => editor.closeSheet(),
    ...props,
  });

/** @param {Editor} editor @param {string} table @param {string} id @param {SheetParts} parts */
function nameAndPicture(editor, table, id, { amount, onRestyle }) {
  const thing = editor.thing(table, id);
  const own = editor.book[table][id];
  const key = `${table}.${id}`;

  /** @param {Data} change */
  function restyle(change) {
    editor.edit(() => {
      onRestyle?.(change);
      Object.assign(own, change);
    });
  }

  /** A printed thing with no name has its own again. A new one must have a name.
   * @param {{target: HTMLInputElement}} event */
  function rename({ target }) {
    const name = target.value.replace(UNWANTED, " ").trim();
    if (name || isPrinted(editor, table, id)) restyle({ name });
    target.value = own.name;
  }

  const nameField = field(t("editor.name"), {
    value: own.name,
    placeholder: thing.name,
    maxlength: editor.limits.name.max,
    autocomplete: "off",
    enterkeyhint: "done",
    onchange: rename,
  });
  const pictureButton = button({
    picture: smallPicture(thing),
    label: t("editor.picture"),
    onclick: () => choosePicture(editor, table, thing.name, (chosen) => restyle({ picture: chosen })),
  });
  return h(
    "div",
    { class: "panel stack" },
    h("div", { class: "ed-name" }, nameField, pictureButton),
    oddities(editor, `${key}.name`, `${key}.picture`),
    amount,
    oddities(editor, key, `${key}.copies`),
  );
}

/** @param {Editor} editor @param {string} table @param {string} id @param {SheetParts} parts */
function lastButtons(editor, table, id, { remove }) {
  const canRestore = isPrinted(editor, table, id) && isChanged(editor, table, id);
  const restore = () => Object.assign(editor.book[table][id], copy(editor.base[table][id]));
  const closeAndRemove = () => {
    editor.closeSheet();
    remove?.();
  };
  return h(
    "div",
    { class: "pair" },
    doneButton(editor),
    canRestore && restoreButton(editor, restore),
    remove &&
      button({
        icon: "trash",
        label: t(`editor.remove.${table}`),
        onclick: () => editor.edit(closeAndRemove),
      }),
  );
}
