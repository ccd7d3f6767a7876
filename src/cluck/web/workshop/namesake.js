// A link, file or table has brought other rules under the title of a draft that the device has.
/** @import { Draft } from "./drafts.js" */
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { nextVersionName } from "./versions/names.js";

/** Both are kept, unless the answer is to make them one. @param {Draft} received @param {(draft: Draft) => void} show */
export function askAboutNamesake(received, show) {
  const { namesake } = received;
  if (!namesake) return;
  received.namesake = undefined;
  const title = namesake.variant.title ?? "";
  const merge = () => {
    received.mergeInto(namesake, nextVersionName(namesake));
    show(namesake);
  };
  openDialog(
    () => t("workshop.namesake", { title }),
    (close) => [
      h("p", {}, t("workshop.namesake.about")),
      button({ icon: "again", label: t("workshop.namesake.update"), kind: "primary", onclick: merge }),
      button({ icon: "copy", label: t("workshop.namesake.both"), onclick: close }),
    ],
  );
}
