// The way to what testers said, which is fetched only when it is wanted.
import { load } from "../../lib/loading.js";

/** A playtest's file says what it is within so many bytes. */
const SEARCHED_BYTES = 1000;

/** A `handout` is what testers are given, and a `game` is what they send back, or a record.
 * @param {File} file @returns {Promise<"handout" | "game" | undefined>} */
export async function playtestKindOf(file) {
  const start = await file.slice(0, SEARCHED_BYTES).text();
  // UTF-16 has a zero beside each letter.
  const text = start.replaceAll("\0", "");
  if (!/^\ufffd*\s*\{\s*"/.test(text)) return undefined;
  return text.includes('"cluck playtest handout"') ? "handout" : "game";
}

/** @param {File[]} [files] They are opened at once. */
export async function showResults(files) {
  const { openResults } = await load(import("./results.js"));
  openResults(files);
}
