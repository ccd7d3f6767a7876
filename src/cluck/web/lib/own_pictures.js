// A variant's own photos and drawings. engine/own_pictures/ says how they are stored.
//
// The page keeps each one that it meets, by its id, which is its hash. So a variant can go without them wherever it
// is sent often, and have them back when it leaves for a table, a kit, a link or a file.
import { requestJson } from "./backend.js";

/** @typedef {Record<string, any>} Data A variant, or a part of one. */
/** @typedef {{colour: string, width: number, coordinates: number[]}} Stroke */

export const OWN = "own:";
export const PHOTO = "data:image/jpeg;base64,";
const DRAWING = "drawing:";
/** Of the square in which a drawing is made. */
export const DRAWING_SIDE = 400;
export const MOST_BYTES_EACH = 24 * 1024;
const FORMAT_WITH_PICTURES = 2;
const NAMED = /"picture":"own:([0-9a-f]{16})"/g;

/** Each picture's text, by its id. @type {Map<string, string>} */
const known = new Map();

/** @param {string} picture */
export const isOwn = (picture) => picture.startsWith(OWN);

/** The text of the picture with this name, or "" if it is not at hand. @param {string} picture */
export const textOf = (picture) => known.get(picture.slice(OWN.length)) ?? "";

/** @param {Record<string, string>} pictures Their texts, by id, as Python gave them. */
export function learnPictures(pictures) {
  for (const [id, text] of Object.entries(pictures)) {
    if (!known.has(id) && typeof text === "string") known.set(id, text);
  }
}

/** Those of the pictures that are named anywhere in this. @param {unknown} data */
function idsIn(data) {
  const matches = [...JSON.stringify(data ?? null).matchAll(NAMED)];
  return [...new Set(matches.map(([, id]) => id))].sort();
}

/** Its things still name them, and the page can still draw them. @template {Data} T @param {T} variant @returns {T} */
export function withoutPictures(variant) {
  if (!variant.pictures) return variant;
  const { pictures, ...rest } = variant;
  learnPictures(pictures);
  return /** @type {T} */ (rest);
}

/** With just those that its things name. @template {Data} T @param {T} variant @returns {T} */
export function withPictures(variant) {
  const bare = withoutPictures(variant);
  const ids = idsIn(bare).filter((id) => textOf(OWN + id));
  if (!ids.length) return bare.format === FORMAT_WITH_PICTURES ? { ...bare, format: 1 } : bare;
  const pictures = Object.fromEntries(ids.map((id) => [id, textOf(OWN + id)]));
  return { ...bare, format: FORMAT_WITH_PICTURES, pictures };
}

/** @param {Data} settings A game's. @returns {Data} */
export function settingsWithoutPictures(settings) {
  return settings.variant ? { ...settings, variant: withoutPictures(settings.variant) } : settings;
}

/** Those that a table's variant names, unless the page has them. Throws as `request` does.
 * @param {string} code @param {Data} settings */
export async function fetchPictures(code, settings) {
  const ids = idsIn(settings).filter((id) => !textOf(OWN + id));
  if (ids.length) learnPictures(await requestJson("api/table_pictures", { code, ids }));
}

/** None for a photo. @param {string} text @returns {Stroke[]} */
export function readStrokes(text) {
  if (!text.startsWith(DRAWING)) return [];
  const parts = text.slice(DRAWING.length).split(";");
  return parts.map((part) => {
    const [colour, width, ...coordinates] = part.split(" ");
    return { colour, width: Number(width), coordinates: coordinates.map(Number) };
  });
}

/** @param {Stroke[]} strokes */
export function writeStrokes(strokes) {
  const parts = strokes.map(({ colour, width, coordinates }) => [colour, width, ...coordinates].join(" "));
  return DRAWING + parts.join(";");
}
