// Stores moves, tries again whatever could not be stored, and warns for as long as anything is missing.
import { recall, remember, rememberedNames } from "../../lib/storage.js";
import { showSaving } from "../../offline/status.js";

/** @import { Changes, Database } from "./database.js" */

/** A finished game has no next move that would try again. */
const CATCH_UP_MS = 3000;

let askedToPersist = false;

/** Ask the browser not to clear the site's storage when it wants room. Firefox puts the question to the player,
 * so this waits until there is something to lose. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

export class Saving {
  #database;
  #inTurn;
  #overtaken;
  /** Whether localStorage has missed something, such as the token for a seat. */
  #localStorageFailed = false;
  #timer = 0;

  /** @param {Database} database
   * @param {{inTurn: (work: () => unknown) => void, overtaken: (code: string) => void}} options
   * `overtaken` hears of a table that another tab has written to. */
  constructor(database, { inTurn, overtaken }) {
    this.#database = database;
    this.#inTurn = inTurn;
    this.#overtaken = overtaken;
    addEventListener("unsaved", () => {
      this.#localStorageFailed = true;
      this.#showAndRetry();
    });
    // It may be the last chance: a hidden page is often closed.
    document.addEventListener("visibilitychange", () => inTurn(() => this.#catchUp()));
  }

  /** @param {string} code @param {Changes} changes */
  async save(code, changes) {
    askToPersist();
    const outcome = await this.#write(code, changes);
    if (outcome === "unsaved") this.#showAndRetry();
    else await this.#catchUp();
  }

  /** @param {string} code @param {Changes} changes */
  async #write(code, changes) {
    const outcome = await this.#database.write(code, changes);
    if (outcome === "overtaken") this.#overtaken(code);
    return outcome;
  }

  async #catchUp() {
    for (const code of this.#database.unsavedCodes()) await this.#write(code, {});
    if (this.#localStorageFailed) this.#rememberAgain();
    this.#showAndRetry();
  }

  /** Whatever fails again sets `#localStorageFailed` again. */
  #rememberAgain() {
    this.#localStorageFailed = false;
    for (const name of rememberedNames()) {
      const value = recall(name, null);
      if (value !== null) remember(name, value);
    }
  }

  /** Show whether all is saved, and if not, try again soon. */
  #showAndRetry() {
    const saved = !this.#localStorageFailed && this.#database.unsavedCodes().length === 0;
    showSaving(saved);
    if (saved || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#inTurn(() => this.#catchUp());
    }, CATCH_UP_MS);
  }
}
