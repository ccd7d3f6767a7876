// The pile. Every face is built once and only uncovered, so that a slow phone shows a new card at once.

/** @import { Card } from "./cast.js" */
import { draw, h } from "../../../../web/lib/dom.js";
import { imageAddress } from "../../../../web/lib/picture.js";
import { reducedMotion } from "../../../../web/lib/storage.js";
import { face as drawFace } from "./cast.js";

/** Each card leans the other way, so that two eggs in a row are two cards even with no animation.
 * @param {number} number */
function lean(number) {
  const degrees = 3 + (number % 3);
  return number % 2 ? -degrees : degrees;
}

/** At the bottom of the pile, the spare layers lie squarely under the first card: hiding them costs a layout.
 * @param {number} number The top card's, or 0 for the deck. @param {number} depth */
function restingTransform(number, depth) {
  const angle = number ? lean(Math.max(1, number - depth)) : depth * 3;
  return `translateX(${angle * 0.8}%) rotate(${angle}deg)`;
}

export function createPile() {
  const node = document.createElement("div");
  node.className = "ck-pile";
  draw(node, h("i"), h("i"), h("div"));
  const [lower, upper, top] = /** @type {HTMLElement[]} */ ([...node.children]);
  /** By card, and the back by null.
   * @type {Map<string | null, Element>} */
  const faces = new Map();
  let shown = "";
  /** @type {Element | undefined} */
  let face;
  /** The top card's number, while it has yet to land. @type {number | null} */
  let landing = null;
  let motionless = reducedMotion();

  /** Build the faces that are missing. @param {Card[]} deck */
  function buildFaces(deck) {
    for (const card of [null, ...deck]) {
      const id = card?.id ?? null;
      if (faces.has(id)) continue;
      const image = new Image();
      image.className = "art";
      image.alt = "";
      image.src = imageAddress(drawFace(card));
      top.append(image);
      faces.set(id, image);
    }
  }

  /** A card is shown whole, just above the pile, with as few changes as can be.
   * @param {{top: string | null, number: number}} view @param {Card[]} deck */
  function show({ top: card, number }, deck) {
    if (shown === `${card} ${number}`) return;
    shown = `${card} ${number}`;
    if (number <= 1 || !faces.size) buildFaces(deck);
    face?.classList.remove("shown");
    face = faces.get(card);
    face?.classList.add("shown");
    node.dataset.card = card ?? "back";
    node.dataset.number = String(number);
    landing = card ? number : 0;
    const lifted = card && !motionless ? " scale(1.12)" : "";
    top.style.transform = restingTransform(landing, 0) + lifted;
  }

  /** Drop the card, and shift those under it. This can wait until it has been painted. */
  function land() {
    if (landing === null) return;
    if (landing && !motionless) {
      const transform = [top.style.transform, restingTransform(landing, 0)];
      top.animate({ transform }, { duration: 170, easing: "ease-out" });
    }
    for (const [depth, layer] of [top, upper, lower].entries()) {
      layer.style.transform = restingTransform(landing, depth);
    }
    landing = null;
    motionless = reducedMotion();
  }

  return { node, show, land };
}
