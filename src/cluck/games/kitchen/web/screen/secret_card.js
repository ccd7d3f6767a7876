/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { PlayerView } from "protocol" */
/** @import { View } from "./types.js" */

import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { sound } from "../../../../web/lib/sound.js";
import { t } from "../../../../web/lib/text.js";

/** A quick tap, or a screen reader's click, shows the card for this long. */
const GLANCE_MS = 1500;

/** @param {boolean | null} chicken */
export const cardPicture = (chicken) => (chicken ? "props/chicken" : "props/not_chicken");

/** A playing card, with a picture of what it makes its holder. @param {string} card @param {boolean} chicken */
export function cardFace(card, chicken) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1).toLowerCase();
  const corner = () => h("b", {}, rank, art(`props/suit_${suit}`));
  return h(
    "div",
    { class: ["kitchen-card", chicken && "red"], "aria-hidden": true },
    corner(),
    art(cardPicture(chicken)),
    corner(),
  );
}

/** @param {PlayerView} player */
export const knownAs = ({ chicken }) => t(chicken ? "kitchen.known.red" : "kitchen.known.black");

/** For a player whose card has been shown. @param {PlayerView} player @param {string} [label] */
export const medal = ({ shown, chicken }, label) =>
  shown && art(cardPicture(chicken), { class: "kitchen-medal", label });

/** The player's own card. Its face is in the page only during a peek, for a screen reader too. */
export class SecretCard {
  /** The seat whose card is face up. @type {number | null} */
  open = null;
  /** The seats that have looked at the card that they hold. @type {Set<number | null>} */
  seen = new Set();
  /** Those whose card was drawn in play, and has not been looked at. @type {Set<number | null>} */
  unread = new Set();
  #pressedAt = 0;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {number[]} seats Those that have drawn a new card. */
  follow(seats) {
    for (const seat of seats) {
      this.seen.delete(seat);
      this.unread.add(seat);
      if (seat === this.open) this.cover();
    }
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
    this.seen.add(view.seat);
    this.unread.delete(view.seat);
    this.#pressedAt = performance.now();
    sound("tap");
    this.redraw();
  }

  #release() {
    if (this.open === null) return;
    clearTimeout(this.#timer);
    const glanceLeftMs = this.#pressedAt + GLANCE_MS - performance.now();
    this.#timer = setTimeout(() => {
      this.cover();
      this.redraw();
    }, glanceLeftMs);
  }

  /**
   * @param {View} view
   * @param {{owner?: Player, aside: string}} more Whose it is on a shared device, and what else is for their eyes only.
   * @returns {Child}
   */
  draw(view, { owner, aside }) {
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
          class: ["kitchen-peek", !this.seen.has(view.seat) && "unseen"],
          "aria-label": owner ? t("kitchen.card.peek_as", { name: nameOf(owner) }) : t("kitchen.card.peek"),
          onpointerdown: press,
          onpointerup: release,
          onpointerleave: release,
          onpointercancel: release,
          onblur: release,
          oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
          onclick: (/** @type {MouseEvent} */ event) => {
            // A click from a key or a screen reader has no `detail`, and no pointer events came before it.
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
