/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Result } from "protocol" */
/** @import { Cast } from "./cast.js" */
/** @import { Beat, Reaction } from "./types.js" */
import { icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { name, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { face } from "./cast.js";
import { drawYard, nestsOf, tally } from "./yard.js";

/** A card, the count and the yard.
 * @param {Cast} cast @param {Beat | null | undefined} beat @param {Parameters<typeof drawYard>[2]} how @param {Child} [aside] */
export const drawBeat = (cast, beat, how, aside) =>
  h(
    "div",
    { class: "ck-replay", container: true },
    h(
      "div",
      { class: "ck-replay-card" },
      face(beat && cast.cards[beat.card], { key: how?.number, label: beat && cast.cards[beat.card].name }),
      tally(beat?.count ?? 0),
      aside,
    ),
    drawYard(cast, beat, how),
  );

/** @param {Cast} cast @param {Result} result @param {number} at How many cards have been shown. @param {Child} [aside] */
export function drawReplay(cast, { beats }, at, aside) {
  const room = Math.max(...beats.map((beat) => nestsOf(cast, beat.counters).nests));
  const progress = h("span", { class: "ck-progress" }, `${at} / ${beats.length}`);
  return drawBeat(cast, beats[at - 1], { number: at, room }, aside ?? progress);
}

/** The last card's yard, with the slapper marked right or wrong.
 * @param {Cast} cast @param {Result} result @param {Player[]} seats */
export const drawResult = (cast, result, seats) =>
  drawReplay(
    cast,
    result,
    result.beats.length,
    result.slapper !== null &&
      h(
        "div",
        { class: ["ck-stamp", result.right ? "right" : "wrong"] },
        pawn(seats[result.slapper]),
        icon(result.right ? "check" : "close"),
      ),
  );

/** @param {Reaction} reaction @param {Reaction} winner */
export function reactionText([, card, ms, headStart], winner) {
  if (card > winner[1]) return t("chicken.photo.later", { count: card - winner[1] });
  const time = t("chicken.photo.ms", { ms });
  return headStart ? `${time} − ${t("chicken.photo.ms", { ms: headStart })}` : time;
}

/** @param {Reaction[]} reactions @param {Player[]} seats */
export const photoFinish = (reactions, seats) =>
  h(
    "section",
    { class: ["ck-photo", reactions.length > 3 && "crowded"] },
    h("h3", {}, icon("clock"), t("chicken.photo.title")),
    h(
      "ol",
      { class: "plain" },
      reactions.map((reaction) =>
        h(
          "li",
          {},
          pawn(seats[reaction[0]]),
          name(seats[reaction[0]]),
          reaction[3] > 0 && icon("head_start", t("chicken.photo.head_start")),
          h("span", {}, reactionText(reaction, reactions[0])),
        ),
      ),
    ),
  );
