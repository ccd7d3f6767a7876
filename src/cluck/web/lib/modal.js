// Safari has <dialog> only from 15.4. Before that it is a plain element, and this does the browser's part.
/* eslint-disable tscompat/tscompat -- it is used only where it exists */

/** Show a dialog that is in the page, over all else.
 * It hears "close" when the user backs out of it. @param {HTMLElement} dialog
 * @returns {() => void} Hides it, and gives the focus back. */
export function showModal(dialog) {
  if (window.HTMLDialogElement && dialog instanceof HTMLDialogElement) {
    dialog.showModal();
    return () => dialog.close();
  }
  const close = () => dialog.dispatchEvent(new Event("close"));
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const backdrop = document.createElement("div");
  backdrop.className = "modal-backdrop";
  backdrop.onclick = close;
  const listening = new AbortController();
  const { signal } = listening;
  const isOnTop = () => dialog.matches(":last-of-type");
  const focusInside = () => dialog.querySelector("button")?.focus();
  const closeOnEscape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape" && isOnTop()) close();
  };
  const keepFocus = () => {
    if (isOnTop() && !dialog.contains(document.activeElement)) focusInside();
  };
  dialog.before(backdrop);
  dialog.setAttribute("open", "");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  addEventListener("keydown", closeOnEscape, { signal });
  addEventListener("focusin", keepFocus, { signal });
  focusInside();
  return () => {
    listening.abort();
    backdrop.remove();
    dialog.remove();
    opener?.focus();
  };
}
