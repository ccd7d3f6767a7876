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

/** What was typed, fit to be a name. @param {string} typed */
export const tidied = (typed) => typed.replace(UNWANTED, " ").trim();

/** The field in which a name was last typed, and the name that it had before.
 * @type {{input: HTMLInputElement, nameBefore: string} | undefined} */
let typing;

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

  /** @param {Data} change @param {string} [gesture] */
  function restyle(change, gesture) {
    const alter = () => {
      onRestyle?.(change);
      Object.assign(own, change);
    };
    editor.edit(alter, gesture);
  }

  /** Each letter is kept as it is typed. With none, a printed thing has its own name again, and a new one its last.
   * @param {{target: HTMLInputElement}} event */
  function rename({ target }) {
    if (typing?.input !== target) typing = { input: target, nameBefore: own.name };
    const typed = tidied(target.value);
    const fallback = isPrinted(editor, table, id) ? "" : typing.nameBefore;
    restyle({ name: typed || fallback }, `${key}.name`);
  }

  /** @param {{target: HTMLInputElement}} event */
  function endTyping({ target }) {
    typing = undefined;
    target.value = own.name;
  }

  const nameField = field(t("editor.name"), {
    // What is being typed is left as it is, with any spaces.
    value: typing?.input === document.activeElement ? typing.input.value : own.name,
    placeholder: thing.name,
    maxlength: editor.limits.name.max,
    autocomplete: "off",
    enterkeyhint: "done",
    oninput: rename,
    onchange: endTyping,
  });
  const pictureButton = button({
    picture: smallPicture(thing),
    label: t("editor.picture"),
    onclick: () =>
      choosePicture(editor, table, thing.name, (chosen) => restyle({ picture: chosen }), thing.picture),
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
        label: t(`editor.remove.${editor.nounOf(table)}`),
        onclick: () => editor.edit(closeAndRemove),
      }),
  );
}
