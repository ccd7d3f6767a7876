// The edits to the draft on the workbench: making them, undoing them, and learning whether the draft can be played.
/** @import { Description } from "../lib/description.js" */
/** @import { Draft, Variant } from "./drafts.js" */
import { announce, toast } from "../lib/announce.js";
import { describe } from "../lib/description.js";
import { dialogIsOpen } from "../lib/dialog.js";
import { language, t } from "../lib/text.js";
import { writeLink } from "./import_export.js";
import { oneLine } from "./one_line.js";

/** @typedef {"undo" | "redo"} Direction */
/** @typedef {object} Bench
 * @property {() => void} redraw
 * @property {(fragment: string) => void} showLink It is given the draft's link, and "" as soon as that is out of date.
 * @property {AbortSignal} signal It is aborted once the draft is no longer on show. */

const TEXT_FIELDS = "input:not([type]), [type=text], textarea";
/** A burst of edits is checked once. */
const CHECK_AFTER_MS = 120;

export class DraftEditing {
  /** Of the last draft that could be played. @type {Description | undefined} */
  description;
  playable = true;
  #draft;
  #bench;
  /** The draft and language that were last sent to be checked, as JSON. */
  #lastChecked = "";
  #checkTimer = 0;

  /** @param {Draft} draft @param {Bench} bench */
  constructor(draft, bench) {
    this.#draft = draft;
    this.#bench = bench;
    const { signal } = bench;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#checkTimer));
  }

  /** @param {() => void} alter It changes the draft. */
  edit = (alter) => {
    if (this.#bench.signal.aborted) return;
    const before = this.#draft.variant;
    alter();
    if (this.#draft.variant === before) return;
    if (this.#draft.forked) toast(t("workshop.forked"));
    this.#bench.showLink("");
    this.#bench.redraw();
  };

  /** @param {Variant} next @param {string} [gesture] */
  change = (next, gesture) => this.edit(() => this.#draft.change(next, gesture));

  /** Write the same rules in fewer keys, with no step to undo. @param {Variant} shorter */
  shorten = (shorter) => this.edit(() => this.#draft.shorten(shorter));

  /** @param {string} typed */
  retitle(typed) {
    const { game, title: _, ...rules } = this.#draft.variant;
    const title = oneLine(typed);
    const heading = title ? { game, title } : { game };
    this.change({ ...heading, ...rules }, "title");
  }

  /** @param {Direction} direction */
  canStep(direction) {
    return direction === "undo" ? this.#draft.canUndo : this.#draft.canRedo;
  }

  /** @param {Direction} direction */
  step(direction) {
    if (!this.canStep(direction)) return;
    this.edit(() => this.#draft[direction]());
    announce(t(`workshop.did.${direction}`));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const direction = undoShortcut(event);
    const isTyping = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    if (!direction || isTyping || event.defaultPrevented || dialogIsOpen()) return;
    event.preventDefault();
    this.step(direction);
  }

  /** Once the edits rest, learn whether the draft can be played, and its link. */
  checkSoon() {
    const { variant } = this.#draft;
    const checked = JSON.stringify([variant, language()]);
    if (checked === this.#lastChecked) return;
    this.#lastChecked = checked;
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(variant, checked), CHECK_AFTER_MS);
  }

  /** @param {Variant} variant @param {string} checked */
  async #check(variant, checked) {
    const isCurrent = () => checked === this.#lastChecked && !this.#bench.signal.aborted;
    try {
      const description = await describe(variant.game, { variant });
      if (!isCurrent()) return;
      this.description = description;
      this.playable = true;
      this.#bench.redraw();
      const fragment = await writeLink(variant);
      if (isCurrent()) this.#bench.showLink(fragment ?? "");
    } catch (/** @type {any} */ error) {
      if (!isCurrent()) return;
      this.playable = error.code !== "bad_variant";
      this.#bench.redraw();
    }
  }
}

/** @param {KeyboardEvent} event @returns {Direction | undefined} */
function undoShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key?.toLowerCase();
  if (key === "y") return "redo";
  if (key !== "z") return undefined;
  return event.shiftKey ? "redo" : "undo";
}
