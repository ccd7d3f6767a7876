/** @import { ReplayStep } from "../../../../web/lib/game_interface.js" */
/** @import { Event, View } from "./types.js" */
import { drawBoard, stateOf } from "./board.js";
import { layout } from "./layout.js";
import { logPanel } from "./log.js";
import { narrate } from "./narration.js";
import { scoreboard } from "./scoreboard.js";

/** One step of a finished game, with everyone's card face up. @param {ReplayStep} replay */
export function drawStep({ steps, at, ...cast }) {
  /** @type {{view: View, events: Event[]}} */
  const { view, events } = steps[at];
  /** @type {Event[]} */
  const logged = steps.slice(0, at + 1).flatMap((step) => step.events);
  const state = stateOf(view, logged);
  const words = events.flatMap((event) => narrate(event, cast)).map(({ text }) => text);
  return layout(
    { class: "replayed", tabindex: 0 },
    scoreboard(state, view, cast, { cards: true }),
    drawBoard(state, view, cast, { caption: words.join(" ") }),
    logPanel(logged, state, cast),
  );
}
