// The parts that every editor is made of.
/** @import { Child, Props, Sketch } from "../../lib/dom.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Data, Limit, Option } from "./variant.js" */
import { icon } from "../../lib/art.js";
import { button, iconButton, stepper, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { t } from "../../lib/text.js";
import { copy, isOn, same } from "./variant.js";

/** @typedef {{label: string, icon?: string, picture?: string | Sketch}} Face */
/** One of a list to pick from. Those of one `group` stand together, under its name.
 * @typedef {Face & {note?: string | false, group?: string, chosen?: boolean, alter: () => unknown}} Offer */

/** A thing's picture, for a button. @param {import("../../lib/picture.js").Pictured} thing */
export const small = (thing) => picture(thing, { class: "picture" });

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), children);

/** What is one tap further. It starts open where it is `used`. @param {string} title @param {boolean} used @param {Child[]} children */
export const more = (title, used, ...children) =>
  h(
    "details",
    {
      class: "panel ed-more",
      key: title,
      ref: (/** @type {HTMLDetailsElement} */ details) => Object.assign(details, { open: used }),
    },
    h("summary", {}, h("b", { class: "grow" }, title), icon("down")),
    h("div", { class: "stack" }, children),
  );

/** What is odd at these keys. One that ends in `*` takes in all that is within it.
 * @param {Editing} editing @param {string[]} keys */
export function oddities({ told }, ...keys) {
  /** @type {(key: string, wanted: string) => boolean} */
  const matches = (key, wanted) =>
    key === wanted || (wanted.endsWith("*") && `${key}.`.startsWith(wanted.replace("*", ".")));
  const texts = told.oddities
    .filter(({ key }) => keys.some((wanted) => matches(key, wanted)))
    .map(({ text }) => text);
  return [...new Set(texts)].map((text) => h("p", { class: "ed-odd" }, icon("hint"), h("span", {}, text)));
}

/** A stepper for `owner[key]`, within Python's limits for that key, or narrower ones.
 * @param {Editing} editing @param {Data} owner @param {string} key @param {Face & Partial<Limit>} props */
export function number(editing, owner, key, { min = -Infinity, max = Infinity, ...face }) {
  const limit = editing.limits[key];
  return stepper({
    ...face,
    value: owner[key],
    min: Math.max(min, limit.min),
    max: Math.min(max, limit.max),
    onchange: (value) => editing.edit(() => Object.assign(owner, { [key]: value })),
  });
}

/** A switch for `owner[key]`. @param {Editing} editing @param {Data} owner @param {string} key @param {Face & {note?: string}} face */
export const flag = (editing, owner, key, face) =>
  toggle({
    ...face,
    checked: owner[key],
    onchange: (on) => editing.edit(() => Object.assign(owner, { [key]: on })),
  });

/** @param {Editing} editing @param {Option} option @param {Face & {note?: string}} face */
export const optionSwitch = (editing, option, face) =>
  toggle({
    ...face,
    checked: isOn(editing.book, option),
    onchange: (on) => editing.edit(() => editing.choose(option, on)),
  });

/** Puts these keys of the rulebook back, and is there only while one differs.
 * @param {Editing} editing @param {string[]} keys @param {string} [label] */
export function restore(editing, keys, label) {
  const { base } = editing;
  const alter = () => Object.assign(editing.book, ...keys.map((key) => ({ [key]: copy(base[key]) })));
  return keys.some((key) => !same(editing.book[key], base[key])) && restoreButton(editing, alter, label);
}

/** @param {Editing} editing @param {() => unknown} alter */
export const restoreButton = (editing, alter, label = t("editor.restore")) =>
  button({ icon: "again", label, class: "ed-restore", onclick: () => editing.edit(alter) });

/** Buttons that each make a change. @param {Editing} editing @param {Offer[]} offers @param {() => void} [first] */
export function offerList(editing, offers, first) {
  const groups = [...new Set(offers.map(({ group }) => group))];
  /** @param {Offer} offer */
  const each = ({ label, icon: name, picture: shown, note, chosen, alter }) =>
    h(
      "button",
      {
        type: "button",
        class: "ed-offer",
        "aria-current": chosen || null,
        onclick: () => [first?.(), chosen || editing.edit(alter)],
      },
      typeof shown === "string" ? small({ name: "", picture: shown }) : (shown ?? (name && icon(name))),
      h("span", { class: "grow" }, h("b", {}, label), note && [" ", h("small", {}, note)]),
    );
  return groups.map((group) => [
    group && h("h3", {}, group),
    h("div", { class: "ed-offers" }, offers.filter((offer) => offer.group === group).map(each)),
  ]);
}

/** A button that opens a list. With a `chosen` offer it shows that, as a word of a sentence that can be changed.
 * @param {Editing} editing @param {string} question @param {Offer[]} offers @param {Partial<Face> & Props} [face] */
export function picker(editing, question, offers, face) {
  const chosen = offers.find((offer) => offer.chosen);
  const open = () =>
    openDialog(
      () => question,
      (close) => h("div", { class: "ed-picker stack" }, offerList(editing, offers, close)),
    );
  return (
    offers.length > 0 &&
    button({
      label: chosen?.label ?? question,
      icon: chosen ? chosen.icon : "plus",
      picture: chosen?.picture,
      class: chosen ? "ed-word" : "ed-add",
      "aria-haspopup": "dialog",
      onclick: open,
      ...face,
    })
  );
}

/** Words that read as one phrase. @param {Child[]} words */
export const together = (...words) => h("span", { class: "ed-words" }, words);

/** Moves an entry of a list up, or removes it. @param {Editing} editing @param {unknown[]} list @param {number} at
 * @param {{rises?: boolean, after?: () => void, bin?: string}} how `bin` is the icon that removes it. */
export function rowTools(editing, list, at, { rises = true, after, bin = "close" } = {}) {
  const rise = () => editing.edit(() => list.splice(at - 1, 0, ...list.splice(at, 1)));
  const remove = () => editing.edit(() => [list.splice(at, 1), after?.()]);
  // The second half of a double tap must not remove the row that has moved up.
  const props = { kind: "quiet", "data-meaning": `${list.length}` };
  return h(
    "span",
    { class: "ed-tools" },
    at > 0 && rises && iconButton("up", t("editor.earlier"), rise, { kind: "quiet" }),
    iconButton(bin, t("editor.tool.remove"), remove, props),
  );
}
