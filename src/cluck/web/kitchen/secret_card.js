/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { View } from "./types.js" */

import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { sound } from "../lib/sound.js";
import { t } from "../lib/text.js";

/** A quick tap, or a screen reader's click, shows the card for this long. */
const GLANCE_MS = 1500;

/** A playing card, with a picture of what it makes its holder. @param {string} card @param {boolean} chicken */
export function cardFace(card, chicken) {
  const corner = () => h("b", {}, card.slice(0, -1), art(`props/suit_${card.slice(-1).toLowerCase()}`));
  return h(
    "div",
    { class: ["kitchen-card", chicken && "red"], "aria-hidden": true },
    corner(),
    art(chicken ? "props/chicken" : "props/not_chicken"),
    corner(),
  );
}

/** For a chicken whose card has been shown. @param {string} [label] */
export const medal = (label) => art("props/chicken", { class: "kitchen-medal", label });

/** @param {View} view */
const cardOf = ({ seat, players }) => (seat === null ? null : players[seat].card);

/** The player's own card. Its face is in the page only during a peek, for a screen reader too. */
export class SecretCard {
  /** The seat whose card is face up. @type {number | null} */
  open = null;
  /** The card that each seat last looked at. @type {Map<number | null, string | null>} */
  seen = new Map();
  /** The card that each had when this screen first heard of it. @type {Map<number | null, string | null>} */
  #first = new Map();
  #since = 0;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {View[]} views */
  follow(views) {
    for (const view of views) {
      if (!this.#first.has(view.seat)) this.#first.set(view.seat, cardOf(view));
      if (view.seat === this.open && this.isNew(view)) this.cover();
    }
  }

  /** Whether it has been drawn in play, and not looked at yet. @param {View} view */
  isNew(view) {
    return cardOf(view) !== (this.seen.get(view.seat) ?? this.#first.get(view.seat));
  }

  /** Turn it face down, without drawing. */
  cover() {
    clearTimeout(this.#timer);
    this.open = null;
  }

  /** @param {View} view */
  #press(view) {
    clearTimeout(this.#timer);
    if (this.open === view.seat) return;
    this.open = view.seat;
    this.seen.set(view.seat, cardOf(view));
    this.#since = performance.now();
    sound("tap");
    this.redraw();
  }

  #release() {
    if (this.open === null) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.cover();
        this.redraw();
      },
      this.#since + GLANCE_MS - performance.now(),
    );
  }

  /**
   * @param {View} view
   * @param {{owner?: Player, aside: string}} more Whose it is on a shared device, and what else is for their eyes only.
   * @returns {Child}
   */
  sketch(view, { owner, aside }) {
    const press = () => this.#press(view);
    const release = () => this.#release();
    const { card, chicken } = view.players[view.seat ?? 0];
    return h(
      "div",
      { class: "kitchen-hand" },
      h(
        "button",
        {
          type: "button",
          class: ["kitchen-peek", this.seen.get(view.seat) !== card && "unseen"],
          "aria-label": owner ? t("kitchen.card.peek_as", { name: nameOf(owner) }) : t("kitchen.card.peek"),
          onpointerdown: press,
          onpointerup: release,
          onpointerleave: release,
          onpointercancel: release,
          onblur: release,
          oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
          onclick: (/** @type {MouseEvent} */ event) => {
            if (event.detail) return;
            press();
            release();
          },
        },
        art("props/secret_back"),
        h("span", {}, icon("eye")),
      ),
      h(
        "div",
        { "aria-live": "assertive" },
        this.open === view.seat &&
          card &&
          h(
            "div",
            { class: "kitchen-peeked panel" },
            cardFace(card, Boolean(chicken)),
            h("b", {}, t(chicken ? "kitchen.card.chicken" : "kitchen.card.not_chicken")),
            aside && h("p", {}, aside),
          ),
      ),
    );
  }
}
