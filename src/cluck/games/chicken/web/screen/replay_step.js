/** @import { ReplayStep } from "../../../../web/lib/game_interface.js" */
/** @import { GameEvent, View } from "./types.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Viewpoint } from "./captions.js" */
import { h } from "../../../../web/lib/dom.js";
import { badge, nameOf } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { about, effectOf, lotOf, names, saying, verdict } from "./captions.js";
import { castOf } from "./cast.js";
import { fit } from "./fit.js";
import { CENTRE, heading, SCREEN } from "./layout.js";
import { drawBeat, drawResult } from "./round_result.js";
import { scoreEgg } from "./score_egg.js";
import { bubbleRow, farmerMark, seatRow } from "./seats.js";

/** @param {Viewpoint} viewpoint @param {GameEvent} event @param {View} view @param {Cast} cast */
function sentence(viewpoint, event, view, cast) {
  /** @param {number} seat @param {string} action */
  const did = (seat, action) => `${nameOf(viewpoint.seats[seat])}: ${t(`chicken.do.${action}`)}`;
  switch (event.type) {
    case "round_began":
      return about(viewpoint, event.farmer, "farmer");
    case "turned":
      return view.help && effectOf(cast, view.help);
    case "quacked":
      return did(event.seat, "quack");
    case "sealed":
      return did(event.seat, event.action);
    case "duck_passed":
      return event.missed.length && t("chicken.unquacked", { names: names(viewpoint, event.missed) });
    case "all_waited":
      return t("chicken.all_waited");
    case "voided":
      return t("chicken.voided");
    case "slapped":
      return event.lot?.length
        ? `${lotOf(viewpoint, event.lot)}. ${about(viewpoint, event.seat, "goes_first")}`
        : about(viewpoint, event.seat, "slapped");
    case "said":
      return saying(viewpoint, event.seat, event.count);
    case "scored":
      return verdict(viewpoint, event.result).join(" ");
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
  const round = view.round - (result && view.phase !== "over" ? 1 : 0);
  const sentences = events.map((event) => sentence({ seats, me: null }, event, view, cast)).filter(Boolean);
  const badges = seats.map((player, seat) =>
    badge(
      player,
      { active: seat === (result ?? view).slapper },
      scoreEgg(player, view.scores[seat], cast.pieces),
      seat === (round - 1) % seats.length && farmerMark(),
      bubbleRow(result ? result.scores[seat] - result.scores_before[seat] : 0),
    ),
  );
  const beat = drawBeat(cast, view.help, { number: view.number });
  return h(
    "div",
    { class: "ck watching", container: SCREEN, ref: fit },
    h(
      "div",
      { class: "ck-table", container: true },
      seatRow(badges),
      heading(t("chicken.round", { round }), h("p", { "aria-live": "polite" }, sentences.join(" · "))),
      h("div", { class: "ck-centre", container: CENTRE }, result ? drawResult(cast, result, seats) : beat),
    ),
  );
}
