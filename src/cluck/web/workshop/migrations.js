// What an earlier release kept in the browser, turned into today's drafts.
import { recall, remember } from "../lib/storage.js";
import { Draft } from "./drafts.js";
import { readLink } from "./import_export.js";

/** The first release kept one board, as a link. It is left there, and copied once. */
export async function adoptOldBoard() {
  const fragment = recall("board", "");
  if (!fragment || fragment === recall("board_adopted", "")) return;
  try {
    Draft.received(await readLink(fragment));
  } catch (/** @type {any} */ error) {
    // A damaged link is given up on. After any other failure, it is tried again next time.
    if (error.code !== "bad_variant") throw error;
  }
  remember("board_adopted", fragment);
}
