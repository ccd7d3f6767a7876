// An event in words and pictures, from what it says has changed.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Cast, Change, Event } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { dice } from "./dice.js";
import { cardPicture } from "./secret_card.js";

/** One sentence, and the changes that it tells of. @typedef {{text: string, picture: Child, changes: Change[]}} Line */

/** @param {Event} event @returns {Change[]} */
export const changesOf = (event) => ("changes" in event && event.changes) || [];

/** The seats that get a new card. @param {Event[]} events */
export const redrawn = (events) =>
  events.flatMap(changesOf).flatMap(({ type, seat }) => (type === "discarded" ? seat : []));

/** The eggs that a change gives this seat. @param {Change | undefined} change @param {number} seat */
const gain = (change, seat) => (change?.type === "eggs" && change.seat === seat ? change.n : 0);

/** Whether the same eggs leave one player and reach another. @param {Change} [one] @param {Change} [other] */
export const changeHands = (one, other) =>
  one?.type === "eggs" && other?.type === "eggs" && one.n === -other.n && one.seat !== other.seat;

/** A draw is secret and a new turn is plain, so they have none. @param {Event} event @param {Cast} cast @returns {Line[]} */
export function narrate(event, cast) {
  /** @type {(text: string, drawing: string) => Line[]} */
  const only = (text, drawing) => [{ text, picture: art(drawing), changes: [] }];
  if (event.type === "dealt" || event.type === "turn_began") return [];
  if (event.type === "reshuffled") return only(t("kitchen.log.reshuffled"), "icons/shuffle");
  const name = nameOf(cast.seats[event.seat]);
  switch (event.type) {
    case "moved":
      return [roll(event, name, cast)];
    case "accused":
      return accusation(event, cast);
    case "turn_missed":
      return only(t("kitchen.log.missed", { name }), "icons/wait");
    case "new_card":
      return only(t("kitchen.log.new_card", { name }), "icons/redraw");
    case "won":
      return only(t("kitchen.log.won", { name }), "props/trophy");
    case "declined": {
      const room = cast.description.things.rooms[event.room ?? ""];
      const rule = cast.description.rulebook.rooms[event.room ?? ""]?.land;
      const what = !room ? "accuse" : room.changed ? "rule" : rule.effects[0].do;
      return only(t(`kitchen.log.declined.${what}`, { name }), "icons/carry_on");
    }
  }
  const room = cast.description.things.rooms[event.room ?? ""];
  const changes = changesOf(event);
  const [first, ...rest] = changes.length
    ? linesOf(changes, cast)
    : only(t("kitchen.log.nothing", { name }), "icons/carry_on");
  if (!room.changed || event.resumed) return [first, ...rest];
  const text = t("kitchen.in_room", { room: room.name, text: first.text });
  return [{ ...first, text, picture: picture(room, { frame: "room" }) }, ...rest];
}

/** @param {Event & {type: "moved"}} event @param {string} name @param {Cast} cast @returns {Line} */
function roll({ dice: values = [], changes = [], start, room }, name, { description }) {
  const { board, dice: sides } = description.rulebook;
  const count = changes.reduce((sum, { n }) => sum + n, 0);
  // Mama Chicken stands at the first space.
  const hers = changes.every(({ after = 0 }) => (start + after) % board.length === 0);
  const moved = t("kitchen.log.moved", {
    name,
    die: values.join(" + "),
    room: description.things.rooms[room].name,
  });
  const eggs = t(hers ? "kitchen.log.from_mama" : "kitchen.log.on_the_way", { count });
  return { text: count ? `${moved} ${eggs}` : moved, picture: dice(sides, values), changes };
}

/** The usual outcomes have a sentence each. The accused's new card goes without saying.
 * @param {Event & {type: "accused"}} event @param {Cast} cast @returns {Line[]} */
function accusation(event, cast) {
  const { by, seat, chicken } = event;
  const changes = changesOf(event);
  const outcome = changes.slice(1).filter(({ type }) => type !== "discarded");
  const [one, other] = outcome;
  const usual = chicken
    ? gain(one, by) === 1 &&
      (other ? outcome.length === 2 && gain(other, seat) === -1 && "caught" : "caught_no_egg")
    : one
      ? !other && gain(one, by) === -1 && "mistaken"
      : !cast.description.things.accusation.wrong.changed && "mistaken_no_egg";
  const names = { name: nameOf(cast.seats[by]), other: nameOf(cast.seats[seat]) };
  const text = t(`kitchen.log.accused.${usual || (chicken ? "right" : "wrong")}`, names);
  const verdict = { text, picture: art(cardPicture(chicken)), changes: changes.slice(0, 1) };
  return usual ? [{ ...verdict, changes: [changes[0], ...outcome] }] : [verdict, ...linesOf(outcome, cast)];
}

/** @param {Change[]} changes @param {Cast} cast @returns {Line[]} */
function linesOf(changes, cast) {
  if (!changes.length) return [];
  const [told, text, drawing] = sentence(changes, cast);
  const line = { text, picture: art(drawing), changes: changes.slice(0, told) };
  return [line, ...linesOf(changes.slice(told), cast)];
}

/** For the first change, with any that belong to it.
 * @param {Change[]} changes @param {Cast} cast @returns {[told: number, text: string, drawing: string]} */
function sentence([change, next, last], { seats }) {
  const { seat } = change;
  const [name, other] = [seat, next?.seat ?? seat].map((each) => nameOf(seats[each]));
  switch (change.type) {
    case "eggs": {
      const count = Math.abs(change.n);
      if (!changeHands(change, next))
        return [1, t(change.n > 0 ? "kitchen.log.gained" : "kitchen.log.lost", { name, count }), "props/egg"];
      const names = change.n > 0 ? { name, other } : { name: other, other: name };
      return [2, t("kitchen.log.got_from", { ...names, count }), "props/egg"];
    }
    case "shown": {
      const drawing = cardPicture(change.chicken);
      if (!change.chicken) return [1, t("kitchen.log.shown.black", { name }), drawing];
      if (gain(next, seat) !== 1 || changeHands(next, last))
        return [1, t("kitchen.log.shown.red", { name }), drawing];
      return last?.type === "discarded" && last.seat === seat
        ? [3, t("kitchen.log.showed_and_drew", { name }), drawing]
        : [2, t("kitchen.log.showed", { name }), drawing];
    }
    case "discarded":
      return [1, t("kitchen.log.redrew", { name }), "icons/redraw"];
    case "placed": {
      const { steps } = change;
      if (!steps) return [2, t("kitchen.log.swapped", { name, other }), "icons/swap"];
      const text = t(steps > 0 ? "kitchen.log.forward" : "kitchen.log.back", {
        name,
        count: Math.abs(steps),
      });
      return [1, text, steps > 0 ? "icons/next" : "icons/previous"];
    }
    case "will_miss_turn":
      return [1, t("kitchen.log.will_miss", { name }), "icons/wait"];
  }
}
