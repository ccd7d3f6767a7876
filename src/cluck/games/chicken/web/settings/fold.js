// A group of settings that is out of the way until it is opened.
/** @import { Child } from "../../../../web/lib/dom.js" */
import { icon } from "../../../../web/lib/art.js";
import { openDialog } from "../../../../web/lib/dialog.js";
import { h } from "../../../../web/lib/dom.js";

/** Each fold as it was last drawn, by its picture, for its dialog to follow.
 * @type {Map<string, {title: string, body: Child}>} */
const latest = new Map();

/** A TV has no room to unfold it, and opens a dialog.
 * @param {string} picture @param {string} title @param {string | number} state @param {Child[]} body */
export function fold(picture, title, state, ...body) {
  const heading = [icon(picture), h("b", { class: "grow" }, title), h("small", {}, state)];
  if (!document.documentElement.classList.contains("tv")) {
    return h("details", {}, h("summary", {}, heading, icon("down")), h("div", { class: "stack" }, body));
  }
  latest.set(picture, { title, body });
  const onclick = () =>
    openDialog(
      () => latest.get(picture)?.title ?? "",
      () => h("div", { class: "stack" }, latest.get(picture)?.body),
    );
  return h("button", { type: "button", class: "button ck-fold", onclick }, heading);
}
