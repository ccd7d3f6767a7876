// Which cards are new to this device: a bonus card or a variant's own, the first time that it is in a deck.

/** @import { Card } from "./cast.js" */
import { recall, remember } from "../../../../web/lib/storage.js";
import { t } from "../../../../web/lib/text.js";

/** @param {Card} card */
const isOwn = (card) => card.changed || card.houseRuled || card.picture !== `cards/${card.id}`;

/** Where a meeting is remembered, and as what. A card that a variant or a house rule has changed is new again.
 * @param {Card} card @returns {[string, string | boolean]} */
const meeting = (card) =>
  isOwn(card)
    ? [`met.${card.id}`, JSON.stringify([card.picture, card.ritual, card.cases])]
    : [`met_${card.id}`, true];

/** @param {Card} card */
function isNew(card) {
  const [name, met] = meeting(card);
  return (card.bonus || isOwn(card)) && recall(name, null) !== met;
}

/** The counters that a card looks for or takes from. @param {Card} card */
const usedBy = (card) =>
  card.cases.flatMap((each) => [each.if, ...each.moves.map((move) => move.from)]).filter(Boolean);

/** @param {Card} card @param {unknown} counter */
const brings = (card, counter) => card.cases.some((each) => each.moves.some((move) => move.to === counter));

/** In the order to introduce them: each after a card that brings what it speaks of, and house rules last.
 * @param {Card[]} deck */
export function unseenAmong(deck) {
  const waiting = deck.filter(isNew).sort((a, b) => Number(a.houseRuled) - Number(b.houseRuled));
  const known = deck.filter((card) => !waiting.includes(card));
  /** @param {unknown} counter */
  const isToCome = (counter) =>
    waiting.some((card) => brings(card, counter)) && !known.some((card) => brings(card, counter));
  /** @param {Card} card */
  const canFollow = (card) => !usedBy(card).some(isToCome);
  const ordered = [];
  while (waiting.length) {
    const [next] = waiting.splice(Math.max(0, waiting.findIndex(canFollow)), 1);
    known.push(next);
    ordered.push(next);
  }
  return ordered;
}

/** @param {Card} card */
export const markSeen = (card) => remember(...meeting(card));

/** @param {Card} card */
export const explain = (card) => `${t("chicken.new_card", { card: card.name })} ${card.text}`;
