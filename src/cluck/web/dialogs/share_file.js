// Sending a file: by the device's share sheet where it has one, or else as a download.
/** @import { Child } from "../lib/dom.js" */
import { toast } from "../lib/announce.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { t } from "../lib/text.js";

/** Chromium shares only a few kinds of file, which it tells by their endings. @param {File} file */
const asShared = (file) => ({ files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] });

/** @param {() => File} makeFile Of plain text. It cannot wait, since a share sheet opens only straight after a tap.
 * @param {() => void} sent */
export function sendButtons(makeFile, sent) {
  const canSend = "canShare" in navigator && navigator.canShare(asShared(new File([], "cluck")));

  function download() {
    const file = makeFile();
    save(file, file.name);
    sent();
    toast(t("table.share.saved"));
  }

  async function send() {
    try {
      await navigator.share(asShared(makeFile()));
      sent();
    } catch (/** @type {any} */ error) {
      // The second is a double tap, while the sheet is open.
      const wasNoFailure = ["AbortError", "InvalidStateError"].includes(error.name);
      if (!wasNoFailure) download();
    }
  }

  return [
    canSend && button({ icon: "upload", label: t("table.share.send_file"), kind: "primary", onclick: send }),
    button({
      icon: "download",
      label: t("table.share.save_file"),
      kind: canSend ? undefined : "primary",
      onclick: download,
    }),
  ];
}

/** @param {File} file @param {() => string} about What it is. @param {Child} [more] */
export function openShareFile(file, about, more) {
  openDialog(
    () => t("table.share.send_file"),
    (close) => [h("p", {}, about()), sendButtons(() => file, close), more],
  );
}
