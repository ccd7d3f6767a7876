import { art, picture } from "../lib/art.js";
import { draw, h } from "../lib/dom.js";
import { reducedMotion } from "../lib/storage.js";

/** Each card leans the other way, so that two eggs in a row are two cards even with no animation.
 * @param {number} number */
const lean = (number) => (number % 2 ? -1 : 1) * (3 + (number % 3));

/** The pile. Every face is built once and only uncovered, so that a slow phone shows it at once. */
export function createPile() {
  const node = Object.assign(document.createElement("div"), { className: "ck-pile" });
  draw(node, h("i"), h("i"), h("div"));
  const [lower, upper, top] = /** @type {HTMLElement[]} */ ([...node.children]);
  /** @type {Map<string, Element>} */
  const faces = new Map();
  let shown = "";
  /** Where the top card will lie, while it has yet to land. */
  let resting = "";

  /** @param {string[]} bonus */
  function stock(bonus) {
    const cards = ["back", "egg", "hen", "fox", ...bonus];
    if (cards.every((card) => faces.has(card))) return;
    const ref = (/** @type {string} */ card) => (/** @type {Element} */ face) => faces.set(card, face);
    draw(
      top,
      cards.map((card) =>
        h("img", { key: card, ref: ref(card), class: "art", alt: "", src: picture(`cards/${card}`) }),
      ),
    );
  }

  /** @param {{top: string | null, number: number, bonus: string[]}} view */
  function show({ top: card, number, bonus }) {
    if (shown === `${card} ${number}`) return;
    shown = `${card} ${number}`;
    stock(bonus);
    node.dataset.card = card ?? "back";
    node.dataset.number = String(number);
    for (const [name, face] of faces) face.classList.toggle("shown", name === node.dataset.card);
    // At the bottom of the pile, the spare layers lie squarely under the first card: hiding them costs a layout.
    for (const [depth, layer] of [top, upper, lower].entries()) {
      const angle = card ? lean(Math.max(1, number - depth)) : depth * 3;
      layer.style.transform = `translateX(${angle * 0.8}%) rotate(${angle}deg)`;
    }
    resting = card && !reducedMotion() ? top.style.transform : "";
    if (resting) top.style.transform += " scale(1.12)";
  }

  /** A card is shown whole, just above the pile. This drops it, and can wait until it has been painted. */
  function land() {
    if (!resting) return;
    top.animate({ transform: [top.style.transform, resting] }, { duration: 170, easing: "ease-out" });
    top.style.transform = resting;
    resting = "";
  }

  return { node, show, land };
}

/** A card's character, without the card. @param {string} card @param {import("../lib/dom.js").Props} props */
export const figure = (card, props = {}) =>
  art(`cards/${card}`, { viewBox: "6 56 240 240", ...props, class: ["ck-figure", props.class] });
