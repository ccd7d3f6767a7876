// The lines of a rule that read alike in every game: when and if, a number that is tested, and typed words.
/** @import { Child } from "../../lib/dom.js" */
/** @import { Data } from "../plain_data.js" */
/** @import { Editor } from "./editor.js" */
/** @import { MenuItem } from "./menus.js" */
import { field, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { numberStepper, phrase } from "./fields.js";
import { menuButton } from "./menus.js";
import { tidied } from "./sheet.js";

/** As in engine/variant/bounds.py. @typedef {{at_least?: number, at_most?: number, exactly?: number}} Bounds */

/** @param {Child} words @param {Child} [tools] */
export const whenLine = (words, tools) => h("div", { class: "ed-line ed-when" }, phrase(words), tools);

/** The tools of a line that can only be removed. @param {Editor} editor @param {() => unknown} remove */
export function removeTool(editor, remove, icon = "close") {
  const tool = iconButton(icon, t("editor.tool.remove"), () => editor.edit(remove), { kind: "quiet" });
  return h("span", { class: "ed-tools" }, tool);
}

/** @param {Bounds} bounds */
function comparisonOf(bounds) {
  const keys = Object.keys(bounds);
  return keys.length > 1 ? "between" : keys[0];
}

/** An item for each way to bound a number.
 * @param {Editor} editor @param {Bounds} bounds Empty if it has none yet. @param {(bounds: Bounds) => void} set
 * @returns {MenuItem[]} */
export function boundsItems(editor, bounds, set) {
  const [number = 1] = Object.values(bounds);
  /** @type {Record<string, Bounds>} */
  const comparisons = {
    at_least: { at_least: number },
    at_most: { at_most: number },
    exactly: { exactly: number },
    between: { at_least: number, at_most: Math.min(number + 1, editor.limits.at_least.max) },
  };
  return Object.entries(comparisons).map(([name, other]) => ({
    label: t(`editor.test.${name}`),
    chosen: name === comparisonOf(bounds),
    alter: () => set(other),
  }));
}

/** @param {Editor} editor @param {string} what The name of the number that is tested.
 * @param {Bounds} bounds @param {(bounds: Bounds) => void} set
 * @param {MenuItem[]} [otherItems] Any other ways to test the number. */
export function boundsWords(editor, what, bounds, set, otherItems = []) {
  const { min, max } = editor.limits.at_least;
  const items = [...boundsItems(editor, bounds, set), ...otherItems];
  const steppers = Object.entries(bounds).map(([key, value]) =>
    numberStepper(editor, {
      label: t(`editor.test.${key}`),
      question: t("sweep.ask.bound", { what, bound: t(`editor.test.${key}`) }),
      value,
      min: key === "at_most" ? (bounds.at_least ?? min) : min,
      max: key === "at_least" ? (bounds.at_most ?? max) : max,
      onchange: (changed) => editor.edit(() => set({ ...bounds, [key]: changed })),
    }),
  );
  return phrase(menuButton(editor, t("editor.how_many"), items), steppers);
}

/** A field for `own[key]`. Each letter is kept as it is typed, and a blank changes nothing.
 * @param {Editor} editor @param {Data} own @param {string} key @param {string} label */
export function wordsField(editor, own, key, label) {
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    const words = tidied(target.value);
    if (words) editor.edit(() => Object.assign(own, { [key]: words }), `typing ${key}`);
  }
  /** @param {{target: HTMLInputElement}} event */
  function onblur({ target }) {
    target.value = own[key];
  }
  return field(label, {
    value: own[key],
    maxlength: editor.limits[key].max,
    autocomplete: "off",
    enterkeyhint: "done",
    oninput,
    onblur,
  });
}
