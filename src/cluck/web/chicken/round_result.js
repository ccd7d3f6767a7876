/** @import { Child } from "../lib/dom.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { Beat, Result } from "protocol" */
/** @import { Reaction } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { name, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { drawYard, nestsOf, tally } from "./yard.js";

/** A card, the count and the yard.
 * @param {Beat | null | undefined} beat @param {Parameters<typeof drawYard>[1]} how @param {Child} [aside] */
export const drawBeat = (beat, how, aside) =>
  h(
    "div",
    { class: "ck-replay", container: true },
    h(
      "div",
      { class: "ck-replay-card" },
      art(`cards/${beat?.card ?? "back"}`, {
        key: how?.number,
        class: "ck-card",
        label: beat && t(`card.${beat.card}`),
      }),
      tally(beat?.count ?? 0),
      aside,
    ),
    drawYard(beat, how),
  );

/** @param {Result} result @param {number} at How many cards have been shown. @param {Child} [aside] */
export function drawReplay({ beats }, at, aside) {
  const room = Math.max(...beats.map((beat) => nestsOf(beat.yard)));
  const progress = h("span", { class: "ck-progress" }, `${at} / ${beats.length}`);
  return drawBeat(beats[at - 1], { number: at, before: beats[at - 2]?.yard, room }, aside ?? progress);
}

/** The last card's yard, with the slapper marked right or wrong. @param {Result} result @param {Player[]} seats */
export const drawResult = (result, seats) =>
  drawReplay(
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
