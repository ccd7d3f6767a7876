// Each card has a voice of its own, the same whatever it does to the count.

/** @import { Tone } from "../lib/sound.js" */
import { sound } from "../lib/sound.js";

/** @type {(from: number, to: number, length: number, type: OscillatorType, ...delays: number[]) => Tone[]} */
const call = (from, to, length, type, ...delays) =>
  delays.map((delay) => [from, to, delay, length, type, type === "sine" ? 0.3 : 0.09]);

/** @type {Record<string, Tone[]>} */
const VOICES = {
  egg: call(420, 900, 0.12, "sine", 0),
  ostrich_egg: call(260, 620, 0.13, "sine", 0, 0.14),
  hen: [...call(560, 380, 0.06, "square", 0, 0.09), ...call(520, 820, 0.14, "square", 0.18)],
  fox: call(210, 95, 0.3, "sawtooth", 0),
  disguised_fox: [...call(560, 380, 0.06, "square", 0), ...call(210, 95, 0.25, "sawtooth", 0.08)],
  dog: call(340, 140, 0.1, "square", 0, 0.16),
  duck: call(620, 400, 0.2, "sawtooth", 0),
  worm: [...call(900, 1400, 0.08, "sine", 0, 0.16), ...call(1400, 900, 0.08, "sine", 0.08)],
  farmer: [...call(196, 196, 0.16, "square", 0), ...call(147, 147, 0.28, "square", 0.16)],
  rooster: [...call(600, 760, 0.09, "sawtooth", 0, 0.11), ...call(1000, 720, 0.5, "sawtooth", 0.22)],
  slap: [...call(190, 45, 0.18, "sine", 0), ...call(1900, 200, 0.05, "square", 0)],
  quack: call(520, 330, 0.13, "sawtooth", 0),
  beep: call(660, 660, 0.12, "sine", 0),
};

/** @param {string} name A card, `slap`, `quack` or `beep`. */
export const voice = (name) => sound(VOICES[name]);

/** In a replay, the pitch climbs with the count. @param {number} count */
export function tick(count) {
  const hertz = 392 * 2 ** (Math.min(count, 12) / 6);
  sound(call(hertz, hertz, 0.14, "sine", 0.4));
}
