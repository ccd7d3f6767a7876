// Turns fingers, mice, keys and screen readers into presses of the buttons that have a `data-action`.
// Clicks alone will not do: browsers make none while several fingers are down.

import { dialogIsOpen } from "../../../../web/lib/dialog.js";
import { isStrayKey } from "../../../../web/lib/tap_guard.js";

/** @param {EventTarget | null} target */
function offered(target) {
  const button = target instanceof Element && target.closest("[data-action]:not([aria-disabled=true])");
  return button instanceof HTMLElement ? button : null;
}

/** Letters go by what is printed on the key, and digits by its place: some keyboards shift them.
 * @param {KeyboardEvent} event */
const keyOf = ({ key, code }) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit|Numpad)/, "");

/** A button with `data-swift` fires on the way down, and one with `data-key` on that key too.
 * @param {HTMLElement} root
 * @param {(button: HTMLElement, event: Event) => void} press
 * @param {(key: string) => boolean} [claim] Hears every other key, and may keep it from the browser. */
export function listen(root, press, claim) {
  const listening = new AbortController();
  /** @type {<K extends keyof WindowEventMap>(on: EventTarget, type: K, handle: (event: WindowEventMap[K]) => void) => void} */
  const on = (target, type, handle) =>
    target.addEventListener(type, /** @type {EventListener} */ (handle), { signal: listening.signal });
  /** A press counts only if its button was on offer, with the same meaning, when the finger came down.
   * @type {Map<number, {button: HTMLElement, meaning?: string}>} */
  const held = new Map();
  let lifted = -Infinity;
  let spaceKept = false;

  on(root, "pointerdown", (event) => {
    const button = event.button === 0 && offered(event.target);
    held.delete(event.pointerId);
    if (button && "swift" in button.dataset) press(button, event);
    else if (button) held.set(event.pointerId, { button, meaning: button.dataset.meaning });
  });
  on(root, "pointerup", (event) => {
    const button = offered(document.elementFromPoint(event.clientX, event.clientY));
    const aim = held.get(event.pointerId);
    lifted = performance.now();
    if (button && button === aim?.button && button.dataset.meaning === aim.meaning) press(button, event);
    held.delete(event.pointerId);
  });
  on(root, "click", (event) => {
    const button = offered(event.target);
    if (button && (event.detail === 0 || performance.now() - lifted > 500)) press(button, event);
  });
  on(root, "contextmenu", (event) => offered(event.target) && event.preventDefault());
  on(window, "keydown", (event) => {
    if (dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const control = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    const button = offered(control);
    const meant = !event.repeat && !isStrayKey(key, control, event);
    if (button && meant) press(button, event);
    const kept = Boolean(button || claim?.(key) || (event.repeat && key === "Enter"));
    if (kept) event.preventDefault();
    if (key === "Space") spaceKept = kept;
  });
  // Firefox clicks the focused button when the space bar comes up, whatever became of its way down.
  on(window, "keyup", (event) => event.code === "Space" && spaceKept && event.preventDefault());
  return () => listening.abort();
}

/** Focus the element marked `data-focus`, unless the player is busy elsewhere. @param {HTMLElement} root */
export function refocus(root) {
  const { activeElement, body } = document;
  const idle = activeElement === body || root.contains(activeElement) || activeElement?.matches("h1, main");
  const next = root.querySelector("[data-focus]") ?? root.querySelector("h2");
  if (idle && !dialogIsOpen() && next instanceof HTMLElement) next.focus({ preventScroll: true });
}
