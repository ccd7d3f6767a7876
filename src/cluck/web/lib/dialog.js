/** @import { Child } from "./dom.js" */
import { button, iconButton } from "./controls.js";
import { draw, h } from "./dom.js";
import { showModal } from "./modal.js";
import { t } from "./text.js";

/** @type {Map<HTMLElement, () => void>} */
const open = new Map();
/** A dialog silences all that is outside it, so these go with the one on top. */
const regions = document.querySelectorAll("#toast, [aria-live]");

const topmost = () => [...open.keys()].pop() ?? document.body;

/** Draw the open dialogs again: the table, the language or a dialog's own state has changed. */
export function refreshDialogs() {
  for (const refresh of open.values()) refresh();
}

export function closeDialogs() {
  for (const dialog of [...open.keys()].reverse()) dialog.dispatchEvent(new Event("close"));
}

/** While this is true, keys belong to the dialog and not to the game. */
export const dialogIsOpen = () => open.size > 0;

/** @param {() => string} title @param {(close: () => void) => Child} body @param {() => void} [onclose] */
export function openDialog(title, body, onclose) {
  const dialog = /** @type {HTMLElement} */ (document.createElement("dialog"));
  const close = () => {
    if (!open.delete(dialog)) return;
    hide();
    topmost().append(...regions);
    dialog.remove();
    onclose?.();
    dispatchEvent(new Event("dialogchange"));
  };
  const refresh = () => {
    dialog.setAttribute("aria-label", title());
    const shut = iconButton("close", t("table.close"), close);
    draw(
      dialog,
      h("div", { class: "dialog-top" }, h("h2", {}, title()), shut),
      h("div", { class: "dialog-body stack" }, body(close)),
    );
  };
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", close);
  open.set(dialog, refresh);
  refresh();
  document.body.append(dialog);
  dialog.append(...regions);
  const hide = showModal(dialog);
  dispatchEvent(new Event("dialogchange"));
  return { close, refresh };
}

/** Ask before doing what cannot be undone.
 * @param {string} question @param {{icon: string, label: string, onclick: () => unknown}} yes
 * @param {(string | false)[]} consequences */
export function confirmThen(question, yes, ...consequences) {
  openDialog(
    () => question,
    (close) => [
      consequences.some(Boolean) && h("p", {}, consequences.filter(Boolean).join(" ")),
      h(
        "div",
        { class: "pair" },
        button({ ...yes, kind: "danger", onclick: () => [close(), yes.onclick()] }),
        button({ icon: "close", label: t("table.cancel"), onclick: close }),
      ),
    ],
  );
}
