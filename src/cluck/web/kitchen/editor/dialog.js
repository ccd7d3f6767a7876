/** @import { Description } from "../../lib/description.js" */
/** @import { Limit } from "../../workshop/controls/variant.js" */
import { toFragment } from "../../editor/link.js";
import { button } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { loadTextsOf, t } from "../../lib/text.js";
import { sideTrip } from "../../shell/side_trip.js";
import { tell } from "../../workshop/controls/editing.js";
import { BoardEditor } from "./board.js";

export const styles = ["kitchen/editor/board.css"];

/** @type {Limit} */
let limit;

export async function prepare() {
  const [told] = await Promise.all([tell("kitchen", {}), loadTextsOf("editor")]);
  limit = told.vocabulary.limits.board;
}

/** Edit a table's board from its lobby. Closing it in any way keeps the changes.
 * @param {any} settings @param {Description} description @param {(board: string[]) => void} use */
export function openEditor(settings, description, use) {
  /** @type {string[][]} */
  let steps = [settings.board];
  let at = 0;
  /** @param {number} to */
  const goTo = (to) => {
    if (!steps[to]) return;
    at = to;
    use(steps[at]);
    dialog.refresh();
  };
  /** @param {string[]} board */
  const change = (board) => {
    if (String(board) === String(steps[at])) return dialog.refresh();
    steps = [...steps.slice(0, at + 1), board];
    goTo(at + 1);
  };
  /** @param {string} tool @param {number} to */
  const step = (tool, to) =>
    button({
      icon: "again",
      label: t(`editor.tool.${tool}`),
      class: `editor-${tool}`,
      disabled: !steps[to],
      onclick: () => goTo(to),
    });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    goTo(event.shiftKey || event.key === "y" ? at + 1 : at - 1);
  };
  const editor = new BoardEditor(() => dialog.refresh());
  const dialog = openDialog(
    () => t("kitchen.setting.edit"),
    (close) => [
      h(
        "div",
        { onkeydown },
        editor.sketch(
          { description, limit, board: steps[at], change },
          step("undo", at - 1),
          step("redo", at + 1),
        ),
      ),
      h(
        "div",
        { class: "editor-actions" },
        button({ icon: "check", label: t("editor.done"), kind: "go", onclick: close }),
        // The lab knows only the printed rooms.
        !settings.variant &&
          button({
            icon: "lab",
            label: t("editor.to_lab"),
            ...sideTrip(`lab${toFragment({ ...settings, board: steps[at] })}`),
          }),
      ),
    ],
  );
}
