// What this device remembers. Where storage is blocked or full, it lasts as long as the page.

/** @type {Map<string, any>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    const value = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`cluck.1.${name}`) ?? "null");
    return value != null && (fallback === null || typeof value === typeof fallback) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  unsaved.delete(name);
  try {
    if (value === null) localStorage.removeItem(`cluck.1.${name}`);
    else localStorage.setItem(`cluck.1.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
