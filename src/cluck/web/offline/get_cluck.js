// How to get the installed Cluck: the site carries its wheel.
import { toast } from "../lib/announce.js";
import { copy } from "../lib/clipboard.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { contents } from "../transport/browser_backend/site_contents.js";

/** @param {string} ability What was asked for, unless the page has said that already. */
export function openGetCluck(ability) {
  // Without --force, pipx would leave an older Cluck in place.
  const commands = `pipx install --force ${new URL(contents.wheel, document.baseURI)}\n\ncluck`;
  const onclick = () => {
    const copied = copy(commands);
    toast(t(copied ? "site.get.copied" : "site.get.by_hand"));
  };
  openDialog(
    () => t("site.get"),
    () => [
      ability && h("p", {}, h("b", {}, t(`site.lacks.${ability}`))),
      h("p", {}, t("site.get.about")),
      h("pre", { class: "site-commands", translate: "no" }, commands),
      button({ icon: "link", label: t("site.get.copy"), kind: "primary", onclick }),
      h("p", {}, t("site.get.then")),
    ],
  );
}
