// One step of a finished game, for the page that replays it.

/** @import { ReplayStep } from "../../../../web/lib/game_interface.js" */
/** @import { GameEvent, View } from "./types.js" */
/** @import { Cast } from "../cards/cast.js" */
/** @import { Viewpoint } from "./captions.js" */
import { h } from "../../../../web/lib/dom.js";
import { badge, nameOf } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { effectOf } from "../cards/card_captions.js";
import { castOf } from "../cards/cast.js";
import { scoreEgg } from "../seats/score_egg.js";
import { bubbleRow, farmerMark, seatRow } from "../seats/seats.js";
import { about, daresText, lotOf, missedText, saidText, verdict } from "./captions.js";
import { centre, frame, heading, tableGrid } from "./frame.js";
import { drawBeat, drawResult } from "./round_result.js";

/** Empty where there is nothing to tell.
 * @param {Viewpoint} viewpoint @param {GameEvent} event @param {View} view @param {Cast} cast */
function sentence(viewpoint, event, view, cast) {
  /** @param {number} seat @param {string} action */
  const did = (seat, action) => `${nameOf(viewpoint.seats[seat])}: ${t(`chicken.do.${action}`)}`;
  switch (event.type) {
    case "round_began":
      return about(viewpoint, event.farmer, "farmer");
    case "turned":
      return view.help ? `${effectOf(cast, view.help)} ${daresText(viewpoint, view.dares)}`.trim() : "";
    case "quacked":
      return view.word
        ? daresText(viewpoint, [{ seats: [event.seat], text: view.word }])
        : did(event.seat, "quack");
    case "sealed":
      return did(event.seat, event.action);
    case "duck_passed":
      if (!event.missed.length) return "";
      return missedText(viewpoint, event.missed, cast);
    case "all_waited":
      return t("chicken.all_waited");
    case "voided":
      return t("chicken.voided");
    case "slapped":
      if (!event.lot?.length) return about(viewpoint, event.seat, "slapped");
      return `${lotOf(viewpoint, event.lot)}. ${about(viewpoint, event.seat, "goes_first")}`;
    case "said":
      return saidText(viewpoint, event.seat, event.count);
    case "scored":
      return verdict(viewpoint, event.result, cast).join(" ");
    default:
      return t("chicken.redealt");
  }
}

/** A step of a finished game. @param {ReplayStep} replay */
export function drawStep({ steps, at, seats, description }) {
  const cast = castOf(description);
  /** @type {{view: View, events: GameEvent[]}} */
  const { view, events } = steps[at];
  const { result } = view;
  // With a result the rules are already at the next round, unless the game is over.
  const round = result && view.phase !== "over" ? view.round - 1 : view.round;
  const farmer = (round - 1) % seats.length;
  const slapper = result ? result.slapper : view.slapper;

  const badges = seats.map((player, seat) => {
    const gain = result ? result.scores[seat] - result.scores_before[seat] : 0;
    const egg = scoreEgg(player, view.scores[seat], cast.pieces);
    return badge(player, { active: seat === slapper }, egg, seat === farmer && farmerMark(), bubbleRow(gain));
  });
  const sentences = events.map((event) => sentence({ seats, me: null }, event, view, cast));
  const line = h("p", { "aria-live": "polite" }, sentences.filter(Boolean).join(" · "));
  const picture = result
    ? drawResult(cast, result, seats)
    : drawBeat(cast, view.help, { number: view.number });

  const table = tableGrid(seatRow(badges), heading(t("chicken.round", { round }), line), centre(picture));
  return frame({ class: "ck watching" }, table);
}
