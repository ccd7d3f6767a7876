// Remembers what has been fetched, so that nothing is asked for twice.

/** @type {Map<unknown, Promise<any>>} */
const results = new Map();

/** Fetch something once, however many ask for it. A failure is forgotten, so that it can be tried again.
 * @template T @param {unknown} key Such as its address. @param {() => Promise<T>} get @returns {Promise<T>} */
export function once(key, get) {
  const result = results.get(key) ?? get();
  results.set(key, result);
  result.catch(() => results.delete(key));
  return result;
}
