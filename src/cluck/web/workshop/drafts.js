// The drafts that this device keeps. Each is stored under a name of its own, so that tabs cannot undo each other's.
/** @import { Attachment } from "./attachments.js" */
import { offer } from "../lib/games.js";
import { recall, remember, rememberedNames } from "../lib/storage.js";
import { copyAttachments, forgetAttachments, readAttachment, writeAttachment } from "./attachments.js";
import { same } from "./plain_data.js";

/** @typedef {{game: string, title?: string, [key: string]: any}} Variant */
/** `time` is that of the last change, and `past` what Undo brings back, oldest first.
 * @typedef {{id: string, time: number, variant: Variant, past: Variant[]}} KeptDraft */

const FORMAT = 1;
const PREFIX = "draft.";
/** How much of its past a draft takes to the next visit. */
const MOST_STEPS = 30;
const MOST_CHARACTERS = 30_000;

/** Whether it says nothing but which game it is. @param {Variant} variant */
export const isPrintedGame = (variant) =>
  Object.keys(variant).every((key) => key === "game" || key === "format");

/** A file says which format it has, and a link need not. @param {Variant} one @param {Variant} other */
const sameButForFormat = (one, other) => same({ ...one, format: undefined }, { ...other, format: undefined });

/** @param {any} variant */
function isVariant(variant) {
  const isOfKnownGame = Object.keys(offer.games).includes(variant?.game);
  return isOfKnownGame && typeof (variant.title ?? "") === "string";
}

/** One that is damaged, or from a newer Cluck, is left as it is. @param {string} id @returns {KeptDraft | undefined} */
function readKept(id) {
  /** @type {any} */
  const { format, time, variant, past } = recall(PREFIX + id, {});
  if (format !== FORMAT || !isVariant(variant) || !Number.isFinite(time)) return undefined;
  return { id, time, variant, past: Array.isArray(past) ? past.filter(isVariant) : [] };
}

/** The last changed comes first. */
export function keptDrafts() {
  const drafts = [];
  for (const name of rememberedNames()) {
    const kept = name.startsWith(PREFIX) && readKept(name.slice(PREFIX.length));
    if (kept) drafts.push(kept);
  }
  return drafts.sort((one, other) => other.time - one.time);
}

/** @param {string} id */
export function forgetDraft(id) {
  remember(PREFIX + id, null);
  forgetAttachments(id);
}

/** The latest steps, as many as are stored. @param {Variant[]} past */
function storablePast(past) {
  const steps = [];
  let characters = 0;
  for (const step of past.slice(-MOST_STEPS).reverse()) {
    characters += JSON.stringify(step).length;
    if (characters > MOST_CHARACTERS) break;
    steps.unshift(step);
  }
  return steps;
}

/** A variant being worked on, with every step there and back. It is kept from its first change on. */
export class Draft {
  /** Empty until it is kept. */
  id = "";
  /** Whether another tab changed it meanwhile, so that this one went on as a copy. */
  forked = false;
  /** @type {Variant[]} */
  #past = [];
  /** @type {Variant[]} */
  #undone = [];
  /** The variant that this tab last saw in storage. @type {Variant | undefined} */
  #lastSeen;
  #gesture = "";

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
  }

  /** @param {string | undefined} id */
  static kept(id) {
    const kept = id && readKept(id);
    if (!kept) return undefined;
    const draft = new Draft(kept.variant);
    draft.id = kept.id;
    draft.#past = kept.past;
    draft.#lastSeen = kept.variant;
    return draft;
  }

  /** The kept one that has just these rules and this title. @param {Variant} variant */
  static keptLike(variant) {
    const like = keptDrafts().find((kept) => sameButForFormat(kept.variant, variant));
    return Draft.kept(like?.id);
  }

  /** One from a link or a file. It is kept at once, unless the device has it already. @param {Variant} variant */
  static received(variant) {
    const draft = new Draft(variant);
    if (!isPrintedGame(variant) && !Draft.keptLike(variant)) draft.keep();
    return draft;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Variant} next @param {string} [gesture] Changes in a row with the same one are a single step. */
  change(next, gesture = "") {
    if (same(next, this.variant)) return;
    const continues = gesture && gesture === this.#gesture;
    if (!continues) this.#past.push(this.variant);
    this.variant = next;
    this.#undone = [];
    this.#gesture = gesture;
    this.keep();
  }

  /** This is no step, since the rules stay the same. @param {Variant} shorter */
  shorten(shorter) {
    this.variant = shorter;
    if (this.id) this.keep();
  }

  undo() {
    this.#step(this.#past, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#past);
  }

  /** @param {Variant[]} from @param {Variant[]} to */
  #step(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.variant);
    this.variant = next;
    this.#gesture = "";
    this.keep();
  }

  /** @param {Attachment} attachment */
  attached(attachment) {
    return readAttachment(this.id, attachment);
  }

  /** @param {Attachment} attachment @param {unknown} value */
  attach(attachment, value) {
    if (!this.id) this.keep();
    writeAttachment(this.id, attachment, value);
  }

  keep() {
    const stored = this.id ? readKept(this.id) : undefined;
    this.forked = stored !== undefined && !same(stored.variant, this.#lastSeen);
    if (!stored || this.forked) {
      const oldId = this.id;
      this.id = crypto.getRandomValues(new Uint32Array(2)).join("");
      copyAttachments(oldId, this.id);
    }
    this.#lastSeen = this.variant;
    const past = storablePast(this.#past);
    remember(PREFIX + this.id, { format: FORMAT, time: Date.now(), variant: this.variant, past });
  }
}
