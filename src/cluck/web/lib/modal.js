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
  const backdrop = Object.assign(document.createElement("div"), {
    className: "modal-backdrop",
    onclick: close,
  });
  const listening = new AbortController();
  const { signal } = listening;
  const onTop = () => dialog.matches(":last-of-type");
  const enter = () => dialog.querySelector("button")?.focus();
  dialog.before(backdrop);
  dialog.setAttribute("open", "");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  addEventListener("keydown", (event) => event.key === "Escape" && onTop() && close(), { signal });
  addEventListener("focusin", () => onTop() && !dialog.contains(document.activeElement) && enter(), {
    signal,
  });
  enter();
  return () => {
    listening.abort();
    backdrop.remove();
    dialog.remove();
    opener?.focus();
  };
}
