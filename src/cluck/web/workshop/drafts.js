// A draft is a variant that is being worked on, with its steps of undo and its named versions. `draft_storage.js`
// keeps it on the device.
/** @import { Attachment } from "./attachments.js" */
import { copyAttachments, readAttachment, writeAttachment } from "./attachments.js";
import { forgetDraft, keptDrafts, readDraft, writeDraft } from "./draft_storage.js";
import { freeName, withoutNumber } from "./numbering.js";
import { same } from "./plain_data.js";

/** @typedef {{game: string, title?: string, [key: string]: any}} Variant */
/** @typedef {{name: string, note: string, time: number, variant: Variant}} Version */

export const LONGEST_TITLE = 60;
export const LONGEST_VERSION_NAME = 40;
export const LONGEST_NOTE = 500;

/** Whether it says nothing but which game it is. @param {Variant} variant */
export const isPrintedGame = (variant) =>
  Object.keys(variant).every((key) => key === "game" || key === "format");

/** @param {Variant} variant */
const plainTitle = (variant) => withoutNumber(variant.title ?? "");

/** A file says which format it has, and a link need not. @param {Variant} variant */
const comparable = (variant) => ({ ...variant, format: undefined, title: plainTitle(variant) });

/** Whether they have the same rules, and the same title but for a number. @param {Variant} one @param {Variant} other */
const isAlike = (one, other) => same(comparable(one), comparable(other));

/** It is kept from its first change on. */
export class Draft {
  /** Empty until it is kept. */
  id = "";
  /** Whether another tab changed it meanwhile, so that this one went on as a copy. */
  forked = false;
  /** Whether it was opened as a rule idea, so that the editor shows its own parts first. */
  isIdea = false;
  /** Oldest first. @type {Version[]} */
  versions = [];
  /** The draft whose title this one had when it was received. @type {Draft | undefined} */
  namesake;
  /** It is called when the draft has been stored under a new id. */
  onNewId = () => {};
  /** @type {Variant[]} */
  #past = [];
  /** @type {Variant[]} */
  #undone = [];
  /** The variant that this tab last saw in storage. @type {Variant | undefined} */
  #lastSeen;
  #gesture = "";

  /** @param {Variant} variant @param {string} source The file that it came from, for its comments. */
  constructor(variant, source = "") {
    this.variant = variant;
    this.source = source;
  }

  /** @param {string | undefined} id */
  static kept(id) {
    const kept = id && readDraft(id);
    if (!kept) return undefined;
    const draft = new Draft(kept.variant, kept.source);
    draft.id = kept.id;
    draft.versions = kept.versions;
    draft.#past = kept.past;
    draft.#lastSeen = kept.variant;
    return draft;
  }

  /** The kept one that is just like this, or else a new one. @param {Variant} variant */
  static of(variant) {
    const like = keptDrafts().find((kept) => isAlike(kept.variant, variant));
    return Draft.kept(like?.id) ?? new Draft(variant);
  }

  /** One from a link, a file or a table. It is kept at once, unless the device has it already, even as an earlier
   * step or version. @param {Variant} variant */
  static received(variant, source = "") {
    const draft = Draft.of(variant);
    if (source) {
      draft.source = source;
      if (draft.id) draft.keep();
    }
    const others = keptDrafts().filter((kept) => kept.variant.game === variant.game);
    const earlier = others.flatMap(({ past, versions }) => [
      ...past,
      ...versions.map((each) => each.variant),
    ]);
    const isKnown = isPrintedGame(variant) || earlier.some((each) => isAlike(each, variant));
    if (draft.id || (isKnown && !source)) return draft;
    const namesake = others.find((kept) => variant.title && kept.variant.title === variant.title);
    draft.namesake = Draft.kept(namesake?.id);
    draft.keep();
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

  /** Whether the draft has this version's rules just now, under whatever title. @param {Version} version */
  isAt(version) {
    return isAlike({ ...version.variant, title: this.variant.title }, this.variant);
  }

  /** The latest that the draft is at. */
  get currentVersion() {
    return this.versions.filter((version) => this.isAt(version)).pop();
  }

  /** A name that is taken gets a number. @param {string} name @param {string} note */
  addVersion(name, note) {
    this.keep();
    const taken = this.versions.map((version) => version.name);
    const free = freeName(name, taken, LONGEST_VERSION_NAME);
    const version = { name: free, note, time: Date.now(), variant: this.variant };
    this.#write([...this.versions, version]);
    return version;
  }

  /** @param {string} name */
  removeVersion(name) {
    this.keep();
    this.#write(this.versions.filter((version) => version.name !== name));
  }

  /** Take other rules, under this draft's title. What it had is not lost: it is a version, or becomes one.
   * @param {Variant} variant @param {string} versionName */
  replaceWith(variant, versionName) {
    if (!this.currentVersion) this.addVersion(versionName, "");
    const { title } = this.variant;
    this.change(title ? { ...variant, title } : variant);
  }

  /** This one goes on in another draft, as its newest rules. @param {Draft} other @param {string} versionName */
  mergeInto(other, versionName) {
    other.source = this.source || other.source;
    other.replaceWith(this.variant, versionName);
    forgetDraft(this.id);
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
    const stored = this.id ? readDraft(this.id) : undefined;
    this.forked = stored !== undefined && !same(stored.variant, this.#lastSeen);
    const isNew = !stored || this.forked;
    if (isNew) this.#becomeNew();
    // Another tab may have added a version.
    this.#write(stored?.versions ?? this.versions);
    if (isNew) this.onNewId();
  }

  #becomeNew() {
    const oldId = this.id;
    this.id = crypto.getRandomValues(new Uint32Array(2)).join("");
    copyAttachments(oldId, this.id);
    const { title } = this.variant;
    const isBeingTyped = this.#gesture === "title";
    if (!title || isBeingTyped) return;
    const taken = keptDrafts().map((kept) => kept.variant.title ?? "");
    const free = freeName(title, taken, LONGEST_TITLE);
    /** @param {Variant} variant */
    const renamed = (variant) => (variant.title === title ? { ...variant, title: free } : variant);
    this.variant = renamed(this.variant);
    this.#past = this.#past.map(renamed);
  }

  /** @param {Version[]} versions */
  #write(versions) {
    const { id, variant, source } = this;
    this.versions = versions;
    this.#lastSeen = variant;
    writeDraft({ id, variant, past: this.#past, versions, source });
  }
}
