// An event in words and pictures, from what it says has changed.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Change, Event, Setup } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { dice } from "./dice.js";
import { cardPicture } from "./secret_card.js";

/** One sentence, and the changes that it tells of. @typedef {{text: string, picture: Child, changes: Change[]}} Line */

/** @param {string} text @param {string} drawing @param {Change[]} changes @returns {Line} */
const line = (text, drawing, changes = []) => ({ text, picture: art(drawing), changes });

/** @param {Event[]} events */
export function seatsWithNewCards(events) {
  /** @type {Change[]} */
  const changes = events.flatMap((event) => ("changes" in event ? event.changes : []));
  return changes.filter(({ type }) => type === "discarded").map(({ seat }) => seat);
}

/** The eggs that a change gives this seat. @param {Change | undefined} change @param {number} seat */
const gain = (change, seat) => (change?.type === "eggs" && change.seat === seat ? change.n : 0);

/** Whether the same eggs leave one player and reach another. @param {Change} [one] @param {Change} [other] */
export const changeHands = (one, other) =>
  one?.type === "eggs" && other?.type === "eggs" && one.n === -other.n && one.seat !== other.seat;

/** A draw is secret and a new turn is plain, so they have no lines.
 * @param {Event} event @param {Setup} setup @returns {Line[]} */
export function narrate(event, setup) {
  if (event.type === "dealt" || event.type === "turn_began") return [];
  if (event.type === "reshuffled") return [line(t("kitchen.log.reshuffled"), "icons/shuffle")];
  const name = nameOf(setup.seats[event.seat]);
  switch (event.type) {
    case "moved":
      return [roll(event, name, setup)];
    case "used":
      return roomUsed(event, name, setup);
    case "accused":
      return accusation(event, setup);
    case "declined":
      return [line(t(`kitchen.log.declined.${whatWasDeclined(event, setup)}`, { name }), "icons/carry_on")];
    case "turn_missed":
      return [line(t("kitchen.log.missed", { name }), "icons/wait")];
    case "new_card":
      return [line(t("kitchen.log.new_card", { name }), "icons/redraw")];
    case "won":
      return [line(t("kitchen.log.won", { name }), "props/trophy")];
  }
}

/** A printed room's texts go by its first effect. @param {Event & {type: "declined"}} event @param {Setup} setup */
function whatWasDeclined({ room }, { description }) {
  if (!room) return "accuse";
  if (description.things.rooms[room].changed) return "rule";
  return description.rulebook.rooms[room].land.effects[0].do;
}

/** @param {Event & {type: "moved"}} event @param {string} name @param {Setup} setup @returns {Line} */
function roll(event, name, { description }) {
  const { changes, start } = event;
  const { board, dice: sides } = description.rulebook;
  const room = description.things.rooms[event.room].name;
  let text = t("kitchen.log.moved", { name, die: event.dice.join(" + "), room });
  const count = changes.reduce((sum, { n }) => sum + n, 0);
  if (count) {
    // Mama Chicken stands at the first space.
    const allFromMama = changes.every(({ after = 0 }) => (start + after) % board.length === 0);
    const eggs = t(allFromMama ? "kitchen.log.from_mama" : "kitchen.log.on_the_way", { count });
    text = `${text} ${eggs}`;
  }
  return { text, picture: dice(sides, event.dice), changes };
}

/** A variant's own room is named in the first line.
 * @param {Event & {type: "used"}} event @param {string} name @param {Setup} setup @returns {Line[]} */
function roomUsed(event, name, setup) {
  const room = setup.description.things.rooms[event.room];
  const lines = linesOf(event.changes, setup);
  if (!lines.length) lines.push(line(t("kitchen.log.nothing", { name }), "icons/carry_on"));
  if (room.changed && !event.resumed) {
    lines[0].text = t("kitchen.in_room", { room: room.name, text: lines[0].text });
    lines[0].picture = picture(room, { frame: "room" });
  }
  return lines;
}

/** The usual outcomes have a sentence each. The accused's new card goes without saying.
 * @param {Event & {type: "accused"}} event @param {Setup} setup @returns {Line[]} */
function accusation(event, setup) {
  const [shown, ...rest] = event.changes;
  const outcome = rest.filter(({ type }) => type !== "discarded");
  const names = { name: nameOf(setup.seats[event.by]), other: nameOf(setup.seats[event.seat]) };
  const drawing = cardPicture(event.chicken);
  const usual = usualOutcome(event, outcome, setup);
  if (usual) return [line(t(`kitchen.log.accused.${usual}`, names), drawing, [shown, ...outcome])];
  const verdict = event.chicken ? "right" : "wrong";
  return [line(t(`kitchen.log.accused.${verdict}`, names), drawing, [shown]), ...linesOf(outcome, setup)];
}

/** Which of the printed game's outcomes it is, if any.
 * @param {Event & {type: "accused"}} event @param {Change[]} outcome @param {Setup} setup */
function usualOutcome({ by, seat, chicken }, outcome, { description }) {
  const [first, second] = outcome;
  if (chicken) {
    if (gain(first, by) !== 1) return null;
    if (outcome.length === 1) return "caught_no_egg";
    return outcome.length === 2 && gain(second, seat) === -1 ? "caught" : null;
  }
  if (outcome.length === 0) return description.things.accusation.wrong.changed ? null : "mistaken_no_egg";
  return outcome.length === 1 && gain(first, by) === -1 ? "mistaken" : null;
}

/** @param {Change[]} changes @param {Setup} setup @returns {Line[]} */
function linesOf(changes, setup) {
  const lines = [];
  let told = 0;
  while (told < changes.length) {
    const next = firstLine(changes.slice(told), setup);
    lines.push(next);
    told += next.changes.length;
  }
  return lines;
}

/** The line for the first change, with any that belong to it.
 * @param {Change[]} changes @param {Setup} setup @returns {Line} */
function firstLine([change, next, third], { seats }) {
  const { seat } = change;
  const name = nameOf(seats[seat]);
  const other = nameOf(seats[next?.seat ?? seat]);
  switch (change.type) {
    case "eggs": {
      const count = Math.abs(change.n);
      if (changeHands(change, next)) {
        const names = change.n > 0 ? { name, other } : { name: other, other: name };
        return line(t("kitchen.log.got_from", { ...names, count }), "props/egg", [change, next]);
      }
      const key = change.n > 0 ? "kitchen.log.gained" : "kitchen.log.lost";
      return line(t(key, { name, count }), "props/egg", [change]);
    }
    case "shown": {
      const drawing = cardPicture(change.chicken);
      if (!change.chicken) return line(t("kitchen.log.shown.black", { name }), drawing, [change]);
      const forAnEgg = gain(next, seat) === 1 && !changeHands(next, third);
      if (!forAnEgg) return line(t("kitchen.log.shown.red", { name }), drawing, [change]);
      const drew = third?.type === "discarded" && third.seat === seat;
      if (drew) return line(t("kitchen.log.showed_and_drew", { name }), drawing, [change, next, third]);
      return line(t("kitchen.log.showed", { name }), drawing, [change, next]);
    }
    case "discarded":
      return line(t("kitchen.log.redrew", { name }), "icons/redraw", [change]);
    case "placed": {
      const { steps } = change;
      if (!steps) return line(t("kitchen.log.swapped", { name, other }), "icons/swap", [change, next]);
      if (steps > 0) return line(t("kitchen.log.forward", { name, count: steps }), "icons/next", [change]);
      return line(t("kitchen.log.back", { name, count: -steps }), "icons/previous", [change]);
    }
    case "will_miss_turn":
      return line(t("kitchen.log.will_miss", { name }), "icons/wait", [change]);
  }
}
