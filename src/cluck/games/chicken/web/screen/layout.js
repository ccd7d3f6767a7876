/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { ScreenState } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { clockBar, coach, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { OWN_KEYS, seatButtons, slapArea, slapLabel, tableButtons } from "./buttons.js";
import { captionsFor, coachKey, lotOf, MANY, wonByHeadStart } from "./captions.js";
import { fit } from "./fit.js";
import { drawReplay, drawResult, photoFinish } from "./round_result.js";
import { drawSeat, seatRow } from "./seats.js";
import { drawYard, tally } from "./yard.js";

/** @type {Queries} */
export const SCREEN = {
  short: (_, height) => height <= 40,
  slim: (width) => width <= 34,
  landscape: (width, height) => width >= height,
  wide: (width, height) => width / height >= 5 / 4,
  "wide-low": (width, height) => width / height >= 5 / 4 && height <= 26,
  "wide-tall": (width, height) => width / height >= 5 / 4 && height > 26,
};
/** @type {Queries} */
export const CENTRE = { low: (_, height) => height <= 11 };

/** @param {string} headline @param {Child} line @param {unknown} [coached] Whether the line is Mama Chicken's. */
export const heading = (headline, line, coached) =>
  h("div", { class: ["ck-heading", coached && "coached"] }, h("h2", { tabindex: -1 }, headline), line);

/** A hand on the pile: the slapper's, or this player's own while the verdict is on its way. @param {ScreenState} state */
function hand({ view, me, hands, seats }) {
  const seat = view.slapper ?? (me !== null && (hands.has(me) || view.sealed === "slap") ? me : null);
  if (seat === null) return null;
  const enough = `${view.target}${view.house_rules.includes("exactly_five") ? "" : "+"}`;
  const number = view.said === MANY ? `${MANY}+` : (view.said ?? "?");
  const claim = view.ritual === "say_count" ? number : enough;
  const said = view.slapper !== null && h("b", {}, art("props/egg"), claim);
  return h("div", { key: seat, class: "ck-hand" }, art("props/hand"), pawn(seats[seat]), said);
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

/** @param {ScreenState} state @param {Node} pile @returns {Child} */
function centre(state, pile) {
  const { view, stage, play, seats, me, newCards, cast, top } = state;
  if (newCards.length) {
    const atOnce = state.context.kind === "screen" ? newCards : newCards.slice(0, 1);
    return state.introductions?.introduce(cast, atOnce);
  }
  if (view.result && stage === "replay") return drawReplay(cast, view.result, play.pace.replay_at ?? 0);
  if (view.result) {
    const close = play.pace.photo_finish;
    return [drawResult(cast, view.result, seats), close && photoFinish(close, seats)];
  }
  const speaker = state.shared && stage === "saying" && play.views.find((each) => each.legal.length);
  if (speaker) return state.zones?.facingNumberPad(state, speaker);
  const helped = me !== null && (seats[me].yard || play.coach) && play.coach !== "chicken.coach.alone";
  const card = top && { role: "img", "aria-label": top.name };
  return [
    helped &&
      h(
        "div",
        { class: "ck-help" },
        drawYard(cast, view.help, { number: view.number }),
        tally(view.help?.count ?? 0),
      ),
    h(
      "div",
      { class: "ck-spot", container: true, ...card },
      pile,
      stage === "countdown" &&
        h("b", { key: `count ${state.countdown}`, class: "ck-countdown" }, state.countdown),
      hand(state),
    ),
    drawLot(state),
    me !== null && slapArea(state, view, OWN_KEYS, t("chicken.do.slap"), slapLabel(OWN_KEYS)),
  ];
}

/** @param {ScreenState} state @param {Node} pile */
export function layout(state, pile) {
  const { context, play, view, stage, shared, me } = state;
  const [headline, line] = captionsFor(state);
  const advice = coachKey(state);
  const others = state.seats.flatMap((_, seat) => (shared && context.seats.includes(seat) ? [] : [seat]));
  const clock = context.live && !["countdown", "result"].includes(stage) ? play.pace.clock : null;
  const table = h(
    "div",
    { class: "ck-table", container: true },
    seatRow(others.map((seat) => drawSeat(state, seat))),
    heading(headline, advice ? coach(play.pace.replay_at ? line : t(advice)) : h("p", {}, line), advice),
    clockBar(clock, play.moment),
    h("div", { class: "ck-centre", container: CENTRE }, centre(state, pile)),
    context.kind === "person" &&
      h(
        "div",
        { class: "ck-buttons" },
        me !== null && seatButtons(state, view, OWN_KEYS),
        tableButtons(state),
      ),
  );
  return h(
    "div",
    {
      class: [
        "ck",
        shared ? "shared" : me === null ? "watching" : "own",
        context.kind === "screen" && "tv",
        state.zones?.isTwoSided(state) && "two-sided",
      ],
      container: SCREEN,
      ref: fit,
      "data-stage": stage,
      "data-coach": advice?.split(".").pop(),
    },
    table,
    state.zones?.drawZones(state),
  );
}
