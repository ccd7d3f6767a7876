// What an earlier release kept in the browser, turned into today's drafts.
/** @import { Variant } from "./drafts.js" */
import { recall, remember } from "../lib/storage.js";
import { readLink } from "./import_export.js";

/** A stored draft, in today's format if it is in an older one. @param {any} stored */
export function upgradeDraft(stored) {
  if (stored.format !== 1) return stored;
  return { ...stored, format: 2, versions: [], source: "", texts: [] };
}

/** The first release kept one board, as a link. It is left there, and copied once.
 * @param {(variant: Variant) => unknown} keep */
export async function adoptOldBoard(keep) {
  const fragment = recall("board", "");
  if (!fragment || fragment === recall("board_adopted", "")) return;
  try {
    keep(await readLink(fragment));
  } catch (/** @type {any} */ error) {
    // A damaged link is given up on. After any other failure, it is tried again next time.
    if (error.code !== "bad_variant") throw error;
  }
  remember("board_adopted", fragment);
}
