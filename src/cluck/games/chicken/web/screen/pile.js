/** @import { Card } from "./cast.js" */
import { draw, h } from "../../../../web/lib/dom.js";
import { imageAddress } from "../../../../web/lib/picture.js";
import { reducedMotion } from "../../../../web/lib/storage.js";
import { face as drawFace } from "./cast.js";

/** Each card leans the other way, so that two eggs in a row are two cards even with no animation.
 * @param {number} number */
const lean = (number) => (number % 2 ? -1 : 1) * (3 + (number % 3));

/** At the bottom of the pile, the spare layers lie squarely under the first card: hiding them costs a layout.
 * @param {number} number The top card's, or 0 for the deck. @param {number} depth */
function lying(number, depth) {
  const angle = number ? lean(Math.max(1, number - depth)) : depth * 3;
  return `translateX(${angle * 0.8}%) rotate(${angle}deg)`;
}

/** The pile. Every face is built once and only uncovered, so that a slow phone shows it at once. */
export function createPile() {
  const node = Object.assign(document.createElement("div"), { className: "ck-pile" });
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
  let still = reducedMotion();

  /** Build the faces that are missing. @param {Card[]} deck */
  function stock(deck) {
    for (const card of [null, ...deck]) {
      if (faces.has(card?.id ?? null)) continue;
      const image = Object.assign(new Image(), {
        className: "art",
        alt: "",
        src: imageAddress(drawFace(card)),
      });
      faces.set(card?.id ?? null, top.appendChild(image));
    }
  }

  /** A card is shown whole, just above the pile, with as few changes as can be.
   * @param {{top: string | null, number: number}} view @param {Card[]} deck */
  function show({ top: card, number }, deck) {
    if (shown === `${card} ${number}`) return;
    shown = `${card} ${number}`;
    if (number <= 1 || !faces.size) stock(deck);
    face?.classList.remove("shown");
    face = faces.get(card);
    face?.classList.add("shown");
    node.dataset.card = card ?? "back";
    node.dataset.number = String(number);
    landing = card ? number : 0;
    top.style.transform = lying(landing, 0) + (card && !still ? " scale(1.12)" : "");
  }

  /** Drop the card, and shift those under it. This can wait until it has been painted. */
  function land() {
    if (landing === null) return;
    if (landing && !still) {
      const transform = [top.style.transform, lying(landing, 0)];
      top.animate({ transform }, { duration: 170, easing: "ease-out" });
    }
    for (const [depth, layer] of [top, upper, lower].entries()) layer.style.transform = lying(landing, depth);
    landing = null;
    still = reducedMotion();
  }

  return { node, show, land };
}
