// Each card has a voice of its own, the same whatever it does to the count.

/** @import { Tone } from "../../../../web/lib/sound.js" */
/** @import { Call } from "./artwork.js" */
/** @import { Card } from "./cast.js" */
import { sound } from "../../../../web/lib/sound.js";
import { artwork } from "./artwork.js";

/** @type {Record<"slap" | "quack" | "beep", Call[]>} */
const NOISES = {
  slap: [
    [190, 45, 0.18, "sine", 0],
    [1900, 200, 0.05, "square", 0],
  ],
  quack: [[520, 330, 0.13, "sawtooth", 0]],
  beep: [[660, 660, 0.12, "sine", 0]],
};
/** @type {OscillatorType[]} */
const WAVES = ["sine", "square", "sawtooth"];

/** @param {Call[]} calls */
const play = (calls) =>
  sound(
    calls.flatMap(([from, to, length, type, ...delays]) =>
      delays.map(
        (delay) => /** @type {Tone} */ ([from, to, delay, length, type, type === "sine" ? 0.3 : 0.09]),
      ),
    ),
  );

/** Two notes, picked by the card's id, so that it sounds the same on every device. @param {Card} card @returns {Call[]} */
function madeUp({ id }) {
  const seed = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65521, 7);
  const [first, second] = [seed % 11, seed % 13].map((step) => 240 * 2 ** (step / 7));
  const wave = WAVES[seed % WAVES.length];
  return [
    [first, first * 1.25, 0.09, wave, 0],
    [second * 1.25, second, 0.16, wave, 0.11],
  ];
}

/** @param {Card} card */
export const voice = (card) => play(artwork.voices[card.picture] ?? madeUp(card));

/** @param {keyof typeof NOISES} name */
export const noise = (name) => play(NOISES[name]);

/** In a replay, the pitch climbs with the count. @param {number} count */
export function tick(count) {
  const hertz = 392 * 2 ** (Math.min(count, 12) / 6);
  play([[hertz, hertz, 0.14, "sine", 0.4]]);
}
