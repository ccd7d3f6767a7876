// Which cards are new to this device: a bonus card or a variant's own, the first time that it is in a deck.

/** @import { Card } from "./cast.js" */
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** @param {Card} card */
const isOwn = (card) => card.changed || card.picture !== `cards/${card.id}`;

/** Where a meeting is remembered, and as what. A card that a variant has changed is new again.
 * @param {Card} card @returns {[string, string | boolean]} */
const meeting = (card) =>
  isOwn(card)
    ? [`met.${card.id}`, JSON.stringify([card.picture, card.ritual, card.cases])]
    : [`met_${card.id}`, true];

/** @param {Card[]} deck */
export const unseenAmong = (deck) =>
  deck.filter((card) => {
    const [name, met] = meeting(card);
    return (card.bonus || isOwn(card)) && recall(name, null) !== met;
  });

/** @param {Card} card */
export const markSeen = (card) => remember(...meeting(card));

/** @param {Card} card */
export const explain = (card) => `${t("chicken.new_card", { card: card.name })} ${card.text}`;
