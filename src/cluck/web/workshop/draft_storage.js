// The drafts that this device keeps. Each is stored under a name of its own, so that tabs cannot undo each other's.
/** @import { Variant, Version } from "./drafts.js" */
import { offer } from "../lib/games.js";
import { recall, remember, rememberedNames } from "../lib/storage.js";
import { forgetAttachments } from "./attachments.js";
import { upgradeDraft } from "./migrations.js";

/** @typedef {object} KeptDraft
 * @property {string} id
 * @property {number} time Of the last change.
 * @property {Variant} variant
 * @property {Variant[]} past What Undo brings back, oldest first.
 * @property {Version[]} versions Oldest first.
 * @property {string} source The file that it came from, if that has comments to keep. */

const FORMAT = 2;
const PREFIX = "draft.";
/** How much of its past a draft takes to the next visit. */
const MOST_STEPS = 30;
const MOST_CHARACTERS = 30_000;
/** A text this long, such as a picture, is stored once however many steps and versions have it. */
const LONG_TEXT = 500;

/** @param {any} variant */
function isVariant(variant) {
  const isOfKnownGame = Object.keys(offer.games).includes(variant?.game);
  return isOfKnownGame && typeof (variant.title ?? "") === "string";
}

/** @param {any} version */
const isVersion = (version) => typeof version?.name === "string" && isVariant(version.variant);

/** @param {unknown} list @param {(item: any) => boolean} isSound */
const soundItems = (list, isSound) => (Array.isArray(list) ? list.filter(isSound) : []);

/** A copy with `{$text: INDEX}` for each long text. @param {unknown} data @param {string[]} texts New ones are added. */
function withoutLongTexts(data, texts) {
  const json = JSON.stringify(data, (_, value) => {
    if (typeof value !== "string" || value.length < LONG_TEXT) return value;
    if (!texts.includes(value)) texts.push(value);
    return { $text: texts.indexOf(value) };
  });
  return JSON.parse(json);
}

/** @param {object} data @param {string[] | undefined} texts */
const withLongTexts = (data, texts) =>
  JSON.parse(JSON.stringify(data), (_, value) => texts?.[value?.$text] ?? value);

/** One that is damaged, or from a newer Cluck, is left as it is. @param {string} id @returns {KeptDraft | undefined} */
export function readDraft(id) {
  const { format, texts, ...packed } = upgradeDraft(recall(PREFIX + id, {}));
  if (format !== FORMAT) return undefined;
  const { time, variant, past, versions, source } = withLongTexts(packed, texts);
  if (!isVariant(variant) || !Number.isFinite(time)) return undefined;
  return {
    id,
    time,
    variant,
    past: soundItems(past, isVariant),
    versions: soundItems(versions, isVersion),
    source: typeof source === "string" ? source : "",
  };
}

/** @param {Omit<KeptDraft, "time">} draft */
export function writeDraft({ id, past, ...rest }) {
  /** @type {string[]} */
  const texts = [];
  const packed = withoutLongTexts(rest, texts);
  const steps = storablePast(past, texts);
  remember(PREFIX + id, { format: FORMAT, time: Date.now(), ...packed, past: steps, texts });
}

/** The latest steps, as many as are stored. A long text that only a step has counts against it.
 * @param {Variant[]} past @param {string[]} texts */
function storablePast(past, texts) {
  const steps = [];
  let characters = 0;
  for (const step of past.slice(-MOST_STEPS).reverse()) {
    const known = texts.length;
    const packed = withoutLongTexts(step, texts);
    characters += JSON.stringify([packed, texts.slice(known)]).length;
    if (characters > MOST_CHARACTERS) {
      texts.length = known;
      break;
    }
    steps.unshift(packed);
  }
  return steps;
}

/** The last changed comes first. */
export function keptDrafts() {
  const drafts = [];
  for (const name of rememberedNames()) {
    const kept = name.startsWith(PREFIX) && readDraft(name.slice(PREFIX.length));
    if (kept) drafts.push(kept);
  }
  return drafts.sort((one, other) => other.time - one.time);
}

/** @param {string} id */
export function forgetDraft(id) {
  remember(PREFIX + id, null);
  forgetAttachments(id);
}
