/** The start of a file's name. Only a title's words go into it, as it may be 255 bytes long.
 * @param {string} title @param {string} fallback For a title with no words. */
export function fileStem(title, fallback) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? fallback;
  return `cluck-${[...words.toLowerCase()].slice(0, 50).join("")}`;
}
