// The sounds and flourishes of the Kitchen. Nothing that a player must know is told by these alone.

/** @import { Tone } from "../../../../web/lib/sound.js" */
import { art } from "../../../../web/lib/art.js";
import { draw } from "../../../../web/lib/dom.js";
import { reducedMotion } from "../../../../web/lib/storage.js";

/** @type {(times: number, tone: (at: number) => Tone) => Tone[]} */
const repeat = (times, tone) => Array.from({ length: times }, (_, at) => tone(at));

export const RATTLE = repeat(5, (at) => [900 - (at % 2) * 250, 300, at * 0.065, 0.035, "square", 0.07]);
export const DRUM_ROLL = repeat(14, (at) => [150, 90, at * 0.05, 0.05, "triangle", 0.1 + at * 0.02]);
/** @type {Tone[]} */
export const CLUCK = [
  [620, 380, 0, 0.07, "sawtooth", 0.09],
  [620, 380, 0.12, 0.07, "sawtooth", 0.09],
  [520, 1150, 0.28, 0.28, "sawtooth", 0.09],
];
/** @type {Tone[]} */
export const WHOOSH = [
  [300, 900, 0, 0.25, "sine"],
  [900, 300, 0.1, 0.25, "sine"],
];
/** @type {Tone[]} */
export const SNORE = [
  [260, 140, 0, 0.3, "triangle"],
  [200, 110, 0.35, 0.3, "triangle"],
];

/** Each hop is a note higher, so that the steps can be counted by ear. @param {number} step @returns {Tone[]} */
export const footstep = (step) => {
  const pitch = 1.122 ** (((step - 1) % 12) + 1);
  return [[330 * pitch, 440 * pitch, 0, 0.08, "sine"]];
};

/** @param {Element | null} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
function animate(element, frames, duration) {
  if (!reducedMotion()) element?.animate(frames, { duration, easing: "ease-out" });
}

/** @param {Element} root @param {number} ms */
export const tumble = (root, ms) =>
  animate(
    root.querySelector(".kitchen-story .art"),
    {
      transform: [
        "translate(-30%, -40%) rotate(-400deg)",
        "translate(0, 10%) rotate(-120deg)",
        "translate(0, -12%) rotate(15deg)",
        "none",
      ],
    },
    ms,
  );

/** @param {Element} root @param {number} seat @param {number} ms */
export const hop = (root, seat, ms) =>
  animate(
    root.querySelector(`.kitchen-pawn[data-seat="${seat}"] .pawn`),
    { transform: ["translateY(0) scaleY(0.9)", "translateY(-45%) scaleY(1.1)", "none"] },
    ms,
  );

/** Throw eggs in an arc between the things that two selectors name.
 * @param {Element} root @param {string} from @param {string} to @param {number} count @param {number} duration */
export function throwEggs(root, from, to, count, duration) {
  const start = root.querySelector(from)?.getBoundingClientRect();
  const end = root.querySelector(to)?.getBoundingClientRect();
  if (reducedMotion() || !start || !end) return;
  const egg = document.createElement("div");
  egg.className = "kitchen-flying-egg";
  draw(egg, Array(count).fill(art("props/egg")));
  document.body.append(egg);
  /** @type {(share: number, lift?: number) => string} */
  const along = (share, lift = 0) => {
    const x = (start.x + start.width / 2) * (1 - share) + (end.x + end.width / 2) * share;
    const y = (start.y + start.height / 2) * (1 - share) + (end.y + end.height / 2) * share;
    return `translate(${x}px, ${y - lift}px)`;
  };
  const frames = {
    transform: [
      `${along(0)} rotate(0deg) scale(0.5)`,
      `${along(0.4, 40)} rotate(180deg) scale(1.5)`,
      `${along(1)} rotate(360deg) scale(0.5)`,
    ],
  };
  const flight = egg.animate(frames, { duration, easing: "ease-in-out" });
  flight.onfinish = () => egg.remove();
}
