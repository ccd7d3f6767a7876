// Telling the player something in passing: on screen, and through a screen reader.
import { refusal } from "./text.js";

const MOST_ANNOUNCEMENTS = 8;
const TOAST_MS = 5000;

/** Tell a screen reader. Each message is a new element, so that two eggs in a row are both read out.
 * @param {string} text @param {{urgent?: boolean}} how An urgent one interrupts. */
export function announce(text, { urgent = false } = {}) {
  const region = liveRegion(urgent ? "urgent" : "announcer");
  region.append(paragraph(text));
  if (region.children.length > MOST_ANNOUNCEMENTS) region.firstChild?.remove();
}

/** Take back an announcement that no longer holds. A screen reader can still come across old ones. @param {string} text */
export function withdraw(text) {
  for (const announcement of [...liveRegion("announcer").children]) {
    if (announcement.textContent === text) announcement.remove();
  }
}

/** Show and announce a passing message. @param {string} text */
export function toast(text) {
  const note = paragraph(text);
  liveRegion("toast").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Say why a request failed: for `catch`. @param {any} error */
export const complain = (error) => toast(refusal(error.code));

/** @param {string} text */
function paragraph(text) {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}

/** @param {string} id */
function liveRegion(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
