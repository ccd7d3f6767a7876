// The dialog in which a picture is drawn with a finger.
/** @import { Stroke } from "../../lib/own_pictures.js" */
import { button, iconButton } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { DRAWING_SIDE, MOST_BYTES_EACH, readStrokes, writeStrokes } from "../../lib/own_pictures.js";
import { strokePaths } from "../../lib/picture.js";
import { refusal, t } from "../../lib/text.js";

/** Their names are in one text, in this order. White rubs out. */
const COLOURS = [
  "#3b2417",
  "#e0382a",
  "#f58a1f",
  "#ffd633",
  "#3fa845",
  "#2f7fe0",
  "#9a5fe0",
  "#f58ab8",
  "#a8683a",
  "#f5cba7",
  "#a0a4ad",
  "#ffffff",
];
const WIDTHS = { thin: 6, medium: 14, thick: 44 };
/** How far a point may lie from the line through its neighbours, and still be left out. */
const TOLERANCE = 0.9;

/** A drawing that was closed without being used comes back, since a stray tap can close a dialog. It is found by
 * what it was for. @type {Map<string, Stroke[]>} */
const unfinished = new Map();

/** @param {string} purpose Tells this drawing from others.
 * @param {string} first The text of the picture to begin with, or "".
 * @param {(text: string) => Promise<string>} name If it throws as `request` does, the dialog stays open.
 * @param {(picture: string) => void} use */
export function openDrawing(purpose, first, name, use) {
  let strokes = unfinished.get(purpose) ?? readStrokes(first);
  /** What Undo brings back, once the strokes have been cleared. @type {Stroke[]} */
  let cleared = [];
  let colour = COLOURS[0];
  let width = WIDTHS.medium;
  /** The finger that is drawing. Any other is a hand that rests on the screen.
   * @type {{pointer: number, stroke: Stroke} | undefined} */
  let underWay;
  let problem = "";
  let busy = false;

  /** @param {Stroke[]} next */
  function setStrokes(next) {
    const fits = writeStrokes(next).length <= MOST_BYTES_EACH;
    problem = fits ? "" : t("editor.draw.full");
    if (fits) strokes = next;
    unfinished.set(purpose, strokes);
    dialog.refresh();
  }

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function begin(event) {
    if (underWay || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    underWay = { pointer: event.pointerId, stroke: { colour, width, coordinates: pointOf(event) } };
    dialog.refresh();
  }

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function extend(event) {
    if (underWay?.pointer !== event.pointerId) return;
    underWay.stroke.coordinates.push(...pointOf(event));
    dialog.refresh();
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (underWay?.pointer !== event.pointerId) return;
    const { stroke } = underWay;
    underWay = undefined;
    setStrokes([...strokes, { ...stroke, coordinates: simplified(stroke.coordinates) }]);
  }

  function undo() {
    if (strokes.length) {
      setStrokes(strokes.slice(0, -1));
    } else {
      setStrokes(cleared);
      cleared = [];
    }
  }

  function clear() {
    cleared = strokes;
    setStrokes([]);
  }

  async function finish() {
    busy = true;
    dialog.refresh();
    try {
      const picture = await name(writeStrokes(strokes));
      unfinished.delete(purpose);
      dialog.close();
      use(picture);
    } catch (/** @type {any} */ error) {
      problem = refusal(error.code);
      busy = false;
      dialog.refresh();
    }
  }

  const paper = () =>
    h(
      "svg",
      {
        class: "ed-paper",
        viewBox: `0 0 ${DRAWING_SIDE} ${DRAWING_SIDE}`,
        role: "img",
        "aria-label": t("editor.draw.paper"),
        onpointerdown: begin,
        onpointermove: extend,
        onpointerup: end,
        onpointercancel: end,
      },
      strokePaths(underWay ? [...strokes, underWay.stroke] : strokes),
    );

  function crayons() {
    const names = t("editor.draw.colours").split(", ");
    return COLOURS.map((each, index) =>
      pen(names[index], each === colour, { fill: each, r: 16 }, () => {
        colour = each;
        dialog.refresh();
      }),
    );
  }

  function nibs() {
    return Object.entries(WIDTHS).map(([nib, each]) =>
      pen(t(`editor.draw.width.${nib}`), each === width, { fill: colour, r: 2.5 + each / 3.5 }, () => {
        width = each;
        dialog.refresh();
      }),
    );
  }

  function tools() {
    const isBlank = !strokes.length;
    return h(
      "div",
      { class: "ed-pens" },
      crayons(),
      nibs(),
      h("span"),
      iconButton("again", t("editor.draw.undo"), undo, {
        class: "ed-undo",
        disabled: isBlank && !cleared.length,
      }),
      iconButton("trash", t("editor.draw.clear"), clear, { disabled: isBlank }),
      problem && h("p", { class: "ed-odd", role: "alert" }, problem),
      button({
        icon: busy ? "wait" : "check",
        label: t("editor.done"),
        kind: "go",
        disabled: isBlank || busy,
        onclick: finish,
      }),
    );
  }

  const dialog = openDialog(
    () => t("editor.draw"),
    () => h("div", { class: "ed-easel" }, paper(), tools()),
  );
}

/** @param {string} label @param {boolean} chosen @param {{fill: string, r: number}} dot @param {() => void} onclick */
const pen = (label, chosen, dot, onclick) =>
  h(
    "button",
    { type: "button", class: "ed-pen", "aria-label": label, "aria-pressed": chosen, onclick },
    h("svg", { viewBox: "-18 -18 36 36", "aria-hidden": true }, h("circle", dot)),
  );

/** A finger that leaves the paper draws along its edge. @param {PointerEvent & {currentTarget: Element}} event */
function pointOf({ currentTarget, clientX, clientY }) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const shares = [(clientX - left) / width, (clientY - top) / height];
  return shares.map((share) => Math.round(DRAWING_SIDE * Math.min(1, Math.max(0, share))));
}

/** The same line in fewer points, by Ramer, Douglas and Peucker's method.
 * @param {number[]} coordinates @returns {number[]} */
function simplified(coordinates) {
  if (coordinates.length <= 4) return coordinates;
  const start = coordinates.slice(0, 2);
  const end = coordinates.slice(-2);
  let furthest = { at: 0, distance: TOLERANCE };
  for (let at = 2; at < coordinates.length - 2; at += 2) {
    const distance = distanceFromLine(coordinates.slice(at, at + 2), start, end);
    if (distance > furthest.distance) furthest = { at, distance };
  }
  if (!furthest.at) return [...start, ...end];
  const before = simplified(coordinates.slice(0, furthest.at + 2));
  const after = simplified(coordinates.slice(furthest.at));
  return [...before, ...after.slice(2)];
}

/** @param {number[]} point @param {number[]} start @param {number[]} end */
function distanceFromLine([x, y], [startX, startY], [endX, endY]) {
  const dx = endX - startX;
  const dy = endY - startY;
  const along = ((x - startX) * dx + (y - startY) * dy) / (dx * dx + dy * dy || 1);
  const nearest = Math.min(1, Math.max(0, along));
  return Math.hypot(x - startX - nearest * dx, y - startY - nearest * dy);
}
