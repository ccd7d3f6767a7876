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

/** Remember the data as it is. What this gives puts it back in place, so that whoever holds a part of it still does.
 * @param {Data} data @returns {() => void} */
export function checkpoint(data) {
  const entries = Object.entries(data);
  const parts = Object.values(data).filter(isListOrTable).map(checkpoint);
  return () => {
    for (const key of Object.keys(data)) delete data[key];
    if (Array.isArray(data)) data.length = 0;
    for (const [key, value] of entries) data[key] = value;
    for (const restore of parts) restore();
  };
}

/** Whatever the order of their keys. @param {unknown} one @param {unknown} other @returns {boolean} */
export function same(one, other) {
  if (!isListOrTable(one) || !isListOrTable(other)) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]));
}
