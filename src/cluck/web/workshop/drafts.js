// The drafts that this device keeps. Each is stored under a name of its own, so that tabs cannot undo each other's.
import { offer } from "../lib/games.js";
import { recall, remember, rememberedNames } from "../lib/storage.js";
import { same } from "./controls/variant.js";

/** @typedef {{game: string, title?: string, [key: string]: any}} Variant */
/** `time` is that of the last change, and `past` what Undo brings back, oldest first.
 * @typedef {{format: number, time: number, variant: Variant, past: Variant[]}} Stored */

const FORMAT = 1;
const PREFIX = "draft.";
/** How much of its past a draft takes to the next visit. */
const PAST = { steps: 30, characters: 30_000 };

/** A file says which format it has, and may list its keys in any order. @param {Variant} one @param {Variant} other */
const alike = (one, other) => same({ ...one, format: 0 }, { ...other, format: 0 });

/** Whether it says nothing but which game it is. @param {Variant} variant */
export const isPrinted = (variant) => Object.keys(variant).every((key) => key === "game" || key === "format");

/** @param {any} variant */
const isVariant = (variant) =>
  Object.keys(offer.games).includes(variant?.game) && typeof (variant.title ?? "") === "string";

/** One that is damaged, or from a newer Cluck, is left as it is. @param {string} id @returns {Stored | undefined} */
function stored(id) {
  /** @type {any} */
  const found = recall(PREFIX + id, {});
  const whole = found.format === FORMAT && isVariant(found.variant) && Number.isFinite(found.time);
  return whole
    ? { ...found, past: Array.isArray(found.past) ? found.past.filter(isVariant) : [] }
    : undefined;
}

/** The last changed comes first. */
export const keptDrafts = () =>
  rememberedNames()
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length))
    .flatMap((id) => {
      const found = stored(id);
      return found ? [{ id, ...found }] : [];
    })
    .sort((one, other) => other.time - one.time);

/** @param {string} id */
export const forgetDraft = (id) => remember(PREFIX + id, null);

/** A variant being worked on, with every step there and back. It is kept from its first change on. */
export class Draft {
  /** Empty until it is kept. */
  id = "";
  /** @type {Variant[]} */
  #past = [];
  /** @type {Variant[]} */
  #undone = [];
  /** The variant that this tab last saw in storage. @type {Variant | undefined} */
  #seen;
  #gesture = "";
  /** Whether another tab changed it meanwhile, so that this one went on as a copy. */
  forked = false;

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
  }

  /** @param {string} id */
  static kept(id) {
    const found = stored(id);
    if (!found) return undefined;
    const draft = new Draft(found.variant);
    [draft.id, draft.#past, draft.#seen] = [id, found.past, found.variant];
    return draft;
  }

  /** The kept one that has just these rules and this title. @param {Variant} variant */
  static like(variant) {
    return Draft.kept(keptDrafts().find((kept) => alike(kept.variant, variant))?.id ?? "");
  }

  /** One from a link or a file. It is kept at once, unless the device has its like. @param {Variant} variant */
  static received(variant) {
    const draft = new Draft(variant);
    if (!isPrinted(variant) && !Draft.like(variant)) draft.keep();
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
    if (!gesture || gesture !== this.#gesture) this.#past.push(this.variant);
    [this.variant, this.#undone, this.#gesture] = [next, [], gesture];
    this.keep();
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
    [this.variant, this.#gesture] = [next, ""];
    this.keep();
  }

  keep() {
    const there = this.id ? stored(this.id) : undefined;
    this.forked = there !== undefined && !same(there.variant, this.#seen);
    if (!there || this.forked) this.id = crypto.getRandomValues(new Uint32Array(2)).join("");
    let room = PAST.characters;
    const past = this.#past.slice(-PAST.steps).reverse();
    const fitting = past.filter((step) => {
      room -= JSON.stringify(step).length;
      return room >= 0;
    });
    this.#seen = this.variant;
    remember(PREFIX + this.id, {
      format: FORMAT,
      time: Date.now(),
      variant: this.variant,
      past: fitting.reverse(),
    });
  }
}
