// One device for several players: each has a zone at its edge, and a column of the keyboard.

import { h } from "../../../../web/lib/dom.js";
import { colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { ScreenState, View } from "./types.js" */
import { styleSheets } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { countButtons, seatButtons, slapArea, slapLabel } from "./buttons.js";
import { figure } from "./cast.js";
import { drawSeat, rolesOf, SEAT } from "./seats.js";
import { drawYard, times } from "./yard.js";

export const styles = styleSheets(import.meta.url, "./shared_device.css", "./zones.css");

/** These stay together on French and German keyboards too. */
const COLUMNS = ["AQ1", "SW2", "DE3", "FR4", "GT5", "JU7", "KI8", "LO9"];
/** Clockwise, the way that the Head Farmer's turn goes round. */
const EDGES = ["bottom", "left", "top", "right"];
/** How many zones each edge has, from two players up. */
const SEATING = ["1010", "2010", "2020", "2120", "2121", "2221", "2222"];

/** Of a zone as its player sees it, whichever way it is turned. @type {Queries} */
const ZONE = { flat: (width, height) => width / height >= 2.8, tight: (width) => width <= 22 };
/** @type {Queries} */
const PAD = {
  ...SEAT,
  compact: (width) => width <= 30,
  deep: (width, height) => height >= 6.5 && width / height <= 3,
};

/** The edge at which each of this device's players sits. @param {ScreenState} state */
const edgesOf = ({ play }) =>
  EDGES.flatMap((edge, index) => times(Number(SEATING[play.views.length - 2][index]), () => edge));

/** Whether there are zones only at the top and the bottom. @param {ScreenState} state */
export const isTwoSided = (state) => !edgesOf(state).includes("left");

/** @param {ScreenState} state @param {View} view @param {number} index */
function zone(state, view, index) {
  const seat = view.seat ?? 0;
  const player = state.seats[seat];
  const [slap, above, digit] = COLUMNS[Math.round((index * 7) / (state.play.views.length - 1))];
  const keys = { slap, quack: above, challenge: above, pass: digit, wait: digit, turn: digit };
  const name = nameOf(player);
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
    h(
      "div",
      { container: ZONE },
      slapArea(state, view, keys, `${t("chicken.do.slap")} ${name}`),
      h(
        "div",
        { class: ["ck-mat", seat === rolesOf(state).active && "active"] },
        h(
          "div",
          {
            class: [
              "ck-pad",
              state.stage === "turning" && state.hands.has(seat) && "struck",
              view.help && "helped",
            ],
            container: PAD,
          },
          drawSeat(state, seat),
          view.help && drawYard(state.cast, view.help, { number: view.number }),
          h("div", { class: "ck-slap-sign", "aria-hidden": true }, slapLabel(keys)),
        ),
        h("div", { class: "ck-buttons" }, seatButtons(state, view, keys)),
      ),
    ),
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

/** A zone is too small for the number pad. They take the centre, turned like the slapper's zone.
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
