// A condition has many spellings in a variant. The controls work on a list of tests, and write the shortest spelling.
// A condition that is not edited keeps its own.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Effect } from "./offers.js" */
import { same } from "../../../../web/workshop/plain_data.js";
import { conditionOffers, exists } from "./offers.js";

/** A word is a `key` alone. `card` and `room` have `ids`, of which any will do. A count has a `number`, which is its
 * bounds or a word.
 * @typedef {{key: string, ids?: string[], number?: any, isOfThem?: boolean}} Test */

/** For a `pick`, in place of a condition. */
export const ANYONE = "anyone";
const SOME = { at_least: 1 };

/** @param {unknown} written @returns {any[]} */
const listOf = (written) => [written ?? []].flat();

/** @param {Editor} editor @param {string} word @returns {Test} */
function readWord(editor, word) {
  const { words } = conditionOffers(editor);
  const isColour = words.some(({ id, table }) => id === word && !table);
  if (isColour || exists(editor, "cards", word)) return { key: "card", ids: [word] };
  if (words.some(({ key, id }) => key === word && !id)) return { key: word };
  if (exists(editor, "tokens", word)) return { key: word, number: SOME };
  return { key: "room", ids: [word] };
}

/** @param {Editor} editor @param {string} key @param {any} value @returns {Test[]} */
function readKey(editor, key, value) {
  if (key === "them") return readTests(editor, value).map((test) => ({ ...test, isOfThem: true }));
  if (key === "card" || key === "room") return [{ key, ids: listOf(value) }];
  if (typeof value === "string") return [{ key, number: value }];
  const given = Object.entries(value).filter(([, bound]) => bound !== null);
  return [{ key, number: Object.fromEntries(given) }];
}

/** @param {Editor} editor @param {unknown} written @returns {Test[]} */
export function readTests(editor, written) {
  return listOf(written).flatMap((entry) => {
    if (typeof entry === "string") return [readWord(editor, entry)];
    return Object.entries(entry).flatMap(([key, value]) => readKey(editor, key, value));
  });
}

/** In a `pick` or a `to`, a word alone means a room before it means anything else.
 * @param {Editor} editor @param {unknown} written @returns {Test[]} */
function readRoomFirst(editor, written) {
  const isRoom = typeof written === "string" && exists(editor, "rooms", written);
  return isRoom ? [{ key: "room", ids: [written] }] : readTests(editor, written);
}

/** @param {Editor} editor @param {unknown} pick */
export const readPick = (editor, pick) => (pick === ANYONE ? [] : readRoomFirst(editor, pick));

/** Whether an effect's `who` or `to` is one of the two players. @param {unknown} written */
export const isOnePlayer = (written) => written === "me" || written === "them";

/** @param {Editor} editor @param {Effect} effect */
export const readGroup = (editor, { who }) =>
  isOnePlayer(who) || who === "everyone" ? [] : readTests(editor, who);

/** @param {Editor} editor @param {Effect} effect */
export const readPlace = (editor, { to }) => (isOnePlayer(to) ? [] : readRoomFirst(editor, to));

/** @param {Editor} editor @param {Test} test */
function writeTest(editor, { key, ids, number }) {
  if (ids) {
    if (ids.length > 1) return { [key]: ids };
    const meansSomethingElse = key === "room" && conditionOffers(editor).taken.includes(ids[0]);
    return meansSomethingElse ? { room: ids[0] } : ids[0];
  }
  const isSomeToken = exists(editor, "tokens", key) && same(number, SOME);
  return !number || isSomeToken ? key : { [key]: number };
}

/** @param {Editor} editor @param {Test[]} tests @param {unknown} ifNone @returns {unknown} */
export function writeTests(editor, tests, ifNone) {
  /** @type {unknown[]} */
  const entries = tests.filter((test) => !test.isOfThem).map((test) => writeTest(editor, test));
  const theirs = tests.filter((test) => test.isOfThem).map((test) => ({ ...test, isOfThem: false }));
  // A file may have several entries for them, each with as many tests as a condition can have.
  while (theirs.length) {
    entries.push({ them: writeTests(editor, theirs.splice(0, editor.limits.tests.max), null) });
  }
  if (!entries.length) return ifNone;
  const [first] = entries;
  const passesForRoom =
    typeof first === "string" && tests[0].key !== "room" && exists(editor, "rooms", first);
  return entries.length > 1 || passesForRoom ? entries : first;
}
