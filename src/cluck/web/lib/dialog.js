// Modal dialogs. Each is drawn again whenever the page is, and several may be open, one on another.
/** @import { Child } from "./dom.js" */
import { button, iconButton } from "./controls.js";
import { draw, h } from "./dom.js";
import { showModal } from "./modal.js";
import { t } from "./text.js";

/** Each open dialog and what draws it, the lowest first. @type {Map<HTMLElement, () => void>} */
const openDialogs = new Map();
/** A dialog silences all that is outside it, so these go with the one on top. */
const liveRegions = document.querySelectorAll("#toast, [aria-live]");

const topmost = () => [...openDialogs.keys()].pop() ?? document.body;

/** Draw the open dialogs again: the table, the language or a dialog's own state has changed. */
export function refreshDialogs() {
  for (const refresh of openDialogs.values()) refresh();
}

export function closeDialogs() {
  for (const dialog of [...openDialogs.keys()].reverse()) dialog.dispatchEvent(new Event("close"));
}

export function closeTopDialog() {
  topmost().dispatchEvent(new Event("close"));
}

export const countDialogs = () => openDialogs.size;

/** While this is true, keys belong to the dialog and not to the game. */
export const dialogIsOpen = () => openDialogs.size > 0;

/** @param {() => string} title @param {(close: () => void) => Child} body @param {() => void} [onclose] */
export function openDialog(title, body, onclose) {
  const dialog = /** @type {HTMLElement} */ (document.createElement("dialog"));
  const close = () => {
    if (!openDialogs.delete(dialog)) return;
    hide();
    topmost().append(...liveRegions);
    dialog.remove();
    onclose?.();
    dispatchEvent(new Event("dialogchange"));
  };
  const refresh = () => {
    dialog.setAttribute("aria-label", title());
    const closeButton = iconButton("close", t("table.close"), close);
    draw(
      dialog,
      h("div", { class: "dialog-top" }, h("h2", {}, title()), closeButton),
      h("div", { class: "dialog-body stack" }, body(close)),
    );
  };
  dialog.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === dialog;
    if (isOnBackdrop) close();
  });
  dialog.addEventListener("close", close);
  openDialogs.set(dialog, refresh);
  refresh();
  document.body.append(dialog);
  dialog.append(...liveRegions);
  const hide = showModal(dialog);
  dispatchEvent(new Event("dialogchange"));
  return { close, refresh };
}

/** Ask before doing what cannot be undone.
 * @param {string} question @param {{icon: string, label: string, onclick: () => unknown}} yes
 * @param {(string | false)[]} consequences */
export function confirmThen(question, yes, ...consequences) {
  const warning = consequences.filter(Boolean).join(" ");
  const confirm = () => {
    dialog.close();
    yes.onclick();
  };
  const dialog = openDialog(
    () => question,
    (close) => [
      warning && h("p", {}, warning),
      h(
        "div",
        { class: "pair" },
        button({ ...yes, kind: "danger", onclick: confirm }),
        button({ icon: "close", label: t("table.cancel"), onclick: close }),
      ),
    ],
  );
}
