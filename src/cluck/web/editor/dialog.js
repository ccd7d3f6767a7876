/** @import { Description } from "../lib/description.js" */
/** @import { Design } from "./draft.js" */
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadTextsOf, t } from "../lib/text.js";
import { sideTrip } from "../shell/side_trip.js";
import { BoardEditor } from "./board_editor.js";
import { Draft } from "./draft.js";
import { toFragment } from "./link.js";

export const styles = ["editor/editor.css"];
export const prepare = () => loadTextsOf("editor");

/** Edit a table's board from its lobby.
 * Closing it in any way keeps the changes. @param {Design & {variant: object | null}} settings
 * @param {Description} description @param {(board: string[]) => void} use */
export function openEditor(settings, description, use) {
  const draft = new Draft(settings);
  let sent = draft.board;
  const editor = new BoardEditor(draft, description, () => {
    if (draft.board !== sent) use(draft.board);
    sent = draft.board;
    dialog.refresh();
  });
  const dialog = openDialog(
    () => t("kitchen.setting.edit"),
    (close) => [
      editor.sketch(),
      h(
        "div",
        { class: "editor-actions" },
        button({ icon: "check", label: t("editor.done"), kind: "go", onclick: close }),
        // The lab knows only the printed rooms.
        !settings.variant &&
          button({
            icon: "lab",
            label: t("editor.to_lab"),
            ...sideTrip(`lab${toFragment(draft.design)}`),
          }),
      ),
    ],
  );
}
