// The picture of a card, a counter or a room: one of our drawings, an emoji, a lettered badge or the variant's own.
// All go in the same frames.
/** @import { Child, Props, Sketch } from "./dom.js" */
import { art, imageRole } from "./art.js";
import { draw, h } from "./dom.js";
import { DRAWING_SIDE, isOwn, PHOTO, readStrokes, textOf } from "./own_pictures.js";
import { isolated } from "./text.js";

/** @typedef {{name: string, picture: string}} Pictured */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const OUTLINE = "#3b2417";
const CREAM = "#fff8e7";
/** In letters, on a card. */
const LONGEST_NAME = 20;
/** The view box that crops a card's drawing to its figure. */
const CARD_FIGURE = "6 56 240 240";
/** A wash and its shade. Each is light enough for a letter in the outline's colour. */
const COLOURS = [
  ["#f7a8c4", "#e67fa6"],
  ["#8fc1f2", "#649fdf"],
  ["#c3a6f2", "#a17fe0"],
  ["#ffb870", "#f0953a"],
  ["#a5d483", "#7cba58"],
  ["#7edbd2", "#45bab0"],
  ["#f5dc6b", "#dfbc35"],
  ["#f59a88", "#e2705a"],
];
/** The printed rooms are blue, green, teal, yellow and peach, and a new one must not pass for one of them.
 * None is so pale that a white emoji is lost on it. */
const ROOM_COLOURS = [
  ["#f7a8c4", "#e67fa6"],
  ["#c3a6f2", "#a17fe0"],
  ["#c9ccd4", "#9da3b0"],
  ["#e79bee", "#cd6fd8"],
  ["#c4a084", "#a17a5a"],
  ["#b9bd5a", "#969b38"],
  ["#f0837f", "#d95c58"],
];
// Each list is given whole, since an image made from a picture inherits nothing from the page.
const LETTERS = { "font-family": 'ui-rounded, "Arial Rounded MT Bold", Nunito, system-ui, sans-serif' };
const EMOJI = { "font-family": '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif' };

/** The wash and shade of a thing that has no frame of its own. A printed kit picks them by the same hash.
 * @param {Pictured} thing */
function coloursOf({ name, picture }, colours = COLOURS) {
  let hash = 0;
  for (const each of picture || name) hash = (hash * 31 + Number(each.codePointAt(0))) % 65521;
  return colours[hash % colours.length];
}

/** Two letters, so that a badger is not a bear. @param {string} name */
function initials(name) {
  const words = name.split(/[\s_]+/).map((word) => word.match(/[\p{L}\p{N}]\p{M}*/gu) ?? []);
  const [first, second] = words.filter((letters) => letters.length);
  if (!first) return [...name.trim()][0] ?? "?";
  if (second) return first[0].toUpperCase() + second[0].toUpperCase();
  return first[0].toUpperCase() + (first[1] ?? "");
}

/** @param {string} text @param {number} size @param {number} baseline @param {Props} props */
const centred = (text, size, baseline, props) =>
  h(
    "text",
    { x: 50, y: baseline, "font-size": size, "text-anchor": "middle", stroke: "none", ...props },
    text,
  );

/** A thing with no background, filling a box. @param {Pictured} thing @param {Box} box @returns {Child} */
function figure(thing, box, wash = coloursOf(thing)[0]) {
  const { name, picture } = thing;
  if (picture.includes("/")) {
    const { viewBox, markup } = art(picture).props;
    return h("svg", {
      ...box,
      key: picture,
      viewBox: picture.startsWith("cards/") ? CARD_FIGURE : viewBox,
      // A drawing's frame comes before its figure.
      markup: markup.slice(Math.max(0, markup.indexOf('<g class="figure"'))),
    });
  }
  if (isOwnAndAtHand(picture)) return h("svg", { ...box, viewBox: "0 0 400 400" }, onTile(textOf(picture)));
  const isEmoji = picture && !isOwn(picture);
  const content = isEmoji
    ? centred(picture, 76, 77, { ...EMOJI, fill: "currentColor" })
    : letterBadge(name, wash);
  return h("svg", { ...box, viewBox: "0 0 100 100" }, content);
}

/** @param {string} picture */
const isOwnAndAtHand = (picture) => isOwn(picture) && textOf(picture) !== "";

/** A photo or a drawing is whole, on white, so that it shows on any background. @param {string} text */
function onTile(text) {
  const tile = { x: 4, y: 4, width: 392, height: 392, rx: 32 };
  const inside = { x: 16, y: 16, width: 368, height: 368 };
  const viewBox = `0 0 ${DRAWING_SIDE} ${DRAWING_SIDE}`;
  return [
    h("rect", { ...tile, fill: "#fff", stroke: OUTLINE, "stroke-width": 8 }),
    text.startsWith(PHOTO)
      ? h("image", { ...inside, href: text })
      : h("svg", { ...inside, viewBox }, strokePaths(readStrokes(text))),
  ];
}

/** @param {import("./own_pictures.js").Stroke[]} strokes */
export function strokePaths(strokes) {
  const paths = strokes.map(({ colour, width, coordinates }) => {
    const [x, y] = coordinates;
    // The first step is too short to see. Without it, a dot would not show.
    return h("path", {
      d: `M${x - 0.01} ${y}L${coordinates.join(" ")}`,
      stroke: colour,
      "stroke-width": width,
    });
  });
  return h("g", { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" }, paths);
}

/** @param {string} name @param {string} wash */
function letterBadge(name, wash) {
  return [
    h("circle", { cx: 50, cy: 50, r: 43, fill: wash, stroke: OUTLINE, "stroke-width": 4 }),
    centred(initials(name), 37, 63, { ...LETTERS, "font-weight": 800, fill: OUTLINE }),
  ];
}

/** The name at the foot of a card, squeezed or cut to fit. @param {string} name */
function nameplate(name) {
  const letters = [...name];
  const fitting = letters.slice(0, LONGEST_NAME - 1).join("");
  const shown = letters.length > LONGEST_NAME ? `${fitting}…` : name;
  const size = Math.min(30, 320 / Math.min(letters.length, LONGEST_NAME));
  const squeezed = letters.length > 9 && { textLength: 204, lengthAdjust: "spacingAndGlyphs" };
  return [
    h("rect", {
      x: 16,
      y: 294,
      width: 220,
      height: 42,
      rx: 12,
      fill: CREAM,
      stroke: OUTLINE,
      "stroke-width": 4,
    }),
    centred(isolated(shown), size, 315 + size * 0.35, {
      ...LETTERS,
      ...squeezed,
      x: 126,
      "font-weight": 800,
      fill: OUTLINE,
    }),
  ];
}

/** `folder` holds the drawings that come with this frame. A variant's own picture fills `ownBox`.
 * @type {Record<string, {folder: string, viewBox: string, box: Box, ownBox: Box,
 *   background: (wash: string, shade: string) => Child}>} */
const FRAMES = {
  card: {
    folder: "cards/",
    viewBox: "0 0 252 352",
    box: { x: 36, y: 66, width: 180, height: 180 },
    ownBox: { x: 14, y: 44, width: 224, height: 224 },
    background: (wash, shade) => [
      h("rect", { x: 3, y: 3, width: 246, height: 346, rx: 18, fill: wash }),
      h("path", { d: "M3 268q123-32 246 0v63q0 18-18 18h-210q-18 0-18-18z", fill: shade }),
      h("circle", { cx: 126, cy: 156, r: 108, fill: CREAM }),
      h("rect", {
        x: 3,
        y: 3,
        width: 246,
        height: 346,
        rx: 18,
        fill: "none",
        stroke: OUTLINE,
        "stroke-width": 6,
      }),
    ],
  },
  room: {
    folder: "rooms/",
    viewBox: "0 0 100 100",
    box: { x: 15, y: 8, width: 70, height: 70 },
    ownBox: { x: 7, y: 5, width: 86, height: 86 },
    background: (wash, shade) => [
      h("path", { d: "M0 0h100v100h-100z", fill: wash }),
      h("path", { d: "M0 62h100v38h-100z", fill: shade }),
    ],
  },
};

/** An <svg>, as `art` gives. With no `frame` it is the figure alone, in a square. With one it has a `.frame` and a
 * `.figure`, as the drawings of cards and rooms do. `named` writes the name on a card.
 * @param {Pictured} thing @param {{frame?: "card" | "room", named?: boolean, label?: string} & Props} props */
export function picture(thing, { frame, named, label, ...props } = {}) {
  const attributes = { ...imageRole(label), translate: "no", ...props, class: ["art", props.class] };
  if (!frame) {
    const square = { x: 0, y: 0, width: 100, height: 100 };
    return h("svg", { viewBox: "0 0 100 100", ...attributes }, figure(thing, square));
  }
  const { viewBox } = FRAMES[frame];
  return h("svg", { viewBox, ...attributes }, framed(thing, frame), named && nameplate(thing.name));
}

/** @param {Pictured} thing @param {"card" | "room"} frame */
function framed(thing, frame) {
  const { folder, box, ownBox, background } = FRAMES[frame];
  const hasOwnFrame = thing.picture.startsWith(folder);
  if (hasOwnFrame) return h("g", { key: "drawn", markup: art(thing.picture).props.markup });
  const [wash, shade] = coloursOf(thing, frame === "room" ? ROOM_COLOURS : COLOURS);
  return [
    h("g", { class: "frame" }, background(wash, shade)),
    h(
      "g",
      { class: "figure", color: OUTLINE },
      figure(thing, isOwnAndAtHand(thing.picture) ? ownBox : box, wash),
    ),
  ];
}

/** A picture as an image's address. It cannot be styled, but is far cheaper to paint. @param {Sketch} sketch */
export function imageAddress(sketch) {
  const holder = document.createElement("div");
  draw(holder, sketch);
  const svg = new XMLSerializer().serializeToString(holder.children[0]);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
