// A game's rules in words. The backend puts the sentences together, and all of them are plain text.
import { hasDrawing } from "./art.js";
import { request } from "./backend.js";
import { loadAllAssets, loadAssets } from "./games.js";
import { settingsWithoutPictures } from "./own_pictures.js";
import { language } from "./text.js";

/** `picture` is an emoji, a drawing, one of the variant's own, or "" for a lettered badge. `changed` is false for a printed thing that keeps
 * its own texts.
 * @typedef {{name: string, picture: string, text: string, changed: boolean, in_play: boolean}} Thing */
/** @typedef {{text: string, name: string, picture: string, ruling: boolean, only: "" | "paper" | "screen", brief: string}} Item */
/** @typedef {{id: string, title: string, steps: boolean, badges: boolean, only: Item["only"], items: Item[]}} Section */
/** @typedef {object} Description
 * @property {string} game
 * @property {string} title The variant's own, or "".
 * @property {any} rulebook Whole, in the keys of a variant file.
 * @property {Record<string, Record<string, Thing>>} things By the variant's table, such as `cards`, and then by id.
 * @property {Item[]} differences From the printed game.
 * @property {{key: string, text: string}[]} oddities
 * @property {Section[]} sections */

const MOST_CACHED = 24;

/** The least recently used comes first. @type {Map<string, Promise<Description>>} */
const cache = new Map();

/** In the page's language, and with every drawing that it names loaded. Throws as `request` does, and a failure
 * is not remembered.
 * @param {string} game @param {object} [settings] @returns {Promise<Description>} */
export function describe(game, settings = {}) {
  const asked = { game, settings: settingsWithoutPictures(settings), lang: language() };
  const key = JSON.stringify(asked);
  const description = cache.get(key) ?? fetchDescription(asked);
  cache.delete(key);
  cache.set(key, description);
  description.catch(() => cache.delete(key));
  if (cache.size > MOST_CACHED) {
    const [oldest] = cache.keys();
    cache.delete(oldest);
  }
  return description;
}

/** @param {{game: string}} asked @returns {Promise<Description>} */
async function fetchDescription(asked) {
  const [response] = await Promise.all([request("api/rules", asked), loadAssets(asked.game)]);
  const description = await response.json();
  // A variant may borrow another game's drawings.
  if (lacksDrawing(description)) await loadAllAssets();
  return description;
}

/** Whether a `picture` anywhere in this names a drawing that is not loaded. @param {any} value @returns {boolean} */
function lacksDrawing(value) {
  if (typeof value !== "object" || value === null) return false;
  const { picture } = value;
  if (typeof picture === "string" && picture.includes("/") && !hasDrawing(picture)) return true;
  return Object.values(value).some(lacksDrawing);
}
