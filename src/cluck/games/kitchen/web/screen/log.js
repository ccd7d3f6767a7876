/** @import { BoardState } from "./board.js" */
/** @import { Line } from "./narration.js" */
/** @import { Cast, Event } from "./types.js" */
import { h } from "../../../../web/lib/dom.js";
import { pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { narrate } from "./narration.js";

/** @param {Event[]} events @param {BoardState} state @param {Cast} cast */
export const logPanel = (events, state, cast) =>
  h(
    "section",
    { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title") },
    log(events, state, cast),
  );

/** A new card from the table is no part of anyone's turn. @param {Event} event @param {Event} [before] */
const beginsEntry = (event, before) =>
  ["turn_began", "turn_missed", "new_card"].includes(event.type) || before?.type === "new_card";

/** The table tells a returning page only so much of an endless game. The first turn may begin unannounced.
 * @param {Event[]} events */
function isCut(events) {
  const first = events.find((event) => event.type === "turn_began");
  return first !== undefined && first.number > 2;
}

/** The turns so far, the latest first, and no further than the house has got.
 * @param {Event[]} events @param {BoardState} state @param {Cast} cast */
export function log(events, state, cast) {
  /** @type {{by?: number, key: number, lines: Line[]}[]} */
  const turns = [{ key: -1, lines: [] }];
  for (const [key, event] of events.entries()) {
    if (beginsEntry(event, events[key - 1])) turns.unshift({ key, lines: [] });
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
  /** @param {string} words */
  const note = (words) => h("p", {}, h("small", {}, words));
  if (!entries.length) return note(t("kitchen.log.empty"));
  return [h("ol", { class: "kitchen-log plain" }, entries), isCut(events) && note(t("kitchen.log.cut"))];
}
