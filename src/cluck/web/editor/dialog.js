/** @import { Design } from "./draft.js" */
import { button } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";
import { Draft } from "./draft.js";
import { toFragment } from "./link.js";
import { Workbench } from "./workbench.js";

export const styles = ["editor/editor.css"];

/** Edit a table's board without leaving the table, which would leave the guests with no host.
 * Closing it in any way keeps the changes. @param {Design} settings @param {(board: string[]) => void} use */
export function openEditor(settings, use) {
  const draft = new Draft(settings);
  let sent = draft.board;
  const bench = new Workbench(draft, () => {
    if (draft.board !== sent) use(draft.board);
    sent = draft.board;
    dialog.refresh();
  });
  const dialog = openDialog(
    () => t("kitchen.setting.edit"),
    (close) => [
      bench.sketch(),
      h(
        "div",
        { class: "editor-actions" },
        button({ icon: "check", label: t("editor.done"), kind: "go", onclick: close }),
        button({
          icon: "lab",
          label: t("editor.to_lab"),
          href: `lab${toFragment(draft.design)}`,
          target: "_blank",
        }),
      ),
    ],
  );
}
