// A design as a URL's fragment: `#board=1&rooms=blrk…&eggs=5&redraw=0`. `board` is the format's version,
// and `rooms` has a letter for each space after the Front Hall. The rooms come before the settings so that
// a link that has been cut short is refused, and not read as a shorter board.

/** @import { Design } from "./draft.js" */
import { EGGS } from "../kitchen/house_rules.js";
import { SPACES } from "./draft.js";

const VERSION = 1;
/** @type {Record<string, string>} */
const ROOMS = { k: "kitchen", b: "bathroom", l: "living_room", r: "roll_again", h: "hallway" };

/** @param {Design} design */
export function toFragment({ board, eggs_to_win, bathroom_redraw }) {
  const rooms = board.slice(1).map((room) => Object.keys(ROOMS).find((letter) => ROOMS[letter] === room));
  return `#board=${VERSION}&rooms=${rooms.join("")}&eggs=${eggs_to_win}&redraw=${Number(bathroom_redraw)}`;
}

/** @param {string} fragment @returns {Design | "newer" | "damaged"} */
export function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [version, eggs_to_win] = [Number(fields.get("board")), Number(fields.get("eggs"))];
  if (version > VERSION) return "newer";
  const board = ["front_hall", ...[...(fields.get("rooms") ?? "")].map((letter) => ROOMS[letter])];
  const redraw = fields.get("redraw");
  const whole =
    version === VERSION &&
    board.every(Boolean) &&
    within(board.length, SPACES) &&
    within(eggs_to_win, EGGS) &&
    (redraw === "0" || redraw === "1");
  return whole ? { board, eggs_to_win, bathroom_redraw: redraw === "1" } : "damaged";
}

/** @param {number} value @param {{min: number, max: number}} range */
const within = (value, { min, max }) => Number.isInteger(value) && value >= min && value <= max;
