// A board as a file of its own: a list of rooms.
import { toast } from "../../../../web/lib/announce.js";
import { requestJson } from "../../../../web/lib/backend.js";
import { openDialog } from "../../../../web/lib/dialog.js";
import { h } from "../../../../web/lib/dom.js";
import { save } from "../../../../web/lib/download.js";
import { language, loadTextsOf, refusal, t } from "../../../../web/lib/text.js";

export const prepare = () => loadTextsOf("editor");

/** Save a board as plain text, in the player's own language.
 * @param {string[]} board @param {import("../screen/house.js").Description} description */
export function saveBoard(board, { things }) {
  const lines = ["# Cluck board, format 1", ...board.map((room) => things.rooms[room].name), ""];
  save(new Blob([lines.join("\n")], { type: "text/plain;charset=utf-8" }), "cluck-board.txt");
}

/** Have Python read a file, and say what it made of it. @param {File} file @param {(board: string[]) => void} use */
export async function loadBoard(file, use) {
  /** @param {string} title @param {string[]} lines */
  const explain = (title, lines) =>
    openDialog(
      () => title,
      () => [h("b", {}, file.name), lines.map((line) => h("p", {}, line))],
    );
  try {
    const { spaces, notes = [] } = await requestJson(`api/board?lang=${language()}`, file);
    const loaded = t("editor.loaded", { count: spaces.length });
    use(spaces);
    if (notes.length) explain(loaded, notes);
    else toast(loaded);
  } catch (/** @type {any} */ error) {
    const why = error.code === "bad_board" ? error.message : refusal(error.code);
    explain(t("editor.not_loaded"), [why]);
  }
}
