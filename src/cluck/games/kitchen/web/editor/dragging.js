// Dragging a space of the house. A mouse picks it up at once. A finger has to hold it, or else it is scrolling the page.
import { vibrate } from "../../../../web/lib/sound.js";

/** How long a finger rests on a space to pick it up, and how far it may slip meanwhile. */
const HOLD_MS = 450;
const HOLD_PX = 10;

/** @typedef {object} DragListener
 * @property {() => void} lift
 * @property {(space: number) => void} hover The lifted space is over this one.
 * @property {() => void} release After a tap too.
 * @property {() => void} cancel */

/** @param {PointerEvent} down On a space. @param {boolean} movable @param {DragListener} listener */
export function followDrag(down, movable, listener) {
  const handle = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  let isLifted = false;
  let holdTimer = 0;

  function lift() {
    isLifted = movable;
    listener.lift();
  }

  function stop() {
    clearTimeout(holdTimer);
    listening.abort();
  }

  /** @param {PointerEvent} event */
  function onMove({ clientX, clientY }) {
    if (isLifted) {
      const under = document.elementFromPoint(clientX, clientY)?.closest(".editor-space");
      if (under) listener.hover(Number(under.getAttribute("data-at")));
    } else if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > HOLD_PX) {
      stop();
    }
  }

  function onUp() {
    stop();
    listener.release();
  }

  function onCancel() {
    stop();
    listener.cancel();
  }

  if (down.pointerType === "mouse") {
    lift();
  } else {
    holdTimer = setTimeout(() => {
      vibrate(20);
      lift();
    }, HOLD_MS);
  }
  const { signal } = listening;
  handle.setPointerCapture(down.pointerId);
  handle.addEventListener("pointermove", onMove, { signal });
  handle.addEventListener("pointerup", onUp, { signal });
  handle.addEventListener("pointercancel", onCancel, { signal });
}
