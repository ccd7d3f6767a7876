// Buttons, switches and the other controls, as sketches for `draw`.
/** @import { Child, Props, Sketch } from "./dom.js" */

import { art, icon } from "./art.js";
import { backend } from "./backend.js";
import { h } from "./dom.js";
import "./tap_guard.js";
import { t } from "./text.js";

/** @typedef {{label: string, icon?: string, picture?: string | Sketch}} Face
 * `picture` names any drawing, or is one from picture.js with the class `picture`. */

/** @param {Partial<Face>} face */
function pictureOf(face) {
  if (typeof face.picture === "string") return art(face.picture, { class: "picture" });
  if (face.picture) return face.picture;
  return face.icon && icon(face.icon);
}

/** A `bare` one shows only its picture. One with an `href` is a link. A disabled one keeps the focus.
 * @param {Face & {kind?: "primary" | "go" | "danger" | "quiet", big?: boolean, bare?: boolean} & Props} props */
export function button({ label, icon, picture, kind, big, bare, disabled, onclick, ...props }) {
  return h(
    props.href ? "a" : "button",
    {
      type: props.href ? null : "button",
      ...(bare && { "aria-label": label, title: label }),
      "aria-disabled": disabled || null,
      onclick: disabled ? null : onclick,
      ...props,
      href: props.href && backend.address(props.href),
      class: ["button", kind, big && "big", bare && "bare", props.class],
    },
    pictureOf({ icon, picture }),
    !bare && h("span", {}, label),
  );
}

/** A `bare` button. @param {string} icon @param {string} label @param {unknown} onclick @param {Props} [props] */
export function iconButton(icon, label, onclick, props) {
  return button({ icon, label, bare: true, onclick, ...props });
}

/** @param {Face & {note?: string, checked: boolean, disabled?: boolean, onchange: (on: boolean) => void}} props */
export function toggle({ label, note, checked, disabled, onchange, ...face }) {
  return h(
    "label",
    { class: "toggle", "data-meaning": `${label} ${checked}` },
    pictureOf(face),
    h("span", { class: "grow" }, h("b", {}, label), note && h("small", {}, note)),
    h("input", { type: "checkbox", role: "switch", checked, disabled, onchange: () => onchange(!checked) }),
  );
}

/** One of a few. `name` must be unique in the page.
 * @template T
 * @param {{name: string, label: string, options: (Face & {value: T, note?: string, lang?: string, disabled?: boolean})[],
 *   value: T, disabled?: boolean, class?: string, onchange: (value: T) => void}} props */
export function choice({ name, label, options, value, disabled, onchange, ...props }) {
  const radios = options.map((option) => {
    const checked = option.value === value;
    return h(
      "label",
      { class: checked && "chosen" },
      h("input", {
        type: "radio",
        name,
        checked,
        disabled: option.disabled,
        onchange: () => onchange(option.value),
      }),
      pictureOf(option),
      h("span", { lang: option.lang }, option.label),
      option.note && h("small", {}, option.note),
    );
  });
  return h(
    "fieldset",
    { class: ["choice", props.class], disabled },
    h("legend", {}, label),
    h("div", {}, radios),
  );
}

/** A number between minus and plus. `shown` is how it reads, where that is more than the number.
 * @param {Face & {value: number, min: number, max: number, step?: number, shown?: string, disabled?: boolean,
 *   onchange: (value: number) => void}} props */
export function stepper({ label, value, min, max, step = 1, shown, disabled, onchange, ...face }) {
  /** @type {(icon: string, label: string, to: number) => Child} */
  const stepButton = (icon, label, to) =>
    iconButton(icon, label, () => onchange(to), { disabled: disabled || to === value });
  return h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    pictureOf(face),
    h("b", { class: "grow" }, label),
    h(
      "span",
      {},
      stepButton("minus", t("table.less"), Math.max(min, value - step)),
      h("output", {}, shown ?? value),
      stepButton("plus", t("table.more"), Math.min(max, value + step)),
    ),
  );
}

/** A labelled `input`. @param {string} label @param {Props} props */
export const field = (label, props) => h("label", { class: "field" }, h("b", {}, label), h("input", props));

/** A labelled `textarea`. @param {string} label @param {Props} props */
export const textBox = (label, props) =>
  h("label", { class: "field" }, h("b", { dir: "auto" }, label), h("textarea", { dir: "auto", ...props }));

/** Ask for a file, from a click. @param {(file: File) => void} chosen @param {string} [accept] Its kinds. */
export function pickFile(chosen, accept = "") {
  pickFiles(([file]) => chosen(file), { accept, multiple: false });
}

/** Ask for one file or more, from a click. @param {(files: File[]) => void} chosen */
export function pickFiles(chosen, { accept = "", multiple = true } = {}) {
  // It stays in the page until the next one: iOS loses the file of an input that is not there.
  document.getElementById("file-input")?.remove();
  const input = document.createElement("input");
  input.id = "file-input";
  input.type = "file";
  input.accept = accept;
  input.multiple = multiple;
  input.hidden = true;
  input.onchange = () => {
    if (input.files?.length) chosen([...input.files]);
  };
  document.body.append(input);
  input.click();
}
