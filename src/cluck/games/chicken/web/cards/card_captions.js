// What a card has done to the yard, and what it asks of the players, in a few words.

/** @import { Beat, View } from "../screen/types.js" */
/** @import { Card, Cast, Counter } from "./cast.js" */

import { hasText, list, t } from "../../../../web/lib/text.js";

const LONGEST_NAME = 20;

/** A name that leaves room for the rest of its caption. @param {{name: string}} thing */
function shortName({ name }) {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters.slice(0, LONGEST_NAME - 1).join("")}…`;
}

/** A printed card's own words. Empty if it has none, or has been changed. @param {Card} card @param {string} key */
function ownText(card, key) {
  return !card.changed && hasText(key) ? t(key) : "";
}

/** Only the printed counters' plurals are known. @param {Counter} counter @param {number} count */
function amount(counter, count) {
  const key = counter.worth === 1 ? "chicken.eggs" : `chicken.yard.${counter.id}`;
  if (!counter.changed && hasText(key)) return t(key, { count });
  return `${count}\u00a0×\u00a0${shortName(counter)}`;
}

/** How many each counter has gained, or with a minus lost. @param {Beat["moved"]} moved */
function netChanges(moved = []) {
  /** @type {Map<string, number>} */
  const changes = new Map();
  for (const { from, to, n } of moved) {
    if (from) changes.set(from, (changes.get(from) ?? 0) - n);
    if (to) changes.set(to, (changes.get(to) ?? 0) + n);
  }
  return changes;
}

/** What a card did, and then any rule of the game's. @param {Cast} cast @param {Beat} beat */
export function effectOf(cast, beat) {
  const card = cast.cards[beat.card];
  // A printed card has a caption for each of its cases, by the counter that the case needs.
  const needed = card.cases[beat.case ?? -1]?.if ?? "otherwise";
  const own = ownText(card, `chicken.effect.${card.id}.${needed}`);
  const name = shortName(card);
  const byRules = changesText(cast, t("chicken.a_rule"), beat.moved_by_rules);
  const namesake = namesakeText(cast, card, beat.moved);
  // There is no room for both, and what the rule did is the news.
  if (!own && namesake) return byRules || namesake;
  const byCard = own || changesText(cast, name, beat.moved) || t("chicken.unmoved", { card: name });
  return byRules ? `${byCard} ${byRules}` : byCard;
}

/** "Basket adds 1 × Basket" says nothing, so that counter's rule is told instead.
 * @param {Cast} cast @param {Card} card @param {Beat["moved"]} moved */
function namesakeText(cast, card, moved = []) {
  if (moved.length !== 1) return "";
  const [{ from, to, n }] = moved;
  return !from && to && n === 1 && cast.counters[to].name === card.name ? cast.counters[to].text : "";
}

/** Empty where nothing has changed. @param {Cast} cast @param {string} card @param {Beat["moved"]} moved */
function changesText(cast, card, moved) {
  const gained = [];
  const lost = [];
  for (const [id, change] of netChanges(moved)) {
    if (change > 0) gained.push(amount(cast.counters[id], change));
    if (change < 0) lost.push(amount(cast.counters[id], -change));
  }
  const values = { card, gained: list(gained), lost: list(lost) };
  if (gained.length && lost.length) return t("chicken.swaps", values);
  if (gained.length) return t("chicken.adds", values);
  if (lost.length) return t("chicken.takes", values);
  return "";
}

/** What the card on top asks of the players. Empty for nothing. @param {Card | undefined} top @param {View} view */
export function ritualOf(top, view) {
  if (!top || view.ritual === "none") return "";
  const values = { card: shortName(top) };
  if (view.ritual === "say_count")
    return ownText(top, `chicken.call.${top.id}`) || t("chicken.say_count", values);
  if (view.word) {
    const word = Array(view.quacks_due).fill(view.word).join(" ");
    return t("chicken.word_call", { ...values, word });
  }
  if (view.quacks_due === 2) {
    return ownText(top, `chicken.second_call.${top.id}`) || t("chicken.quack_twice", values);
  }
  return ownText(top, `chicken.call.${top.id}`) || t("chicken.quack", values);
}
