// What has happened so far, turn by turn.

/** @import { BoardState } from "../screen/house_in_play.js" */
/** @import { Line } from "./narration.js" */
/** @import { Setup, Event } from "../screen/types.js" */
import { h } from "../../../../web/lib/dom.js";
import { pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { narrate } from "./narration.js";

/** @param {Event[]} events @param {BoardState} state @param {Setup} setup @param {() => void} [onscroll] */
export const logPanel = (events, state, setup, onscroll) =>
  h(
    "section",
    { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title"), onscroll },
    log(events, state, setup),
  );

/** A new card from the table is no part of anyone's turn. @param {Event} event @param {Event} [before] */
const beginsEntry = (event, before) =>
  ["turn_began", "turn_missed", "new_card"].includes(event.type) || before?.type === "new_card";

/** A returning page lacks a long game's start, until it has fetched that. The first turn may begin unannounced.
 * @param {Event[]} events */
function isCut(events) {
  const first = events.find((event) => event.type === "turn_began");
  return first !== undefined && first.number > 2;
}

/** @typedef {{key: number, seat?: number, lines: Line[]}} Entry */

/** An entry for each turn that has anything to tell, no further than the house has got.
 * @param {Event[]} events @param {BoardState} state @param {Setup} setup */
function entriesOf(events, state, setup) {
  /** @type {Entry[]} */
  const entries = [{ key: -1, lines: [] }];
  for (const [at, event] of events.entries()) {
    if (beginsEntry(event, events[at - 1])) entries.push({ key: at, lines: [] });
    const entry = entries[entries.length - 1];
    const lines = narrate(event, setup);
    entry.lines.push(...(event === state.event ? lines.slice(0, state.told) : lines));
    if (lines.length && entry.seat === undefined) entry.seat = actorOf(event);
  }
  return entries.filter((entry) => entry.lines.length);
}

/** @param {Event} event */
function actorOf(event) {
  if (event.type === "accused" || event.type === "accusing") return event.by;
  return "seat" in event ? event.seat : undefined;
}

/** The latest turn comes first. @param {Event[]} events @param {BoardState} state @param {Setup} setup */
export function log(events, state, setup) {
  /** @param {string} words */
  const note = (words) => h("p", {}, h("small", {}, words));
  const entries = entriesOf(events, state, setup).reverse();
  if (!entries.length) return note(t("kitchen.log.empty"));
  const items = entries.map(({ key, seat, lines }) =>
    h(
      "li",
      { key },
      seat !== undefined && pawn(setup.seats[seat]),
      lines.map(({ picture, text }) => h("p", {}, picture, h("span", {}, text))),
    ),
  );
  return [h("ol", { class: "kitchen-log plain" }, items), isCut(events) && note(t("kitchen.log.cut"))];
}
