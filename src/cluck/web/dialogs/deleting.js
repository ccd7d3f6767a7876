// Deleting a finished game, or a table with all of its games, for everyone. Each asks once.
/** @import { StoredGame } from "../replay/records.js" */
import { complain, toast } from "../lib/announce.js";
import { request } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/navigation.js";
import { forgetCode, forgetGame, tokensAt } from "../lib/own_games.js";
import { t } from "../lib/text.js";

/** @typedef {{icon: string, label: string, kind?: "danger", onclick: () => unknown}} Option */

const goHome = () => go("", {}, { replace: true });

/** @param {string} code
 * @param {{done?: () => void, unlist?: () => void}} [how] With `unlist`, taking it off the list is offered too. */
export function deleteTable(code, { done = goHome, unlist } = {}) {
  confirm(
    t("history.delete_table_sure", { code }),
    [t("history.delete_table_note")],
    [tableOption(code, done), unlistOption(unlist)],
  );
}

/** @param {StoredGame} game
 * @param {{done: () => void, unlist?: () => void, title?: string, offerTable?: boolean}} how */
export function deleteGame({ code, number }, { done, unlist, title, offerTable }) {
  const onclick = async () => {
    const isGone = await requestDeletion("api/delete_game", { code, number });
    if (!isGone) return;
    forgetGame(`${code}/${number}`);
    done();
  };
  confirm(
    t("history.delete_game_sure"),
    [title && h("b", {}, title), t("history.delete_game_note")],
    [
      { icon: "trash", label: t("history.delete_game"), kind: "danger", onclick },
      offerTable ? tableOption(code, done) : undefined,
      unlistOption(unlist),
    ],
  );
}

/** @param {string} code @param {() => void} done @returns {Option} */
function tableOption(code, done) {
  const onclick = async () => {
    const isGone = await requestDeletion("api/delete_table", { code });
    if (!isGone) return;
    forgetCode(code);
    done();
  };
  return { icon: "trash", label: t("history.delete_table"), kind: "danger", onclick };
}

/** @param {() => void} [unlist] @returns {Option | undefined} */
function unlistOption(unlist) {
  if (!unlist) return undefined;
  return { icon: "minus", label: t("history.unlist"), onclick: unlist };
}

/** Gives whether it is gone. @param {string} path @param {{code: string, number?: number}} what */
async function requestDeletion(path, what) {
  try {
    await request(path, { ...what, tokens: tokensAt(what.code) });
  } catch (/** @type {any} */ error) {
    const alreadyGone = ["unknown_table", "unknown_record"].includes(error.code);
    if (!alreadyGone) {
      complain(error);
      return false;
    }
  }
  toast(t("history.deleted"));
  return true;
}

/** @param {string} question @param {import("../lib/dom.js").Child[]} notes @param {(Option | undefined)[]} options */
function confirm(question, notes, options) {
  /** @param {Option} option */
  const choose = (option) => {
    dialog.close();
    option.onclick();
  };
  const dialog = openDialog(
    () => question,
    (close) => [
      notes.map((note) => note && h("p", {}, note)),
      options.map((option) => option && button({ ...option, onclick: () => choose(option) })),
      button({ icon: "close", label: t("table.cancel"), onclick: close }),
    ],
  );
}
