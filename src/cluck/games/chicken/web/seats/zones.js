// One device for several players: each has a zone at its edge, and a column of the keyboard.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { ScreenState, View } from "../screen/types.js" */

import { h } from "../../../../web/lib/dom.js";
import { colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { figure } from "../cards/cast.js";
import { countButtons, seatButtons, slapArea, slapLabel } from "../controls/buttons.js";
import { drawYard } from "../yard/yard.js";
import { drawSeat, rolesOf, SEAT } from "./seats.js";

export const styles = styleSheets(import.meta.url, "./shared_device.css", "./zones.css");

/** Each column has a key to slap, the letter above it and the digit above that. They stay together on French and
 * German keyboards too. */
const KEY_COLUMNS = ["AQ1", "SW2", "DE3", "FR4", "GT5", "JU7", "KI8", "LO9"];
/** Clockwise, the way that the Head Farmer's turn goes round. */
const EDGES = ["bottom", "left", "top", "right"];
/** By the number of players, the edge at which each of them sits. @type {Record<number, string[]>} */
const SEATING = {
  2: ["bottom", "top"],
  3: ["bottom", "bottom", "top"],
  4: ["bottom", "bottom", "top", "top"],
  5: ["bottom", "bottom", "left", "top", "top"],
  6: ["bottom", "bottom", "left", "top", "top", "right"],
  7: ["bottom", "bottom", "left", "left", "top", "top", "right"],
  8: ["bottom", "bottom", "left", "left", "top", "top", "right", "right"],
};

/** Of a zone as its player sees it, whichever way it is turned. @type {Queries} */
const ZONE = { flat: (width, height) => width / height >= 2.8, tight: (width) => width <= 22 };
/** @type {Queries} */
const PAD = {
  ...SEAT,
  compact: (width) => width <= 30,
  deep: (width, height) => height >= 6.5 && width / height <= 3,
};

/** @param {ScreenState} state */
const edgesOf = ({ play }) => SEATING[play.views.length];

/** Whether there are zones only at the top and the bottom. @param {ScreenState} state */
export const isTwoSided = (state) => !edgesOf(state).includes("left");

/** The players' columns are spread over the whole keyboard. @param {number} index @param {number} players */
function keysOf(index, players) {
  const column = Math.round((index * (KEY_COLUMNS.length - 1)) / (players - 1));
  const [slap, above, digit] = KEY_COLUMNS[column];
  return { slap, quack: above, challenge: above, pass: digit, wait: digit, turn: digit };
}

/** @param {ScreenState} state @param {View} view @param {number} index */
function zone(state, view, index) {
  const seat = view.seat ?? 0;
  const player = state.seats[seat];
  const name = nameOf(player);
  const keys = keysOf(index, state.play.views.length);
  const maySlap = !view.sitting_out?.includes(seat);
  const hasSlapped = state.stage === "turning" && state.hands.has(seat);

  const pad = h(
    "div",
    { class: ["ck-pad", hasSlapped && "struck", view.help && "helped"], container: PAD },
    drawSeat(state, seat),
    view.help && drawYard(state.cast, view.help, { number: view.number }),
    h("div", { class: "ck-slap-sign", "aria-hidden": true }, maySlap && slapLabel(keys)),
  );
  const buttons = h("div", { class: "ck-buttons" }, seatButtons(state, view, keys));
  const mat = h("div", { class: ["ck-mat", seat === rolesOf(state).active && "active"] }, pad, buttons);
  const slap = slapArea(state, view, keys, `${t("chicken.do.slap")} ${name}`);
  return h(
    "div",
    {
      key: seat,
      class: "ck-zone",
      container: true,
      role: "group",
      "aria-label": name,
      vars: colours(player),
    },
    h("div", { container: ZONE }, slap, mat),
  );
}

/** @param {ScreenState} state */
export function drawZones(state) {
  const edges = edgesOf(state);
  const zones = state.play.views.map((view, index) => zone(state, view, index));
  return EDGES.map((edge) => {
    const here = zones.filter((_, index) => edges[index] === edge);
    return here.length > 0 && h("div", { class: ["ck-edge", edge] }, here);
  });
}

/** A zone is too small for the number pad. So it takes the centre, turned like the slapper's zone.
 * @param {ScreenState} state @param {View} view */
export function facingNumberPad(state, view) {
  const player = state.seats[view.seat ?? 0];
  const edge = edgesOf(state)[state.play.views.indexOf(view)];
  return h(
    "div",
    { key: "numbers", class: ["ck-keypad", edge], container: true, vars: colours(player) },
    h(
      "div",
      { container: true },
      h("p", {}, pawn(player), h("b", {}, t("chicken.how_many")), state.top && figure(state.top)),
      countButtons(state, view),
    ),
  );
}
