// Buttons that each put one value in a list, or take it out.
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { h } from "../../../../web/lib/dom.js";

/** For the list `owner[key]`. @param {Editor} editor @param {Data} owner @param {string} key @param {string} title
 * @param {{value: string, label: string, picture?: Child}[]} choices */
export function someOf(editor, owner, key, title, choices) {
  /** @type {string[]} */
  const chosen = owner[key];
  const buttons = choices.map(({ value, label, picture }) => {
    const isOn = chosen.includes(value);
    const next = isOn ? chosen.filter((other) => other !== value) : [...chosen, value];
    const onclick = () => editor.set(owner, key, next);
    return h("button", { type: "button", "aria-pressed": isOn, onclick }, picture, h("span", {}, label));
  });
  const classes = ["ed-cards", !choices[0].picture && "ed-letters"];
  return [h("h3", {}, title), h("div", { class: classes, role: "group", "aria-label": title }, buttons)];
}
