/** @import { ReplayStep } from "../lib/game_interface.js" */
/** @import { Event, View } from "./types.js" */

import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { drawBoard, frame, scoreboard, showEvent, stateOf } from "./board.js";
import { describe, logPanel } from "./log.js";

/** One step of a finished game, with everyone's card face up. @param {ReplayStep} replay */
export function drawStep({ steps, at, seats }) {
  /** @type {{view: View, events: Event[]}} */
  const { view, events } = steps[at];
  /** @type {Event[]} */
  const logged = steps.slice(0, at + 1).flatMap((step) => step.events);
  const state = stateOf(view);
  for (const event of logged) showEvent(state, event, () => seats);
  const words = events.map((event) => describe(event, seats)).filter(Boolean);
  if (at)
    state.caption = () => words.join(" ") || t("kitchen.waiting.roll", { name: nameOf(seats[view.turn]) });
  return frame(
    h(
      "div",
      { class: "kitchen replayed" },
      scoreboard(state, view, seats, { cards: true }),
      drawBoard(state, view.board, seats),
      logPanel(logged, seats),
    ),
  );
}
