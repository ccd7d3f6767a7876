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

/** @param {unknown} value @returns {value is Data} */
const isListOrTable = (value) => typeof value === "object" && value !== null;

/** Whatever the order of their keys. @param {unknown} one @param {unknown} other @returns {boolean} */
export function same(one, other) {
  if (!isListOrTable(one) || !isListOrTable(other)) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]));
}
