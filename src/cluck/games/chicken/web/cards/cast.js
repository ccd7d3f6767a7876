// The *cast*: the table's cards and counters, each with what the rulebook says of it, its words and its picture.

/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Pictured } from "../../../../web/lib/picture.js" */

import { offer } from "../../../../web/lib/games.js";
import { picture } from "../../../../web/lib/picture.js";

/**
 * @typedef {{from?: string | null, to?: string | null, n?: number | "all"}} Move
 * @typedef {{if?: string | null, moves: Move[]}} Case
 * @typedef {Pictured & {id: string, text: string, changed: boolean}} Thing
 * @typedef {Thing & CardRules} Card
 * @typedef {Thing & {worth: number, covers?: string}} Counter One that `covers` another hides it in its nest.
 * @typedef {Pick<import("../../../../web/lib/description.js").Description, "rulebook" | "things">} Description
 */

/**
 * @typedef {object} CardRules
 * @property {number} copies
 * @property {string} ritual
 * @property {Case[]} cases
 * @property {Move[]} moves Those of all its cases.
 * @property {boolean} named Whether the variant gave it its name.
 * @property {boolean} bonus Whether it is a printed bonus card.
 * @property {boolean} houseRuled Whether a house rule has changed it.
 */

/**
 * @typedef {object} Cast
 * @property {Record<string, Card>} cards
 * @property {Record<string, Counter>} counters
 * @property {Card[]} deck The kinds of card that are in play.
 * @property {number} pieces How many pieces of egg win the game.
 */

/** @type {WeakMap<Description, Cast>} */
const casts = new WeakMap();

/** @param {Description} description @returns {Cast} */
export function castOf(description) {
  let cast = casts.get(description);
  if (!cast) {
    const cards = cardsOf(description);
    const deck = cards.filter((card) => card.copies);
    const counters = countersOf(description, deck);
    cast = { cards: byId(cards), counters: byId(counters), deck, pieces: description.rulebook.pieces };
    casts.set(description, cast);
  }
  return cast;
}

/** With no prototype: any id may be asked for, even `constructor`.
 * @template {Thing} T @param {T[]} things @returns {Record<string, T>} */
function byId(things) {
  const found = Object.create(null);
  for (const thing of things) found[thing.id] = thing;
  return found;
}

/** @param {Description} description @returns {Card[]} */
function cardsOf({ rulebook, things }) {
  const bonusCards = Object.values(offer.games.chicken.presets).flatMap((preset) => preset.bonus);
  const houseRules = Object.values(things.house_rules).filter((rule) => rule.in_play);
  return Object.entries(rulebook.cards).map(([id, card]) => {
    const bonus = bonusCards.includes(id);
    return {
      ...card,
      ...things.cards[id],
      id,
      moves: card.cases.flatMap((/** @type {Case} */ each) => each.moves),
      named: Boolean(card.name),
      bonus,
      // A house rule that changes a card is shown with that card's picture.
      houseRuled: bonus && houseRules.some((rule) => rule.picture === card.picture),
    };
  });
}

/** @param {Description} description @param {Card[]} deck @returns {Counter[]} */
function countersOf({ rulebook, things }, deck) {
  const moves = deck.flatMap((card) => card.moves);

  /** One that is worth nothing covers another if it is only ever made from that, as a sitting hen is from an egg.
   * @param {string} id */
  function coveredBy(id) {
    if (rulebook.counters[id].worth) return undefined;
    const sources = new Set(moves.filter((move) => move.to === id).map((move) => move.from));
    const [source] = sources;
    if (sources.size !== 1 || !source) return undefined;
    return rulebook.counters[source].worth ? source : undefined;
  }

  return Object.entries(rulebook.counters).map(([id, { worth }]) => ({
    ...things.counters[id],
    id,
    worth,
    covers: coveredBy(id),
  }));
}

/** A card's face, or with none its back. @param {Card | null | undefined} card @param {Props} [props] */
export function face(card, props) {
  const shown = card ?? { name: "", picture: "cards/back" };
  return picture(shown, { frame: "card", named: card?.named, class: "ck-card", ...props });
}

/** A character, without its card. @param {Pictured} thing @param {Props} props */
export const figure = (thing, props = {}) => picture(thing, { ...props, class: ["ck-figure", props.class] });
