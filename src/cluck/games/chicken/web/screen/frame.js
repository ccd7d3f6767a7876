// The frame that the game, its replays and the trainer are all drawn in.
//
// A game that is played against the clock cannot scroll. So where enlarged text leaves the screen too
// little room, it is scaled back as far as it must be, and never below the usual size.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child, Props } from "../../../../web/lib/dom.js" */

import { h } from "../../../../web/lib/dom.js";

const USUAL_REM_PX = 16;

/** The least room that each layout needs, in rem. */
const UPRIGHT = { width: 20, height: 31 };
const SIDEWAYS = { width: 35, height: 16 };
const SIDEWAYS_SHARED = { width: 35, height: 27 };

/** @param {number} width @param {number} height */
const isWide = (width, height) => width / height >= 5 / 4;

/** @type {Queries} */
const SCREEN = {
  short: (_, height) => height <= 40,
  slim: (width) => width <= 34,
  landscape: (width, height) => width >= height,
  wide: isWide,
  "wide-low": (width, height) => isWide(width, height) && height <= 26,
  "wide-tall": (width, height) => isWide(width, height) && height > 26,
};
/** @type {Queries} */
const CENTRE = { low: (_, height) => height <= 11 };

/** The outermost element, which fills its parent. @param {Props} props @param {Child[]} children */
export const frame = (props, ...children) =>
  h("div", { ...props, container: SCREEN, ref: keepFitted }, ...children);

/** The grid inside it: seats, heading, clock, centre and buttons. @param {Child[]} children */
export const tableGrid = (...children) => h("div", { class: "ck-table", container: true }, ...children);

/** @param {string} headline @param {Child} line @param {boolean} [coached] Whether the line is Mama Chicken's. */
export const heading = (headline, line, coached) =>
  h("div", { class: ["ck-heading", coached && "coached"] }, h("h2", { tabindex: -1 }, headline), line);

/** @param {Child} content */
export const centre = (content) => h("div", { class: "ck-centre", container: CENTRE }, content);

/** @param {HTMLElement} screen */
function keepFitted(screen) {
  const observer = new ResizeObserver(([entry]) => fit(screen, entry.contentRect));
  observer.observe(/** @type {Element} */ (screen.parentElement));
}

/** @param {HTMLElement} screen @param {DOMRectReadOnly} room */
function fit(screen, room) {
  const layouts = [UPRIGHT, screen.matches(".shared") ? SIDEWAYS_SHARED : SIDEWAYS];
  const remsThatFit = layouts.map(({ width, height }) => Math.min(room.width / width, room.height / height));
  const largestRem = Math.max(USUAL_REM_PX, ...remsThatFit);
  const chosenRem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  screen.style.setProperty("--scale", String(Math.min(1, largestRem / chosenRem)));
}
