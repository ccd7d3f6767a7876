// The faces of secret cards, and the peek at one's own.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { PlayerView } from "protocol" */
/** @import { Description } from "../../../../web/lib/description.js" */
/** @import { Event as GameEvent, Setup, View } from "../screen/types.js" */

import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { sound } from "../../../../web/lib/sound.js";
import { t } from "../../../../web/lib/text.js";
import { kindsOf } from "../screen/rule_lookup.js";

/** @typedef {GameEvent & {type: "saw"}} Look */

/** A quick tap, or a screen reader's click, shows the card for this long. */
const GLANCE_MS = 1500;

/** @param {boolean | null} chicken */
export const cardPicture = (chicken) => (chicken ? "props/chicken" : "props/not_chicken");

/** A playing card, with a picture of what it makes its holder. One that a variant adds has its own, and no suit.
 * @param {string} card @param {boolean} chicken @param {Description} description */
export function cardFace(card, chicken, description) {
  const [id, copy] = card.split("#");
  if (copy) {
    const kind = description.things.cards[id];
    const corner = () => h("b", {}, art(cardPicture(chicken)));
    return h("div", { class: "kitchen-card added", "aria-hidden": true }, corner(), picture(kind), corner());
  }
  const rank = card.slice(0, -1);
  const suit = card.slice(-1).toLowerCase();
  const corner = () => h("b", {}, rank, art(`props/suit_${suit}`));
  return h(
    "div",
    { class: ["kitchen-card", "hd".includes(suit) && "red"], "aria-hidden": true },
    corner(),
    art(cardPicture(chicken)),
    corner(),
  );
}

/** Such as "King · A chicken". @param {PlayerView | Look} held @param {Description} description */
export function cardInWords({ card, chicken }, description) {
  const kinds = kindsOf(card ?? "", description).map((kind) => kind.name);
  return [...kinds, t(chicken ? "kitchen.card.red" : "kitchen.card.black")].join(" · ");
}

/** The others whose cards this seat knows, though the table does not. @param {View} view */
export const seatsSeenBy = ({ players, seat }) =>
  [...players.keys()].filter((other) => other !== seat && players[other].card && !players[other].shown);

/** All that is for this seat's eyes alone.
 * @param {View} view @param {Setup} setup @param {string} aside @param {Look[]} looks */
function secrets(view, { seats, description }, aside, looks) {
  const { players } = view;
  const { card, chicken } = players[view.seat ?? 0];
  if (!card) return null;
  /** @param {string} key @param {number} seat @param {PlayerView | Look} held */
  const seen = (key, seat, held) => {
    const text = t(key, { room: nameOf(seats[seat]), text: cardInWords(held, description) });
    return h("p", { class: "kitchen-fact" }, art(cardPicture(held.chicken)), text);
  };
  const gone = looks.filter(
    (look) => look.seat === view.seat && !players.some((each) => each.card === look.card),
  );
  return h(
    "div",
    { class: "kitchen-peeked panel" },
    cardFace(card, Boolean(chicken), description),
    h("b", {}, t(chicken ? "kitchen.card.chicken" : "kitchen.card.not_chicken")),
    kindsOf(card, description).map((kind) => h("p", { class: "kitchen-fact" }, picture(kind), kind.name)),
    seatsSeenBy(view).map((seat) => seen("kitchen.in_room", seat, players[seat])),
    gone.map((look) => seen("kitchen.card.gone", look.holder, look)),
    aside && h("p", {}, aside),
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
  /** Those that have had a new card in play, or a sight of another's, and have not looked. @type {Set<number | null>} */
  unread = new Set();
  /** Those whose latest news is a sight of another's card. @type {Set<number | null>} */
  sighted = new Set();
  /** A card that was peeked at may be discarded, and so out of the view, before it is looked at. @type {Look[]} */
  #looks = [];
  #pressedAt = 0;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {number[]} drawn The seats that have a new card. @param {number[]} sighted Those that saw another's.
   * @param {GameEvent[]} events */
  follow(drawn, sighted, events) {
    this.#looks = this.#looks.filter(({ seat }) => this.unread.has(seat) || seat === this.open);
    for (const event of events)
      if (event.type === "saw" && event.holder !== event.seat) this.#looks.push(event);
    for (const seat of sighted) this.sighted.add(seat);
    for (const seat of drawn) this.sighted.delete(seat);
    for (const seat of [...drawn, ...sighted]) {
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
   * @param {Setup} setup
   * @param {{owner?: Player, aside: string}} more Whose it is on a shared device, and what else is for their eyes only.
   * @returns {Child}
   */
  draw(view, setup, { owner, aside }) {
    const press = () => this.#press(view);
    const release = () => this.#release();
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
        this.open === view.seat && secrets(view, setup, aside, this.#looks),
      ),
    );
  }
}
