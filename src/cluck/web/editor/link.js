// A design as a URL's fragment: `#board=1&rooms=blrk…&eggs=5&redraw=0`. `board` is the format's version,
// and `rooms` has the initial of each printed room's id after the Front Hall. The rooms come before the settings
// so that a link that has been cut short is refused, and not read as a shorter board.

/** @import { Design } from "./draft.js" */
import { EGGS } from "../kitchen/house_rules.js";
import { SPACES } from "./draft.js";

const VERSION = 1;

/** @param {Design} design */
export function toFragment({ board, eggs_to_win, bathroom_redraw }) {
  const rooms = board.slice(1).map((room) => room[0]);
  return `#board=${VERSION}&rooms=${rooms.join("")}&eggs=${eggs_to_win}&redraw=${Number(bathroom_redraw)}`;
}

/** @param {string} fragment @param {string[]} printed The ids, from the Front Hall on.
 * @returns {Design | "newer" | "damaged"} */
export function fromFragment(fragment, [hall, ...rooms]) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [version, eggs_to_win] = [Number(fields.get("board")), Number(fields.get("eggs"))];
  if (version > VERSION) return "newer";
  const board = [
    hall,
    ...[...(fields.get("rooms") ?? "")].map((letter) => rooms.find((id) => id[0] === letter) ?? ""),
  ];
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
