// Changes to a board, which is a list of rooms with the Front Hall first.
/** @import { Data, Limit } from "../../../../web/workshop/controls/variant.js" */

/** @param {string[]} board @param {number} at @param {number} gone @param {string[]} added */
export const spliced = (board, at, gone, ...added) => [
  ...board.slice(0, at),
  ...added,
  ...board.slice(at + gone),
];

/** @param {string[]} board @param {number} from @param {number} to */
export const moved = (board, from, to) => spliced(spliced(board, from, 1), to, 0, board[from]);

/** What a new space is: a room where nothing happens, if there is one. @param {Data} book @param {string} [but] */
export function blankRoom({ rooms, board }, but) {
  const ids = Object.keys(rooms).filter((id) => id !== board[0] && id !== but);
  const plain = ids.find((id) => {
    const { exposed, pass_eggs, start, land } = rooms[id];
    return !(exposed || pass_eggs || start.effects.length || land.effects.length);
  });
  return plain ?? ids[0];
}

/** One more of a room, as far as can be from the others and from the Front Hall. On a full board it takes another's place.
 * @param {string[]} board @param {string} room @param {Limit} limit */
export function withSpace(board, room, limit) {
  const marks = [...board.keys()].filter((at) => !at || board[at] === room);
  const gaps = marks.map((at, index) => ({ at, length: (marks[index + 1] ?? board.length) - at }));
  const { at, length } = gaps.reduce((widest, gap) => (gap.length > widest.length ? gap : widest));
  const full = board.length >= limit.max;
  return spliced(board, at + Math[full ? "floor" : "ceil"](length / 2), Number(full), room);
}

/** One fewer. On a board that cannot be smaller, it leaves a blank. @param {Data} book @param {string} room @param {Limit} limit */
export function withoutSpace(book, room, limit) {
  const blank = book.board.length > limit.min ? [] : [blankRoom(book, room)];
  return spliced(book.board, book.board.lastIndexOf(room), 1, ...blank);
}
