// Back closes whatever lies on top: a dialog, or the sheet of a card or room. Only then does it leave.
//
// Each such layer has an entry in the tab's history. One that is closed in another way leaves its entry behind, for the
// next layer to use, or for Back to pass over.
import { closeTopDialog, countDialogs } from "../lib/dialog.js";

/** @typedef {{count: () => number, closeTop: () => void}} Sheets */

export class Layers {
  /** How many entries deep the history is, beyond the view's own. */
  depth = 0;
  #sheets;
  #addEntry;

  /** @param {Sheets} sheets @param {() => void} addEntry It must record `depth`. */
  constructor(sheets, addEntry) {
    this.#sheets = sheets;
    this.#addEntry = addEntry;
  }

  get #count() {
    return this.#sheets.count() + countDialogs();
  }

  /** A layer may have been opened. */
  follow() {
    while (this.depth < this.#count) {
      this.depth += 1;
      this.#addEntry();
    }
  }

  /** Back or Forward has led to another of this view's entries. @param {number} depth
   * @returns {boolean} Whether Back found nothing to close, and so must go further. */
  moveTo(depth) {
    const isLeftOver = depth < this.depth && this.#count <= depth;
    // Closing a dialog calls `follow`, which must find nothing to add.
    for (let excess = this.#count - depth; excess > 0; excess--) {
      if (countDialogs()) closeTopDialog();
      else this.#sheets.closeTop();
    }
    this.depth = depth;
    return isLeftOver;
  }
}
