// The panels, steppers, switches and notes that every editor has.
/** @import { Child, Sketch } from "../../lib/dom.js" */
/** @import { Data } from "../plain_data.js" */
/** @import { SweptNumber } from "../sweep.js" */
/** @import { Editor, Limit, Option } from "./editor.js" */
import { icon } from "../../lib/art.js";
import { button, iconButton, stepper, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { t } from "../../lib/text.js";
import { copy, same } from "../plain_data.js";

/** How a control looks. @typedef {{label: string, icon?: string, picture?: string | Sketch, note?: string}} Face */

/** A thing's picture, for a button. @param {import("../../lib/picture.js").Pictured} thing */
export const smallPicture = (thing) => picture(thing, { class: "picture" });

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), children);

/** A section that is one tap further. @param {string} title @param {boolean} startsOpen @param {Child[]} children */
export function foldedSection(title, startsOpen, ...children) {
  /** @param {HTMLDetailsElement} details */
  const ref = (details) => {
    details.open = startsOpen;
  };
  return h(
    "details",
    { class: "panel ed-more", key: title, ref },
    h("summary", {}, h("b", { class: "grow" }, title), icon("down")),
    h("div", { class: "stack" }, children),
  );
}

/** @param {string} key @param {string} pattern One that ends in `*` takes in all that is within it. */
function matches(key, pattern) {
  if (!pattern.endsWith("*")) return key === pattern;
  const outer = pattern.slice(0, -1);
  return key === outer || key.startsWith(`${outer}.`);
}

/** Notes on what is odd at these keys of the variant. @param {Editor} editor @param {string[]} patterns */
export function oddities(editor, ...patterns) {
  const here = editor.description.oddities.filter(({ key }) =>
    patterns.some((pattern) => matches(key, pattern)),
  );
  const texts = new Set(here.map(({ text }) => text));
  return [...texts].map((text) => h("p", { class: "ed-odd" }, icon("hint"), h("span", {}, text)));
}

/** A stepper for any number of the rules, with "Try other numbers" beside it. Its `onchange` may only make edits.
 * One within a sentence needs a `question`, to say which number it is where that sentence is out of sight.
 * @param {Editor} editor
 * @param {Parameters<typeof stepper>[0] & Pick<SweptNumber, "nameOf" | "skipped"> & {question?: string}} props */
export function numberStepper(editor, { nameOf, skipped, question, ...props }) {
  const label = [editor.nameOfSheet, question ?? props.label].filter(Boolean).join(" · ");
  const sweepButton = button({
    icon: "chart",
    label: t("sweep.title"),
    kind: "quiet",
    title: t("sweep.title"),
    "aria-description": label,
    onclick: () => editor.sweep({ ...props, label, nameOf, skipped }),
  });
  const shown = nameOf ? String(nameOf(props.value)) : props.shown;
  const hasOthers = editor.canSweep && props.min < props.max;
  return h("div", { class: "ed-number" }, stepper({ ...props, shown }), hasOthers && sweepButton);
}

/** A stepper for `owner[key]`, within Python's limits for that key, or narrower ones.
 * @param {Editor} editor @param {Data} owner @param {string} key @param {Face & Partial<Limit>} props */
export function numberField(editor, owner, key, { min = -Infinity, max = Infinity, ...face }) {
  const limit = editor.limits[key];
  return numberStepper(editor, {
    ...face,
    value: owner[key],
    min: Math.max(min, limit.min),
    max: Math.min(max, limit.max),
    onchange: (value) => editor.set(owner, key, value),
  });
}

/** A switch for `owner[key]`. @param {Editor} editor @param {Data} owner @param {string} key @param {Face} face */
export const switchField = (editor, owner, key, face) =>
  toggle({ ...face, checked: owner[key], onchange: (on) => editor.set(owner, key, on) });

/** @param {Editor} editor @param {Option} option @param {Face} face */
export const optionSwitch = (editor, option, face) =>
  toggle({
    ...face,
    checked: editor.isOn(option),
    onchange: (on) => editor.edit(() => editor.switchOption(option, on)),
  });

/** Whether any of these keys of the rulebook is not as printed. @param {Editor} editor @param {string[]} keys */
export const anyChanged = ({ book, base }, keys) => keys.some((key) => !same(book[key], base[key]));

/** A button that puts these keys of the rulebook back. It is there only while one differs.
 * @param {Editor} editor @param {string[]} keys @param {string} [label] */
export function restoreKeysButton(editor, keys, label) {
  const restore = () => {
    for (const key of keys) editor.book[key] = copy(editor.base[key]);
  };
  return anyChanged(editor, keys) && restoreButton(editor, restore, label);
}

/** @param {Editor} editor @param {() => unknown} restore */
export const restoreButton = (editor, restore, label = t("editor.restore")) =>
  button({ icon: "again", label, class: "ed-restore", onclick: () => editor.edit(restore) });

/** Controls that read as one phrase. @param {Child[]} words */
export const phrase = (...words) => h("span", { class: "ed-words" }, words);

/** The buttons that move an entry of a list up, and remove it. `onRemoved` runs within that edit.
 * @param {Editor} editor @param {unknown[]} list @param {number} index
 * @param {{mayRise?: boolean, onRemoved?: () => void, removeIcon?: string}} options */
export function rowTools(editor, list, index, { mayRise = true, onRemoved, removeIcon = "close" } = {}) {
  const rise = () => {
    const [row] = list.splice(index, 1);
    list.splice(index - 1, 0, row);
  };
  const remove = () => {
    list.splice(index, 1);
    onRemoved?.();
  };
  // The second half of a double tap must not remove the row that has moved up.
  const removeProps = { kind: "quiet", "data-meaning": String(list.length) };
  return h(
    "span",
    { class: "ed-tools" },
    index > 0 && mayRise && iconButton("up", t("editor.earlier"), () => editor.edit(rise), { kind: "quiet" }),
    iconButton(removeIcon, t("editor.tool.remove"), () => editor.edit(remove), removeProps),
  );
}
