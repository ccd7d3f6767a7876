// The dialog that sends a file: by the device's share sheet where it has one, or else as a download.
import { toast } from "../lib/announce.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { t } from "../lib/text.js";

/** The file is made already, since a share sheet opens only straight after a tap.
 * @param {File} file Plain text. @param {string} about The key of the text that says what it is. */
export function openShareFile(file, about) {
  // Chromium shares only a few kinds of file, which it tells by their endings.
  const files = [new File([file], `${file.name}.txt`, { type: "text/plain" })];
  const canSend = "canShare" in navigator && navigator.canShare({ files });

  function download() {
    save(file, file.name);
    dialog.close();
    toast(t("workshop.saved"));
  }

  async function send() {
    try {
      await navigator.share({ files });
      dialog.close();
    } catch (/** @type {any} */ error) {
      const wasCancelled = error.name === "AbortError";
      if (!wasCancelled) download();
    }
  }

  const dialog = openDialog(
    () => t("workshop.share"),
    () => [
      h("p", {}, t(about)),
      canSend &&
        button({ icon: "upload", label: t("workshop.share.send_file"), kind: "primary", onclick: send }),
      button({
        icon: "download",
        label: t("workshop.save"),
        kind: canSend ? undefined : "primary",
        onclick: download,
      }),
    ],
  );
}
