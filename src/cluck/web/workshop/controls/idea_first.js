// A rule idea shows its own parts first, or on a phone they would be several screens down.
/** @import { Child } from "../../lib/dom.js" */
/** @import { Editor } from "./editor.js" */
import { entry } from "../plain_data.js";

/** @param {string[]} first @param {string[]} all */
const startingWith = (first, all) => [...new Set([...first, ...all])];

/** @param {Editor} editor
 * @param {Record<string, Child>} sections In their usual order, each under the rulebook's key that it changes.
 * @param {string[]} ruleKeys Those of them that can hold an idea, the most telling first. */
export function sectionsWithIdeaFirst({ idea }, sections, ruleKeys) {
  const own = ruleKeys.filter((key) => key in idea);
  return startingWith(own, Object.keys(sections)).map((key) => sections[key]);
}

/** The ids of a table's things. @param {Editor} editor @param {string} table */
export function idsWithIdeaFirst({ book, idea }, table) {
  const ids = Object.keys(book[table]);
  const own = ids.filter((id) => entry(idea[table], id));
  return startingWith(own, ids);
}
