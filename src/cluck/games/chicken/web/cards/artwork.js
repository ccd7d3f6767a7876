// What art/artwork.json adds to the printed cards' drawings.
import { request } from "../../../../web/lib/backend.js";

/**
 * @typedef {[fromHertz: number, toHertz: number, seconds: number, wave: OscillatorType, ...starts: number[]]} Call
 *   A sliding note, which sounds once at each of its starts.
 * @typedef {object} Artwork
 * @property {Record<string, Call[]>} voices By drawing.
 * @property {Record<string, {sign?: string, card?: string, stops?: string}[]>} rebuses A card's printed rule, in pictures.
 * @property {string[]} chasers Drawings that run after the card that they meet, where others run from it.
 * @property {Record<string, string>} sitters A counter's drawing, and the one that sits on a nest in its place.
 * @property {string} head_farmer
 * @property {Record<string, string>} presets
 * @property {Record<string, {picture?: string, key?: string, card?: string}>} house_rules
 *   A picture with the key that the rule sets, or the card that it changes.
 */

/** Set once a screen's module has been prepared. @type {Artwork} */
export let artwork;

export async function prepare() {
  if (artwork) return;
  const response = await request("static/games/chicken/web/art/artwork.json");
  artwork = await response.json();
}
