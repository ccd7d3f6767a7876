// New cards, each with its rule in words and in pictures.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Card, Cast } from "./cast.js" */
/** @import { Case, Move } from "./rule_parts.js" */

import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { signed } from "../seats/score_egg.js";
import { artwork } from "./artwork.js";
import { face, figure } from "./cast.js";
import { explain } from "./new_cards.js";
import { casesOfRules, countersNamed, GAME_LISTS } from "./rule_parts.js";

export const styles = styleSheets(import.meta.url, "./introductions.css");

/** More moves than this are a puzzle in pictures, as are several tests. Those are left to the words. */
const MOST_MOVES = 3;
/** A TV shows every new card at once. Past this many, it has no room for their rules. */
const MOST_TOLD = 8;
/** A card whose name and rule have more letters than this gets smaller type. */
const WORDY = 170;

/** @param {Parameters<typeof figure>[0]} thing */
const stopped = (thing) => h("span", { class: "ck-stopped" }, figure(thing), icon("close"));

/** Where "+1" would mislead, it shows what becomes of the count or of the target, or that it waits.
 * @param {Cast["counters"][string]} counter @param {number} n */
function drawArrival(counter, n) {
  if (counter.raises_target)
    return [figure(counter), "=", art("props/hand"), signed(n * counter.raises_target)];
  if (counter.worth < 0) return [figure(counter), `= ${signed(n * counter.worth)}`, art("props/egg")];
  if (!counter.worth) return [n > 1 && n, figure(counter), icon("wait")];
  return [`+${n}`, figure(counter)];
}

/** @param {Cast} cast @param {Move} move */
function drawMove({ counters }, { from, to, n = 1 }) {
  if (from && to) {
    const showsNumber = n !== 1 && n !== "all";
    return [showsNumber && n, figure(counters[from]), icon("next"), figure(counters[to])];
  }
  if (to) return drawArrival(counters[to], Number(n));
  if (!from) return null;
  return n === "all" ? stopped(counters[from]) : [`−${n}`, figure(counters[from])];
}

/** @param {Cast} cast @param {Case} each */
function drawCase(cast, { if: needs, moves }) {
  // A case that starts by taking what it needs does not have to ask for it first.
  const asks = needs && needs !== moves[0]?.from;
  return h(
    "span",
    { class: "ck-case" },
    asks && [figure(cast.counters[String(needs)]), "?"],
    moves.map((move) => drawMove(cast, move)),
  );
}

/** A printed card's own pictures, while every card in them is as printed. @param {Cast} cast @param {Card} card */
function printedRebus({ cards }, card) {
  const parts = artwork.rebuses[card.id];
  if (card.changed || !parts) return null;
  const pictured = parts.map((part) => cards[part.card ?? part.stops ?? ""]);
  if (pictured.some((each) => each?.changed)) return null;
  return parts.map((part, index) => {
    if (part.card) return figure(pictured[index]);
    if (part.stops) return stopped(pictured[index]);
    return part.sign;
  });
}

/** A rebus is what a card does, in pictures, for those who cannot read. @param {Cast} cast @param {Card} card */
function rebusFromMoves(cast, card) {
  const isSimple = (/** @type {Case} */ each) =>
    each.if === null || (typeof each.if === "string" && each.if in cast.counters);
  const isDrawn = card.moves.length <= MOST_MOVES && card.cases.every(isSimple);
  const cases = isDrawn ? card.cases : [];
  return [
    cases.map((each) => drawCase(cast, each)),
    card.say ? icon("say") : card.ritual === "quack" && icon("quack"),
    card.ritual === "say_count" && [art("props/hand"), art("props/egg"), "?"],
  ];
}

/** What a card brings may be of no use but to a rule of the game's, so that is told with it.
 * @param {Cast} cast @param {Card} card */
function rulesAbout({ description: { rulebook, things } }, card) {
  const told = [];
  for (const list of GAME_LISTS) {
    for (const [index, rule] of rulebook[list].entries()) {
      const { name, text, in_play } = things.rules[`${list}[${index + 1}]`];
      const counters = casesOfRules([rule]).flatMap(countersNamed);
      if (in_play && card.moves.some(({ to }) => to && counters.includes(to))) told.push(`${name} — ${text}`);
    }
  }
  return told;
}

/** @param {Cast} cast @param {Card} card */
function introduction(cast, card) {
  /** @type {Child} */
  const rebus = printedRebus(cast, card) ?? rebusFromMoves(cast, card);
  const text = [card.text, ...rulesAbout(cast, card)].join(" ");
  return h(
    "section",
    { key: card.id, class: card.name.length + text.length > WORDY && "wordy" },
    face(card),
    h("div", { class: "ck-meaning", "aria-hidden": true }, rebus),
    h("h3", {}, t("chicken.new_card", { card: card.name })),
    h("p", {}, text),
  );
}

/** @param {Cast} cast @param {Card[]} cards */
export function introduce(cast, cards) {
  if (cards.length > MOST_TOLD) {
    const faces = cards.map((card) => face(card, { key: card.id, label: explain(card) }));
    return h("div", { class: "ck-new-faces" }, faces);
  }
  return h(
    "div",
    {
      class: [
        "ck-new-cards",
        cards.length > 1 && "several",
        cards.length > 2 && "crowded",
        cards.length > 4 && "many",
      ],
    },
    cards.map((card) => introduction(cast, card)),
  );
}
