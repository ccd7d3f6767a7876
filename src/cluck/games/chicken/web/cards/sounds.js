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
function play(calls) {
  /** @type {Tone[]} */
  const tones = [];
  for (const [from, to, length, wave, ...starts] of calls) {
    const volume = wave === "sine" ? 0.3 : 0.09;
    for (const start of starts) tones.push([from, to, start, length, wave, volume]);
  }
  sound(tones);
}

/** @param {number} step Seven make an octave. */
const pitchOf = (step) => 240 * 2 ** (step / 7);

/** Two notes, picked by the card's id, so that it sounds the same on every device. @param {Card} card @returns {Call[]} */
function madeUp({ id }) {
  let seed = 7;
  for (const letter of id) seed = (seed * 31 + letter.charCodeAt(0)) % 65521;
  const first = pitchOf(seed % 11);
  const second = pitchOf(seed % 13);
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
