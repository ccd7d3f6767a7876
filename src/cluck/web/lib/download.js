// Handing the player a file.

/** A file's name may be only 255 bytes long. */
const LONGEST_STEM = 50;
/** By then the browser has read the file. */
const KEEP_MS = 60_000;

/** @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** The start of a file's name, made of a title's words.
 * @param {string} title @param {string} fallback For a title with no words. */
export function fileStem(title, fallback) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? fallback;
  const letters = [...words.toLowerCase()].slice(0, LONGEST_STEM);
  return `cluck-${letters.join("")}`;
}
