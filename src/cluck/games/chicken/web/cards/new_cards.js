// Which cards are new to this device: a bonus card or a variant's own, the first time that it is in a deck.

/** @import { Card } from "./cast.js" */

import { recall, remember } from "../../../../web/lib/storage.js";
import { t } from "../../../../web/lib/text.js";
import { casesOfCard, countersRead } from "./rule_parts.js";

/** @param {Card} card */
const differsFromPrinted = (card) => card.changed || card.houseRuled || card.picture !== `cards/${card.id}`;

/** Only what is there is written down, so that a card that was met stays met when rules gain new parts.
 * @param {Card} card */
function whatItIs(card) {
  const cases = card.cases.map(({ if: needs, moves, ritual, ...deed }) => ({
    if: needs,
    moves,
    ...(ritual !== "none" && { ritual }),
    ...Object.fromEntries(Object.entries(deed).filter(([, value]) => value)),
  }));
  const further = [card.say, ...card.rules].filter(Boolean);
  return [card.picture, card.ritual, cases, ...further];
}

/** How the browser remembers having met a card. One that a variant or a house rule has changed is new again.
 * @param {Card} card */
function storageEntry(card) {
  if (!differsFromPrinted(card)) return { name: `met_${card.id}`, value: true };
  return { name: `met.${card.id}`, value: JSON.stringify(whatItIs(card)) };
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
    const next =
      waiting.find((card) => !casesOfCard(card).flatMap(countersRead).some(isToCome)) ?? waiting[0];
    waiting.splice(waiting.indexOf(next), 1);
    known.push(next);
    ordered.push(next);
  }
  return ordered;
}
