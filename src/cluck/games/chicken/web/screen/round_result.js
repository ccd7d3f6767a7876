// The centre of the screen after a round: the replay, card by card, then the verdict and the reaction times.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Result } from "protocol" */
/** @import { Cast } from "../cards/cast.js" */
/** @import { YardOptions } from "../yard/yard.js" */
/** @import { Beat, Reaction } from "./types.js" */

import { icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { name, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { face } from "../cards/cast.js";
import { nestsOf } from "../yard/nests.js";
import { drawCount, drawYard } from "../yard/yard.js";

/** A card, the count and the yard. With no beat, the deck's back and an empty yard.
 * @param {Cast} cast @param {Beat | null | undefined} beat @param {YardOptions} options @param {Child} [aside] */
export function drawBeat(cast, beat, options, aside) {
  const card = beat && cast.cards[beat.card];
  return h(
    "div",
    { class: "ck-replay", container: true },
    h(
      "div",
      { class: "ck-replay-card" },
      face(card, { key: options.number, label: card?.name }),
      drawCount(cast, beat),
      aside,
    ),
    drawYard(cast, beat, options),
  );
}

/** @param {Cast} cast @param {Result} result @param {number} shown How many cards. @param {Child} [aside] */
export function drawReplay(cast, { beats }, shown, aside) {
  const mostNests = Math.max(...beats.map((beat) => nestsOf(cast, beat.counters).nests));
  const progress = h("span", { class: "ck-progress" }, `${shown} / ${beats.length}`);
  return drawBeat(cast, beats[shown - 1], { number: shown, room: mostNests }, aside ?? progress);
}

/** The last card's yard, with the slapper marked right or wrong.
 * @param {Cast} cast @param {Result} result @param {Player[]} seats */
export function drawResult(cast, result, seats) {
  const { slapper, right, beats } = result;
  const stamp = slapper !== null && drawStamp(seats[slapper], right);
  return drawReplay(cast, result, beats.length, stamp);
}

/** @param {Player} slapper @param {boolean} right */
function drawStamp(slapper, right) {
  return h(
    "div",
    { class: ["ck-stamp", right ? "right" : "wrong"] },
    pawn(slapper),
    icon(right ? "check" : "close"),
  );
}

/** @param {Reaction} reaction @param {Reaction} winner */
export function reactionText(reaction, winner) {
  const [, card, ms, headStart] = reaction;
  const [, winningCard] = winner;
  if (card > winningCard) return t("chicken.photo.later", { count: card - winningCard });
  const time = t("chicken.photo.ms", { ms });
  return headStart ? `${time} − ${t("chicken.photo.ms", { ms: headStart })}` : time;
}

/** Everyone's time in a close race. @param {Reaction[]} reactions The winner's first. @param {Player[]} seats */
export function photoFinish(reactions, seats) {
  const rows = reactions.map((reaction) => {
    const [seat, , , headStart] = reaction;
    return h(
      "li",
      {},
      pawn(seats[seat]),
      name(seats[seat]),
      headStart > 0 && icon("head_start", t("chicken.photo.head_start")),
      h("span", {}, reactionText(reaction, reactions[0])),
    );
  });
  return h(
    "section",
    { class: ["ck-photo", reactions.length > 3 && "crowded"] },
    h("h3", {}, icon("clock"), t("chicken.photo.title")),
    h("ol", { class: "plain" }, rows),
  );
}
