// New cards, each with its rule in words and in pictures.

import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Card, Cast, Move } from "./cast.js" */
import { styleSheets } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { artwork } from "./artwork.js";
import { face, figure } from "./cast.js";
import { explain } from "./new_cards.js";

export const styles = styleSheets(import.meta.url, "./introductions.css");

/** More moves than this are a puzzle in pictures, and are left to the words. */
const MOST_MOVES = 3;
/** A TV shows every new card at once. Past this many, it has no room for their rules. */
const MOST_TOLD = 8;

/** @param {Parameters<typeof figure>[0]} thing */
const stopped = (thing) => h("span", { class: "ck-stopped" }, figure(thing), icon("close"));

/** @param {Cast} cast @param {Move} move */
function drawMove({ counters }, { from, to, n = 1 }) {
  const number = n === "all" ? "" : n;
  if (from && to) return [n !== 1 && number, figure(counters[from]), icon("next"), figure(counters[to])];
  if (from) return n === "all" ? stopped(counters[from]) : [`−${n}`, figure(counters[from])];
  return to && [`+${n}`, figure(counters[to])];
}

/** What a card does, for those who cannot read. @param {Cast} cast @param {Card} card @returns {Child} */
function rebus(cast, card) {
  const { cards } = cast;
  const printed = card.changed ? undefined : artwork.rebuses[card.id];
  if (printed?.every((part) => !cards[part.card ?? part.stops ?? ""]?.changed)) {
    return printed.map(
      ({ sign, card, stops = "" }) => sign ?? (card ? figure(cards[card]) : stopped(cards[stops])),
    );
  }
  const cases = card.cases.flatMap((each) => each.moves).length > MOST_MOVES ? [] : card.cases;
  return [
    cases.map(({ if: needs, moves }) =>
      h(
        "span",
        { class: "ck-case" },
        needs && needs !== moves[0]?.from && [figure(cast.counters[needs]), "?"],
        moves.map((move) => drawMove(cast, move)),
      ),
    ),
    card.ritual === "quack" && icon("quack"),
    card.ritual === "say_count" && [art("props/hand"), art("props/egg"), "?"],
  ];
}

/** @param {Cast} cast @param {Card[]} cards */
export function introduce(cast, cards) {
  if (cards.length > MOST_TOLD) {
    const faces = cards.map((card) => face(card, { key: card.id, label: explain(card) }));
    return h("div", { class: "ck-new-faces" }, faces);
  }
  return h(
    "div",
    { class: ["ck-new-cards", cards.length > 1 && "several", cards.length > 4 && "many"] },
    cards.map((card) =>
      h(
        "section",
        { key: card.id, class: (card.name + card.text).length > 170 && "wordy" },
        face(card),
        h("div", { class: "ck-meaning", "aria-hidden": true }, rebus(cast, card)),
        h("h3", {}, t("chicken.new_card", { card: card.name })),
        h("p", {}, card.text),
      ),
    ),
  );
}
