// Turns fingers, mice, keys and screen readers into presses of the buttons that have a `data-action`.
// Clicks alone will not do: browsers make none while several fingers are down.

import { dialogIsOpen } from "../../../../web/lib/dialog.js";
import { isStrayKey } from "../../../../web/lib/tap_guard.js";

/** A click this soon after a finger was lifted comes from that same press. */
const SAME_PRESS_MS = 500;

/** The button at or around the target, if it is on offer. @param {EventTarget | null} target */
function offered(target) {
  const button = target instanceof Element && target.closest("[data-action]:not([aria-disabled=true])");
  return button instanceof HTMLElement ? button : null;
}

/** Letters go by what is printed on the key, and digits by its place: some keyboards shift them.
 * @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (key === "-" && !code.startsWith("Digit")) return key;
  return code.replace(/^(Key|Digit|Numpad)/, "");
}

/**
 * @typedef {(button: HTMLElement, event: Event) => void} Press
 * @typedef {(key: string) => boolean} Claim Hears a key that no button has, and may keep it from the browser.
 */

/** A button with `data-swift` fires on the way down, and one with `data-key` on that key too. Gives a function
 * that stops listening.
 * @param {HTMLElement} root @param {Press} press @param {Claim} [claim] */
export function listen(root, press, claim) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  listenToPointers(root, press, options);
  listenToKeys(root, press, claim, options);
  return () => listening.abort();
}

/** @param {HTMLElement} root @param {Press} press @param {AddEventListenerOptions} options */
function listenToPointers(root, press, options) {
  /** A press counts only if its button was on offer, with the same meaning, when the finger came down.
   * @type {Map<number, {button: HTMLElement, meaning?: string}>} */
  const held = new Map();
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event */
  function down(event) {
    held.delete(event.pointerId);
    const button = event.button === 0 && offered(event.target);
    if (!button) return;
    if ("swift" in button.dataset) press(button, event);
    else held.set(event.pointerId, { button, meaning: button.dataset.meaning });
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const button = offered(document.elementFromPoint(event.clientX, event.clientY));
    const aim = held.get(event.pointerId);
    held.delete(event.pointerId);
    liftedAt = performance.now();
    if (button && button === aim?.button && button.dataset.meaning === aim.meaning) press(button, event);
  }

  /** Only a click that no pointer has made: from a key, or a screen reader. @param {MouseEvent} event */
  function click(event) {
    const button = offered(event.target);
    const fromPointer = event.detail !== 0 && performance.now() - liftedAt <= SAME_PRESS_MS;
    if (button && !fromPointer) press(button, event);
  }

  /** A long press on a button opens no menu. @param {MouseEvent} event */
  function contextMenu(event) {
    if (offered(event.target)) event.preventDefault();
  }

  root.addEventListener("pointerdown", down, options);
  root.addEventListener("pointerup", up, options);
  root.addEventListener("click", click, options);
  root.addEventListener("contextmenu", contextMenu, options);
}

/** @param {HTMLElement} root @param {Press} press @param {Claim | undefined} claim
 * @param {AddEventListenerOptions} options */
function listenToKeys(root, press, claim, options) {
  let keptSpace = false;

  /** @param {KeyboardEvent} event */
  function down(event) {
    if (dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const control = root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    const button = offered(control);
    const meant = !event.repeat && !isStrayKey(key, control, event);
    if (button && meant) press(button, event);

    const isHeldEnter = event.repeat && key === "Enter";
    const keptFromBrowser = Boolean(button || claim?.(key) || isHeldEnter);
    if (keptFromBrowser) event.preventDefault();
    if (key === "Space") keptSpace = keptFromBrowser;
  }

  /** Firefox clicks the focused button when the space bar comes up, whatever became of its way down.
   * @param {KeyboardEvent} event */
  function up(event) {
    if (event.code === "Space" && keptSpace) event.preventDefault();
  }

  window.addEventListener("keydown", down, options);
  window.addEventListener("keyup", up, options);
}

/** Focus the element marked `data-focus`, unless the player is busy elsewhere. @param {HTMLElement} root */
export function refocus(root) {
  const { activeElement, body } = document;
  const idle = activeElement === body || root.contains(activeElement) || activeElement?.matches("h1, main");
  if (!idle || dialogIsOpen()) return;
  const next = root.querySelector("[data-focus]") ?? root.querySelector("h2");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
