/** @import { Player } from "../lib/wire.js" */
/** @import { Event } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { nameOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";

/** What happened, in words. A draw is secret and a new turn is plain, so they have none.
 * @param {Event} event @param {Player[]} seats */
export function describe(event, seats) {
  if (event.type === "reshuffled") return t("kitchen.log.reshuffled");
  const name = nameOf(seats[event.seat]);
  switch (event.type) {
    case "redrew":
      return t("kitchen.log.redrew", { name });
    case "moved": {
      const values = { name, die: event.die, room: t(`room.${event.room}`) };
      return t(event.egg ? "kitchen.log.lapped" : "kitchen.log.moved", values);
    }
    case "swapped":
      return t("kitchen.log.swapped", { name, other: nameOf(seats[event.other]) });
    case "showed":
      return t(event.discarded ? "kitchen.log.showed_and_drew" : "kitchen.log.showed", { name });
    case "accused": {
      const values = { name: nameOf(seats[event.by]), other: name };
      if (event.chicken) return t(event.lost ? "kitchen.log.caught" : "kitchen.log.caught_no_egg", values);
      return t(event.lost ? "kitchen.log.mistaken" : "kitchen.log.mistaken_no_egg", values);
    }
    case "declined":
      return t(`kitchen.log.declined.${event.phase}`, { name });
    case "won":
      return t("kitchen.log.won", { name });
  }
  return "";
}

/** @param {Event} event */
export function pictureOf(event) {
  if (event.type === "moved") return art(`die/${event.die}`);
  if (event.type === "showed") return art("props/chicken");
  if (event.type === "accused") return art(event.chicken ? "props/chicken" : "props/not_chicken");
  if (event.type === "won") return art("props/trophy");
  if (event.type === "swapped") return icon("swap");
  return icon(event.type === "declined" ? "carry_on" : "redraw");
}

/** @param {Event[]} events @param {Player[]} seats */
export const logPanel = (events, seats) =>
  h(
    "section",
    { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title") },
    log(events, seats),
  );

/** The turns so far, the latest first. @param {Event[]} events @param {Player[]} seats */
export function log(events, seats) {
  /** @type {{by?: number, key: number, events: Event[]}[]} */
  const turns = [{ key: 0, events: [] }];
  for (const event of events) {
    if (event.type === "turn_began") turns.unshift({ key: event.number, events: [] });
    else if (event.type !== "dealt") {
      turns[0].events.push(event);
      if ("seat" in event) turns[0].by ??= "by" in event ? event.by : event.seat;
    }
  }
  const entries = turns
    .filter((turn) => turn.events.length)
    .map(({ by, key, events }) =>
      h(
        "li",
        { key },
        by !== undefined && pawn(seats[by]),
        events.map((event) => h("p", {}, pictureOf(event), h("span", {}, describe(event, seats)))),
      ),
    );
  return entries.length
    ? h("ol", { class: "kitchen-log plain" }, entries)
    : h("p", {}, h("small", {}, t("kitchen.log.empty")));
}
