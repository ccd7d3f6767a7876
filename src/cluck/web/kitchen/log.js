/** @import { BoardState } from "./board.js" */
/** @import { Line } from "./narration.js" */
/** @import { Cast, Event } from "./types.js" */
import { h } from "../lib/dom.js";
import { pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { narrate } from "./narration.js";

/** @param {Event[]} events @param {BoardState} state @param {Cast} cast */
export const logPanel = (events, state, cast) =>
  h(
    "section",
    { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title") },
    log(events, state, cast),
  );

/** The turns so far, the latest first, and no further than the house has got.
 * @param {Event[]} events @param {BoardState} state @param {Cast} cast */
export function log(events, state, cast) {
  /** @type {{by?: number, key: number, lines: Line[]}[]} */
  const turns = [{ key: -1, lines: [] }];
  for (const [key, event] of events.entries()) {
    if (event.type === "turn_began" || event.type === "turn_missed") turns.unshift({ key, lines: [] });
    const lines = narrate(event, cast);
    turns[0].lines.push(...(event === state.event ? lines.slice(0, state.told) : lines));
    if (lines.length && "seat" in event) turns[0].by ??= "by" in event ? event.by : event.seat;
  }
  const entries = turns
    .filter((turn) => turn.lines.length)
    .map(({ by, key, lines }) =>
      h(
        "li",
        { key },
        by !== undefined && pawn(cast.seats[by]),
        lines.map(({ picture, text }) => h("p", {}, picture, h("span", {}, text))),
      ),
    );
  return entries.length
    ? h("ol", { class: "kitchen-log plain" }, entries)
    : h("p", {}, h("small", {}, t("kitchen.log.empty")));
}
