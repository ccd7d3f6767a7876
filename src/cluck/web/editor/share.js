import { toast } from "../lib/announce.js";
import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** Show a link, to be copied. @param {URL} link */
export function openShare(link) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(link.hostname);
  /** @type {HTMLInputElement} */
  let input;
  const copy = () => {
    input.select();
    // The clipboard API needs HTTPS, which a server at home does not have.
    toast(t(document.execCommand("copy") ? "editor.share.copied" : "editor.share.by_hand"));
  };
  openDialog(
    () => t("editor.share.title"),
    () => [
      field(t("editor.share.link"), {
        readonly: true,
        value: link.href,
        onfocus: () => input.select(),
        ref: (/** @type {HTMLInputElement} */ element) => {
          input = element;
        },
      }),
      button({ icon: "link", label: t("editor.share.copy"), kind: "primary", onclick: copy }),
      h("p", {}, t(local ? "editor.share.local" : "editor.share.about")),
    ],
  );
}
