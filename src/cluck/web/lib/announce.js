import { refusal } from "./text.js";

/** Tell a screen reader. Each message is a new element, so that two eggs in a row are both read out.
 * @param {string} text @param {{urgent?: boolean}} how An urgent one interrupts. */
export function announce(text, { urgent = false } = {}) {
  const region = live(urgent ? "urgent" : "announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > 8) region.firstChild?.remove();
}

/** Show and announce a passing message. @param {string} text */
export function toast(text) {
  const note = Object.assign(document.createElement("p"), { textContent: text });
  live("toast").replaceChildren(note);
  setTimeout(() => note.remove(), 5000);
}

/** Say why a request failed: for `catch`. @param {any} error */
export const complain = (error) => toast(refusal(error.code));

/** @param {string} id */
function live(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
