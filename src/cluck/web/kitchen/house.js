/** @import { Queries } from "../lib/containers.js" */
/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Box, FloorPlan } from "./floor_plan.js" */
import { art } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { floorPlan } from "./floor_plan.js";

const ARROW = "M1 3.6h3.5V1L9.3 5 4.5 9V6.4H1z";

/** @type {Queries} */
const GARDEN = { low: (width, height) => height <= 19 && width >= height };

/** CSS variables that put an element of class `house-box` on the plan. @param {Box} box */
export const place = ({ x, y, w, h }) => ({ "--x": x, "--y": y, "--w": w, "--h": h });

/** The Front Hall is space 0, so a space's number is also how far it is from there.
 * @param {string[]} board @param {number} at */
export const spaceName = (board, at) =>
  at ? t("kitchen.space", { room: t(`room.${board[at]}`), number: at }) : t(`room.${board[at]}`);

/**
 * A board as a house, as large as its garden allows.
 * @param {string[]} board
 * @param {{space?: (at: number) => Child, inside?: (plan: FloorPlan) => Child, occupied?: number[]} & Props} parts
 *   What goes in each space, what goes over the plan, and which spaces have a pawn.
 */
export function house(board, { space, inside, occupied = [], ...props } = {}) {
  const plan = floorPlan(board.length);
  const door = plan.spaces[0];
  const rooms = plan.spaces.map((box, at) =>
    h(
      "li",
      {
        class: [
          "house-box house-space",
          `from-${box.entry}`,
          `to-${box.exit}`,
          occupied.includes(at) && "occupied",
        ],
        vars: place(box),
      },
      box.w > 1 && art(`rooms/${board[at]}`, { class: "house-wall", preserveAspectRatio: "none" }),
      art(`rooms/${board[at]}`, { class: "house-room" }),
      h("svg", { class: "house-arrow", viewBox: "0 0 10 10", "aria-hidden": true }, h("path", { d: ARROW })),
      space ? space(at) : h("span", { class: "sr-only" }, spaceName(board, at)),
    ),
  );
  return h(
    "div",
    {
      ...props,
      class: ["house-garden", props.class],
      container: GARDEN,
      vars: { "--cols": plan.cols, "--rows": plan.rows },
    },
    h(
      "div",
      { class: ["house", plan.middle.w * plan.middle.h < (plan.cols - 2) * (plan.rows - 2) && "folded"] },
      art("props/roof", { class: "house-roof" }),
      h("div", { class: "house-box house-step", vars: place(door) }, art("props/mama")),
      h("ol", { class: "plain", "aria-label": t("kitchen.house") }, rooms),
      inside?.(plan),
    ),
  );
}
