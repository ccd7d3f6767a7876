// What this device remembers. Where storage is blocked or full, it lasts as long as the page.

/** The number is the format's version: a name never changes its meaning or its type under it. */
const PREFIX = "cluck.1.";

/** What could not be stored. @type {Map<string, any>} */
const unsaved = new Map();

/** The `fallback` also stands in for a value of another type than its own.
 * @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    const value = unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    if (value == null) return fallback;
    const hasRightType = fallback === null || typeof value === typeof fallback;
    return hasRightType ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  unsaved.delete(name);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
    dispatchEvent(new Event("unsaved"));
  }
}

/** The name of everything that is remembered. */
export function rememberedNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked.
  }
  return [...names];
}

/** Whether all that is remembered will outlast the page. */
export const isAllSaved = () => unsaved.size === 0;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
