// Which cards are new to this device: a bonus card or a variant's own, the first time that it is in a deck.

/** @import { Card } from "./cast.js" */

import { recall, remember } from "../../../../web/lib/storage.js";
import { t } from "../../../../web/lib/text.js";

/** @param {Card} card */
const differsFromPrinted = (card) => card.changed || card.houseRuled || card.picture !== `cards/${card.id}`;

/** How the browser remembers having met a card. One that a variant or a house rule has changed is new again.
 * @param {Card} card */
function storageEntry(card) {
  if (!differsFromPrinted(card)) return { name: `met_${card.id}`, value: true };
  return { name: `met.${card.id}`, value: JSON.stringify([card.picture, card.ritual, card.cases]) };
}

/** @param {Card} card */
function isNew(card) {
  if (!card.bonus && !differsFromPrinted(card)) return false;
  const { name, value } = storageEntry(card);
  return recall(name, null) !== value;
}

/** @param {Card} card */
export function markSeen(card) {
  const { name, value } = storageEntry(card);
  remember(name, value);
}

/** @param {Card} card */
export const explain = (card) => `${t("chicken.new_card", { card: card.name })} ${card.text}`;

/** The counters that a card needs or takes from. @param {Card} card */
function countersRead(card) {
  const needed = card.cases.map((each) => each.if);
  const sources = card.moves.map((move) => move.from);
  return [...needed, ...sources].filter(Boolean);
}

/** In the order to introduce them: each after a card that brings what it speaks of, and house rules last.
 * @param {Card[]} deck */
export function unseenAmong(deck) {
  const waiting = deck.filter(isNew).sort((a, b) => Number(a.houseRuled) - Number(b.houseRuled));
  const known = deck.filter((card) => !waiting.includes(card));

  /** Whether only cards that are still waiting bring this counter. @param {unknown} counter */
  function isToCome(counter) {
    /** @param {Card} card */
    const bringsIt = (card) => card.moves.some((move) => move.to === counter);
    return waiting.some(bringsIt) && !known.some(bringsIt);
  }

  const ordered = [];
  while (waiting.length) {
    // Where cards speak of each other in a ring, any may go first.
    const next = waiting.find((card) => !countersRead(card).some(isToCome)) ?? waiting[0];
    waiting.splice(waiting.indexOf(next), 1);
    known.push(next);
    ordered.push(next);
  }
  return ordered;
}
