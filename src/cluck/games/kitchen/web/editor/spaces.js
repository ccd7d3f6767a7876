// Changes to a board, which is a list of rooms with the Front Hall first. Each gives a new list.
/** @import { Limit } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */

/** @param {string[]} board @param {string} room */
export const countOf = (board, room) => board.filter((each) => each === room).length;

/** @param {string[]} board @param {number} space @param {string} room */
export const inserted = (board, space, room) => [...board.slice(0, space), room, ...board.slice(space)];

/** @param {string[]} board @param {number} space */
export const removed = (board, space) => [...board.slice(0, space), ...board.slice(space + 1)];

/** @param {string[]} board @param {number} space @param {string} room */
export const painted = (board, space, room) => inserted(removed(board, space), space, room);

/** @param {string[]} board @param {number} from @param {number} to */
export const moved = (board, from, to) => inserted(removed(board, from), to, board[from]);

/** @param {Data} room */
const doesNothing = ({ exposed, accusation, pass_eggs, start, land, rules }) =>
  !exposed && !accusation && !pass_eggs && !start.effects.length && !land.effects.length && !rules.length;

/** What a new space is: a room where nothing happens, if there is one. @param {Data} book @param {string} [except] */
export function blankRoom({ rooms, board }, except) {
  const ids = Object.keys(rooms).filter((id) => id !== board[0] && id !== except);
  return ids.find((id) => doesNothing(rooms[id])) ?? ids[0];
}

/** The longest way from the Front Hall or one of these rooms to the next. @param {string[]} board @param {string} room */
function widestGap(board, room) {
  let widest = { start: 0, length: 0 };
  let start = 0;
  for (let space = 1; space <= board.length; space++) {
    if (space < board.length && board[space] !== room) continue;
    if (space - start > widest.length) widest = { start, length: space - start };
    start = space;
  }
  return widest;
}

/** It goes as far as can be from the others and from the Front Hall. On a full board it takes another's place.
 * @param {string[]} board @param {string} room @param {Limit} limit */
export function withOneMore(board, room, limit) {
  const { start, length } = widestGap(board, room);
  if (board.length >= limit.max) return painted(board, start + Math.floor(length / 2), room);
  return inserted(board, start + Math.ceil(length / 2), room);
}

/** On a board that cannot be smaller, it leaves a blank. @param {Data} book @param {string} room @param {Limit} limit */
export function withOneFewer(book, room, limit) {
  const space = book.board.lastIndexOf(room);
  if (book.board.length > limit.min) return removed(book.board, space);
  return painted(book.board, space, blankRoom(book, room));
}
