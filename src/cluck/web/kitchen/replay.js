/** @import { ReplayStep } from "../kit/screen.js" */
/** @import { Event, View } from "./wire.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";
import { present, sceneOf, scoreboard, stage } from "./scene.js";
import { called, log, tell } from "./story.js";

/** One step of a finished game, with everyone's card face up. @param {ReplayStep} replay */
export function drawStep({ steps, at, seats }) {
  /** @type {{view: View, events: Event[]}} */
  const { view, events } = steps[at];
  /** @type {Event[]} */
  const told = steps.slice(0, at + 1).flatMap((step) => step.events);
  const scene = sceneOf(view);
  for (const event of told) present(scene, event, () => seats);
  const words = events.map((event) => tell(event, seats)).filter(Boolean);
  if (at)
    scene.caption = () => words.join(" ") || t("kitchen.waiting.roll", { name: called(seats[view.turn]) });
  return h(
    "div",
    { class: "kitchen replayed" },
    scoreboard(scene, view, seats, { cards: true }),
    stage(scene, view.board, seats),
    h(
      "section",
      { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title") },
      log(told, seats),
    ),
  );
}
