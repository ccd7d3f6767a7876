// Draws the whole screen from one `ScreenState`.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { ScreenState } from "./types.js" */

import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { clockBar, coach, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { OWN_KEYS, seatButtons, slapArea, slapLabel, tableButtons } from "../controls/buttons.js";
import { drawSeat, seatRow } from "../seats/seats.js";
import { drawCount, drawYard } from "../yard/yard.js";
import { captionsFor, countsAlone, lotOf, MANY, wonByHeadStart } from "./captions.js";
import { centre, frame, heading, tableGrid } from "./frame.js";
import { drawReplay, drawResult, photoFinish } from "./round_result.js";

/** @param {ScreenState} state @param {Node} pile */
export function layout(state, pile) {
  const { context, play, stage } = state;
  const showsClock = context.live && stage !== "countdown" && stage !== "result";
  const table = tableGrid(
    drawSeats(state),
    drawHeading(state),
    clockBar(showsClock ? play.pace.clock : null, play.moment),
    centre(drawCentre(state, pile)),
    context.kind === "person" && drawButtons(state),
  );
  const props = {
    class: [
      "ck",
      deviceClass(state),
      context.kind === "screen" && "tv",
      state.zones?.isTwoSided(state) && "two-sided",
    ],
    "data-stage": stage,
    "data-coach": coachKey(state)?.split(".").pop(),
  };
  return frame(props, table, state.zones?.drawZones(state));
}

/** @param {ScreenState} state */
function deviceClass({ shared, me }) {
  if (shared) return "shared";
  return me === null ? "watching" : "own";
}

/** On a shared device, its own players are in their zones instead. @param {ScreenState} state */
function drawSeats(state) {
  const inZones = state.shared ? state.context.seats : [];
  const others = [...state.seats.keys()].filter((seat) => !inZones.includes(seat));
  return seatRow(others.map((seat) => drawSeat(state, seat)));
}

/** In a lesson, the key of the coach's words. Those that follow a round would give its replay away.
 * @param {ScreenState} state */
function coachKey({ play, stage }) {
  return play.coach && stage === "replay" ? "chicken.coach.replay" : play.coach;
}

/** @param {ScreenState} state */
function drawHeading(state) {
  const [headline, line] = captionsFor(state);
  const advice = coachKey(state);
  if (!advice) return heading(headline, h("p", {}, line));
  // In a replay, the coach tells what each card did.
  const words = state.play.pace.replay_at ? line : t(advice);
  return heading(headline, coach(words), true);
}

/** @param {ScreenState} state */
function drawButtons(state) {
  const own = state.me !== null && seatButtons(state, state.view, OWN_KEYS);
  return h("div", { class: "ck-buttons" }, own, tableButtons(state));
}

/** @param {ScreenState} state @param {Node} pile @returns {Child} */
function drawCentre(state, pile) {
  const { view, stage, play, seats, me, newCards, cast } = state;
  if (newCards.length) {
    const atOnce = state.context.kind === "screen" ? newCards : newCards.slice(0, 1);
    return state.introductions?.introduce(cast, atOnce);
  }
  if (view.result && stage === "replay") return drawReplay(cast, view.result, play.pace.replay_at ?? 0);
  if (view.result) {
    const reactions = play.pace.photo_finish;
    return [drawResult(cast, view.result, seats), reactions && photoFinish(reactions, seats)];
  }
  if (state.shared && stage === "saying") {
    const speaker = play.views.find((each) => each.legal.length);
    if (speaker) return state.zones?.facingNumberPad(state, speaker);
  }
  const maySlap = me !== null && !view.sitting_out?.includes(me);
  return [
    drawAid(state),
    drawPile(state, pile),
    drawLot(state),
    me !== null && slapArea(state, view, OWN_KEYS, t("chicken.do.slap"), maySlap && slapLabel(OWN_KEYS)),
  ];
}

/** The yard, for a learner or for a player whom the host has granted it. @param {ScreenState} state */
function drawAid(state) {
  const { view, me, seats, play, cast } = state;
  if (me === null || countsAlone(state)) return null;
  if (!seats[me].yard && !play.coach) return null;
  return h(
    "div",
    { class: "ck-help" },
    drawYard(cast, view.help, { number: view.number }),
    drawCount(cast, view.help),
  );
}

/** @param {ScreenState} state @param {Node} pile */
function drawPile(state, pile) {
  const { top, stage, countdown } = state;
  const label = top ? { role: "img", "aria-label": top.name } : {};
  return h(
    "div",
    { class: "ck-spot", container: true, ...label },
    pile,
    stage === "countdown" && h("b", { key: `count ${countdown}`, class: "ck-countdown" }, countdown),
    drawHand(state),
  );
}

/** The slapper's hand lies on the pile, or this player's own while the verdict is on its way.
 * @param {ScreenState} state */
function seatOnPile({ view, me, hands }) {
  if (view.slapper !== null) return view.slapper;
  const hasSlapped = me !== null && (hands.has(me) || view.sealed === "slap");
  return hasSlapped ? me : null;
}

/** The count that the slap claims, such as "5+". @param {ScreenState} state */
function claimedCount({ view, cast }) {
  if (view.ritual === "say_count") return view.said === MANY ? `${MANY}+` : (view.said ?? "?");
  return cast.exactly ? `${view.target}` : `${view.target}+`;
}

/** @param {ScreenState} state */
function drawHand(state) {
  const seat = seatOnPile(state);
  if (seat === null) return null;
  const claim = state.view.slapper !== null && h("b", {}, art("props/egg"), claimedCount(state));
  return h("div", { key: seat, class: "ck-hand" }, art("props/hand"), pawn(state.seats[seat]), claim);
}

/** Everyone who slapped in calm mode, with a ring round the one who was drawn. @param {ScreenState} state */
function drawLot(state) {
  const { seats, view } = state;
  if (!view.lot?.length) return null;
  return h(
    "div",
    { key: "lot", class: "ck-lot", role: "img", "aria-label": lotOf(state, view.lot) },
    icon(wonByHeadStart(state) ? "head_start" : "roll"),
    view.lot.map((seat) => pawn(seats[seat], { class: seat === view.slapper && "drawn" })),
  );
}
