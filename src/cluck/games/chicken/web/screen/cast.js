// The table's cards and counters, each with what the rulebook says of it and its words.
/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Pictured } from "../../../../web/lib/picture.js" */
import { offer } from "../../../../web/lib/games.js";
import { picture } from "../../../../web/lib/picture.js";

/**
 * @typedef {{from?: string | null, to?: string | null, n?: number | "all"}} Move
 * @typedef {Pictured & {id: string, text: string, changed: boolean}} Thing
 * @typedef {Thing & {copies: number, ritual: string, cases: {if?: string | null, moves: Move[]}[], named: boolean,
 *   bonus: boolean, houseRuled: boolean}} Card `named` is a card with a name that the variant gave it, `bonus` a
 *   printed bonus card, and `houseRuled` one that a house rule has changed.
 * @typedef {Thing & {worth: number, covers?: string}} Counter One that `covers` another hides it in its nest.
 * @typedef {{cards: Record<string, Card>, counters: Record<string, Counter>, deck: Card[], pieces: number}} Cast
 *   `deck` has each kind once.
 */

/** @typedef {Pick<import("../../../../web/lib/description.js").Description, "rulebook" | "things">} Description */

/** @type {WeakMap<Description, Cast>} */
const casts = new WeakMap();

/** With no prototype: any id may be asked for, even `constructor`.
 * @template {Thing} T @param {T[]} things @returns {Record<string, T>} */
const byId = (things) =>
  Object.assign(Object.create(null), Object.fromEntries(things.map((each) => [each.id, each])));

/** @param {Description} description @returns {Cast} */
function gather({ rulebook: book, things }) {
  const bonus = Object.values(offer.games.chicken.presets).flatMap((preset) => preset.bonus);
  const houseRules = Object.values(things.house_rules).filter((rule) => rule.in_play);
  /** @type {Card[]} */
  const kinds = Object.entries(book.cards).map(([id, card]) => ({
    ...card,
    ...things.cards[id],
    id,
    named: Boolean(card.name),
    bonus: bonus.includes(id),
    // A house rule that changes a card is shown with that card's picture.
    houseRuled: bonus.includes(id) && houseRules.some((rule) => rule.picture === card.picture),
  }));
  const cards = byId(kinds);
  const deck = kinds.filter((card) => card.copies);
  const moves = deck.flatMap((card) => card.cases.flatMap((each) => each.moves));
  /** @type {Counter[]} */
  const counters = Object.entries(book.counters).map(([id, { worth }]) => {
    const sources = new Set(moves.filter((move) => move.to === id).map((move) => move.from));
    const [source] = sources;
    const hides = !worth && sources.size === 1 && source && book.counters[source].worth;
    return { ...things.counters[id], id, worth, covers: hides ? source : undefined };
  });
  return { cards, counters: byId(counters), deck, pieces: book.pieces };
}

/** @param {Description} description */
export function castOf(description) {
  if (!casts.has(description)) casts.set(description, gather(description));
  return /** @type {Cast} */ (casts.get(description));
}

/** A card's face, or with none its back. @param {Card | null | undefined} card @param {Props} [props] */
export const face = (card, props) =>
  picture(card ?? { name: "", picture: "cards/back" }, {
    frame: "card",
    named: card?.named,
    class: "ck-card",
    ...props,
  });

/** A character, without its card. @param {Pictured} thing @param {Props} props */
export const figure = (thing, props = {}) => picture(thing, { ...props, class: ["ck-figure", props.class] });
