// Telling apart two things of one name: "Badger night", and "Badger night (2)".

/** @param {string} name */
export const withoutNumber = (name) => name.replace(/ \(\d+\)$/, "");

/** The name, with a number if it is taken. @param {string} name @param {string[]} taken
 * @param {number} [longest] In characters. */
export function freeName(name, taken, longest = Infinity) {
  const letters = [...withoutNumber(name)];
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    const suffix = ` (${number})`;
    free = letters.slice(0, longest - suffix.length).join("") + suffix;
  }
  return free;
}
