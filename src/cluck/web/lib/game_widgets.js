// What every game shows in the same way: a player's name, pawn and badge, a clock, and the coach.
/** @import { Child, Props } from "./dom.js" */
/** @import { Mark } from "./game_interface.js" */
/** @import { Player } from "./protocol.js" */
/** @import { Clock, SeatInfo } from "protocol" */

import { art, icon } from "./art.js";
import { h } from "./dom.js";
import { games, lacks } from "./games.js";
import { hasText, list, t } from "./text.js";

/** A player with no name goes by their pawn. @param {Player} seat */
export const nameOf = (seat) => seat.name || t(`pawn.${seat.pawn}`);

/** "Ann, Ben and Cow". @param {Player[]} seats */
export const namesOf = (seats) => list(seats.map(nameOf));

/** A name in any script, cut short where it does not fit. @param {Player} seat */
export function name(seat) {
  const text = nameOf(seat);
  const vars = { "--letters": [...text].length };
  return h("bdi", { class: "name", translate: seat.name ? "no" : null, vars }, text);
}

/** @param {Player} seat @param {Props} props */
export function pawn(seat, props = {}) {
  return art(`pawns/${seat.pawn}`, { ...props, class: ["pawn", props.class] });
}

/** Give these `vars` to an element, and `--seat` is the player's colour, and `--seat-tint` a wash of it.
 * @param {Player} seat */
export function colours(seat) {
  return { "--seat": `var(--${seat.pawn})`, "--seat-tint": `var(--${seat.pawn}-tint)` };
}

/** Somebody's own program has no name of ours. @param {string} bot */
export const botName = (bot) => (hasText(`bot.${bot}`) ? t(`bot.${bot}`) : t("table.program"));

/** What everyone should know of a seat. @param {Player & Partial<SeatInfo>} seat */
export function marksOf(seat) {
  const { signal, bot } = seat;
  /** @type {Mark[]} */
  const found = [];
  if (bot) found.push({ icon: "bot", text: t("table.mark.bot", { level: botName(bot) }) });
  const isOnNetwork = !lacks("devices") && (!bot || bot === "program");
  if (isOnNetwork && signal && signal !== "unknown") {
    found.push({ icon: signal === "away" ? "away" : `signal_${signal}`, text: t(`table.signal.${signal}`) });
  }
  if (seat.weakened) found.push({ icon: "warning", text: t("table.mark.weakened") });
  if (seat.stand_in) found.push({ icon: "bot", text: t("table.mark.stand_in") });
  for (const game of Object.values(games)) {
    if (game.marks) found.push(...game.marks(seat));
  }
  return found;
}

/** Those marks as small pictures. @param {Player & Partial<SeatInfo>} seat */
export function marks(seat) {
  const found = marksOf(seat);
  const allIsWell = found.every((mark) => mark.icon === "signal_good");
  const pictures = found.map((mark) =>
    h("span", { class: `mark-${mark.icon}`, title: mark.text }, icon(mark.icon, mark.text)),
  );
  return h("span", { class: ["marks", allIsWell && "all-well"] }, pictures);
}

/** A player: pawn, name and marks, then whatever the game adds.
 * @param {Player & Partial<SeatInfo>} seat @param {{active?: boolean, mine?: boolean, fitted?: true} & Props} props
 *   `fitted` makes the room for the name a container.
 * @param {Child[]} children */
export function badge(seat, { active, mine, fitted, ...props } = {}, ...children) {
  const classes = [
    "badge",
    active && "active",
    mine && "mine",
    seat.signal === "away" && "away",
    marksOf(seat).length > 2 && "many-marks",
    props.class,
  ];
  const you = mine && h("span", { class: "sr-only" }, t("table.you"));
  const text = h("span", { class: "badge-text", container: fitted }, name(seat), you, marks(seat));
  return h("div", { ...props, class: classes, vars: colours(seat) }, pawn(seat), text, children);
}

/** Time running out. It keeps its place when there is no clock.
 * @param {Clock | null | undefined} clock @param {string} moment A new one starts the bar afresh.
 * @param {number} delay How long it waits before it runs. */
export function clockBar(clock, moment, delay = 0) {
  if (!clock) return h("div", { class: "clock idle", "aria-hidden": true });
  const shrink = (/** @type {Element} */ element) => {
    const frames = { transform: [`scaleX(${clock.left_ms / clock.total_ms})`, "scaleX(0)"] };
    element.animate(frames, { duration: clock.left_ms, delay, fill: "both" });
  };
  const bar = h("div", { key: `${moment} ${clock.left_ms} ${delay}`, ref: shrink });
  return h("div", { class: "clock", "aria-hidden": true }, bar);
}

/** Mama Chicken's speech bubble. The table's page reads a lesson's `coach` out. @param {Child[]} words */
export const coach = (...words) => h("div", { class: "coach" }, art("props/mama"), h("p", {}, words));
