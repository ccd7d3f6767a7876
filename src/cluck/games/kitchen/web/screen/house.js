// A board drawn as a house, with no game going on in it. The lobby and the editor show it too.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child, Props } from "../../../../web/lib/dom.js" */
/** @import { Box, FloorPlan } from "./floor_plan.js" */
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { floorPlan } from "./floor_plan.js";

/** @typedef {Pick<import("../../../../web/lib/description.js").Description, "rulebook" | "things">} Description */

const ARROW = "M1 3.6h3.5V1L9.3 5 4.5 9V6.4H1z";

/** Rooms have their names where they are large enough. @type {Queries[]} */
const SHAPES_BY_COLUMNS = Array.from({ length: 9 }, (_, cols) => ({
  named: (width, height) => width / cols >= 6.8 && height / cols >= 3.6,
}));

/** CSS variables that put an element of class `house-box` on the plan. @param {Box} box */
export const place = ({ x, y, w, h }) => ({ "--x": x, "--y": y, "--w": w, "--h": h });

/** The Front Hall is space 0, so a space's number is also how far it is from there.
 * @param {string[]} board @param {number} at @param {Description} description */
export function spaceName(board, at, { things }) {
  const room = things.rooms[board[at]].name;
  return at ? t("kitchen.space", { room, number: at }) : room;
}

/**
 * A board as a house that fills its garden.
 * @param {string[]} board @param {Description} description
 * @param {{space?: (at: number) => Child, inside?: (plan: FloorPlan) => Child, attic?: Child,
 *   crowds?: number[]} & Props} parts
 *   What goes in each space, over the rooms and on the roof, and how many pawns stand on each space.
 */
export function house(board, description, { space, inside, attic, crowds = [], ...props } = {}) {
  const plan = floorPlan(board.length);
  const rooms = plan.spaces.map((box, at) => {
    const room = description.things.rooms[board[at]];
    const written = description.rulebook.rooms[board[at]];
    const { pass_eggs } = written;
    const exposed = written.exposed || Boolean(written.accusation);
    return h(
      "li",
      {
        class: [
          `house-box house-space from-${box.entry} to-${box.exit}`,
          exposed && "exposed",
          crowds[at] > 0 && "occupied",
          crowds[at] === 1 && "by-one",
        ],
        vars: place(box),
        title: t("kitchen.in_room", { room: room.name, text: room.text }),
      },
      picture(room, { frame: "room", class: "house-wall", preserveAspectRatio: "none" }),
      picture(room, { frame: "room", class: "house-room" }),
      h("b", { class: "house-name", dir: "auto", "aria-hidden": true }, room.name),
      exposed && art("icons/accuse", { class: "house-sign" }),
      room.changed &&
        pass_eggs > 0 &&
        h("span", { class: "house-eggs" }, Array(pass_eggs).fill(art("props/egg"))),
      h("svg", { class: "house-arrow", viewBox: "0 0 10 10", "aria-hidden": true }, h("path", { d: ARROW })),
      space ? space(at) : h("span", { class: "sr-only" }, spaceName(board, at, description)),
    );
  });
  return h(
    "div",
    { ...props, class: ["house-garden", props.class], vars: { "--cols": plan.cols, "--rows": plan.rows } },
    h("div", { class: "house-attic" }, art("props/roof", { preserveAspectRatio: "none" }), attic),
    h(
      "div",
      { class: "house", container: SHAPES_BY_COLUMNS[plan.cols] },
      h("div", { class: "house-box house-step", vars: place(plan.spaces[0]) }, art("props/mama")),
      plan.spare &&
        h("div", { class: "house-box house-nest", vars: place(plan.spare) }, art("props/hen_sitting")),
      h("ol", { class: "plain", "aria-label": t("kitchen.house") }, rooms),
      inside?.(plan),
    ),
  );
}
