// The way to "Ask for a game", whose panel is at the very end of the workbench: from the house, and from the report.
import { button } from "../../../../web/lib/controls.js";
import { closeDialogs } from "../../../../web/lib/dialog.js";
import { t } from "../../../../web/lib/text.js";

/** @param {() => unknown} [uncover] It clears whatever hides the panel. */
export function wishButton(uncover) {
  function onclick() {
    closeDialogs();
    uncover?.();
    /** @type {HTMLElement | null} */
    const heading = document.querySelector(".wish h2");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "start" });
  }
  return button({ icon: "lab", label: t("wish.title"), onclick });
}
