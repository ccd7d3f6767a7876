/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { PlayerView } from "protocol" */

import { announce } from "../lib/announce.js";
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

/** @param {PlayerView} player */
const verdict = (player) => t(player.chicken ? "kitchen.card.chicken" : "kitchen.card.not_chicken");

/** The player's own card. Its face is in the page only during a peek. */
export class SecretCard {
  /** The seat whose card is face up. @type {number | null} */
  open = null;
  /** The card that each seat last looked at. @type {(string | null)[]} */
  seen = [];
  #since = 0;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Turn it face down, without drawing. */
  cover() {
    clearTimeout(this.#timer);
    this.open = null;
  }

  /** @param {number} seat @param {PlayerView} player @param {string} aside */
  #press(seat, player, aside) {
    clearTimeout(this.#timer);
    if (this.open === seat) return;
    this.open = seat;
    this.seen[seat] = player.card;
    this.#since = performance.now();
    sound("tap");
    announce(`${verdict(player)} ${aside}`.trim(), { urgent: true });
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
   * @param {number} seat @param {PlayerView} player
   * @param {{owner?: Player, aside: string}} more Whose it is on a shared device, and what else is for their eyes only.
   * @returns {Child}
   */
  sketch(seat, player, { owner, aside }) {
    const press = () => this.#press(seat, player, aside);
    const release = () => this.#release();
    return [
      h(
        "button",
        {
          type: "button",
          class: ["kitchen-peek", this.seen[seat] !== player.card && "unseen"],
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
      this.open === seat &&
        player.card &&
        h(
          "div",
          { class: "kitchen-peeked panel", "aria-hidden": true },
          cardFace(player.card, Boolean(player.chicken)),
          h("b", {}, verdict(player)),
          aside && h("p", {}, aside),
        ),
    ];
  }
}
