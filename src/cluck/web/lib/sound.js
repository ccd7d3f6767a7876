// Sound and vibration. Every sound is made of a few tones, so there is no file to fetch.
import { recall } from "./storage.js";

/** Hertz at the start and at the end, seconds until it starts, seconds that it lasts, wave, volume.
 * @typedef {[number, number, number, number, OscillatorType?, number?]} Tone */

/** Each note rings on into the next. @param {number[]} notes In hertz. @param {number} step In seconds.
 * @returns {Tone[]} */
function tune(notes, step) {
  return notes.map((hertz, index) => [hertz, hertz, index * step, step * 1.8]);
}

const SOUNDS = /** @satisfies {Record<string, Tone[]>} */ ({
  tap: [[520, 380, 0, 0.06]],
  join: tune([523, 784], 0.08),
  turn: tune([659, 880], 0.1),
  good: tune([523, 659, 784], 0.08),
  bad: [[300, 150, 0, 0.35]],
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.12),
});

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch, and suspend it again when the phone locks.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!recall("sound", true)) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

/** @param {keyof typeof SOUNDS | Tone[]} what */
export function sound(what) {
  if (audio?.state !== "running" || !recall("sound", true)) return;
  const context = audio;
  const tones = typeof what === "string" ? SOUNDS[what] : what;
  const start = () => play(context, tones);
  // Building a sound takes a slow phone several milliseconds, and a card must not wait for it.
  if (document.hidden) start();
  else requestAnimationFrame(() => setTimeout(start));
}

/** @param {AudioContext} audio @param {Tone[]} tones */
function play(audio, tones) {
  for (const [from, to, delay, length, type = "triangle", volume = 0.2] of tones) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type });
    const loudness = new GainNode(audio, { gain: 0 });
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(loudness).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

/** @param {number | number[]} ms */
export function vibrate(ms) {
  if (navigator.userActivation?.hasBeenActive && recall("vibration", true)) navigator.vibrate?.(ms);
}
