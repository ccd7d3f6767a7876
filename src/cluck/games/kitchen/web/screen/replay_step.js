// The screen of a finished game, a step at a time.

import { logPanel } from "../story/log.js";
import { narrate } from "../story/narration.js";
/** @import { ReplayStep } from "../../../../web/lib/game_interface.js" */
/** @import { Event, View } from "./types.js" */
import { drawBoard, stateAtRest } from "./house_in_play.js";
import { layout } from "./layout.js";
import { scoreboard } from "./scoreboard.js";

/** One step of a finished game, with everyone's card face up. @param {ReplayStep} replay */
export function drawStep({ steps, at, ...setup }) {
  /** @type {{view: View, events: Event[]}} */
  const { view, events } = steps[at];
  /** @type {Event[]} */
  const logged = steps.slice(0, at + 1).flatMap((step) => step.events);
  const state = stateAtRest(view, logged);
  const words = events.flatMap((event) => narrate(event, setup)).map(({ text }) => text);
  return layout(
    { class: "replayed", tabindex: 0 },
    scoreboard(state, view, setup, { cards: true }),
    drawBoard(state, view, setup, { caption: words.join(" ") }),
    logPanel(logged, state, setup),
  );
}
