// Copying and comparing plain data, such as a variant or a rulebook.

/** @typedef {Record<string, any>} Data A rulebook, a variant, or a part of one. */

/** A table's entry. An id may be any word, even `constructor`.
 * @template T @param {Record<string, T> | undefined} table @param {string} id */
export function entry(table, id) {
  if (!table || !Object.keys(table).includes(id)) return undefined;
  return table[id];
}

/** @template T @param {T} data @returns {T} */
export const copy = (data) => JSON.parse(JSON.stringify(data));

/** @param {unknown} value */
function withSortedKeys(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(entries);
}

/** The same text for the same data, whatever the order of its keys. @param {unknown} data */
export const fingerprint = (data) => JSON.stringify(data, (_, value) => withSortedKeys(value));

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => fingerprint(one) === fingerprint(other);
