// What the screen says of each moment: a headline, and a line under it.

/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Dare, Result } from "protocol" */
/** @import { Cast } from "../cards/cast.js" */
/** @import { ScreenState } from "./types.js" */

import { nameOf } from "../../../../web/lib/game_widgets.js";
import { list, t } from "../../../../web/lib/text.js";
import { effectOf, ritualOf } from "../cards/card_captions.js";

/** The highest count that can be said stands for any higher one too. */
export const MANY = 99;
const MOST_NAMES = 3;

/** @typedef {{seats: Player[], me: number | null}} Viewpoint Who is at the table, and who of them is reading. */
/** @typedef {[headline: string, line: string]} Captions */

/** @param {ScreenState} state @returns {Captions} */
export function captionsFor(state) {
  const { stage } = state;
  const { result, slapper } = state.view;
  if (stage === "ready") return [about(state, state.view.farmer, "farmer"), readyLine(state)];
  if (stage === "countdown") return [t("chicken.get_ready"), sentences(goal(state), demands(state))];
  if (stage === "saying" && slapper !== null) return whileSaying(state, slapper);
  if (stage === "challenging" && slapper !== null) return whileChallenging(state, slapper);
  if (!result) return [turningHeadline(state), turningLine(state)];
  if (stage === "replay") return [t("chicken.replay"), replayLine(state, result)];
  return verdict(state, result, state.cast);
}

/** Whether the lesson has taken the learner's yard away. @param {ScreenState} state */
export const countsAlone = ({ play }) => play.coach === "chicken.coach.alone";

// Speaking of players

/** A sentence about a seat: "You slapped" on its own device, and "Ann slapped" on any other.
 * @param {Viewpoint} viewpoint @param {number} seat @param {string} what @param {Record<string, number>} [values] */
export function about({ seats, me }, seat, what, values) {
  if (seat === me) return t(`chicken.you.${what}`, values);
  return t(`chicken.they.${what}`, { ...values, name: nameOf(seats[seat]) });
}

/** A crowd is cut short: the marks on the seats tell the rest. @param {Viewpoint} viewpoint @param {number[]} some */
export function names({ seats }, some) {
  const all = some.map((seat) => nameOf(seats[seat]));
  if (all.length <= MOST_NAMES) return list(all);
  const named = all.slice(0, MOST_NAMES - 1);
  return list([...named, t("chicken.others", { number: all.length - named.length })]);
}

/** @param {string[]} texts */
const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @param {Viewpoint} viewpoint @param {Dare[]} dares */
export function daresText(viewpoint, dares = []) {
  const told = dares.map(({ seats, text }) => {
    const who = seats.length === viewpoint.seats.length ? t("chicken.everyone") : names(viewpoint, seats);
    return t("chicken.dare", { names: who, dare: text });
  });
  return told.join(" · ");
}

/** What a variant's rules ask of the players now. @param {ScreenState} state */
function demands(state) {
  const { dares, sitting_out: out = [] } = state.view;
  return (
    daresText(state, dares) || (out.length ? t("chicken.sitting_out", { names: names(state, out) }) : "")
  );
}

/** @param {Viewpoint} viewpoint @param {number[]} missed @param {Cast} cast */
export const missedText = (viewpoint, missed, cast) =>
  t(cast.words.some(Boolean) ? "chicken.word_missed" : "chicken.unquacked", {
    names: names(viewpoint, missed),
  });

/** With no clock, the table must see who is holding it up. @param {ScreenState} state */
function waitingText(state) {
  const waiting = state.play.pace.waiting_for ?? [];
  return waiting.length ? t("chicken.waiting_for", { names: names(state, waiting) }) : "";
}

// Before a round

/** @param {ScreenState} state */
function readyLine(state) {
  const { view, play, context } = state;
  const otherReaders = (play.pace.reading ?? []).filter((seat) => !context.seats.includes(seat));
  if (otherReaders.length) {
    return t("chicken.reading", { names: names(state, otherReaders), count: otherReaders.length });
  }
  if (view.result) {
    const [headline] = verdict(state, view.result, state.cast);
    return sentences(headline, truthOf(view.result, state.cast), daresText(state, view.result.dares));
  }
  return state.redealt ? t("chicken.redealt") : t("chicken.round", { round: view.round });
}

/** @param {ScreenState} state */
function goal({ view, cast }) {
  const key = cast.exactly ? "chicken.goal_exact" : "chicken.goal";
  return t(key, { target: view.target });
}

// While cards are turned

/** In calm mode, whether a seat on this device has yet to slap or wait. @param {ScreenState} state */
function isChoosing({ view, play }) {
  return view.phase === "choosing" && play.views.some((each) => each.legal.includes("wait"));
}

/** @param {ScreenState} state */
function turningHeadline(state) {
  const { view, play } = state;
  // A quack is still wanted after the choice has been made.
  if (view.house_rules.includes("calm") && view.ritual !== "quack") {
    if (view.phase === "turning") return t("chicken.all_waited");
    if (play.views.every((each) => each.sealed)) return t("chicken.chosen");
  }
  const ritual = ritualOf(state.top, view);
  if (ritual) return ritual;
  if (view.cards_left === 0) return t("chicken.last_card");
  if (isChoosing(state)) return t("chicken.slap_or_wait");
  return goal(state);
}

/** @param {ScreenState} state */
function turningLine(state) {
  const { view, me, missedQuack } = state;
  const choosing = isChoosing(state);
  const waiting = waitingText(state);
  if (waiting && !choosing) return waiting;
  if (view.dares?.length) return demands(state);
  if (missedQuack.length) return missedText(state, missedQuack, state.cast);
  if (me !== null && view.sealed) return t("chicken.sealed");
  if (choosing) return goal(state);
  const byHand = state.context.table.settings.pace_ms === null && !state.seats[view.farmer].bot;
  return byHand ? about(state, view.farmer, "turning") : demands(state);
}

// After a slap

/** @param {Viewpoint} viewpoint @param {number[]} lot */
export const lotOf = (viewpoint, lot) => t("chicken.lot.slapped", { names: names(viewpoint, lot) });

/** Whether the slapper's head start was larger than any other in the lot. @param {ScreenState} state */
export function wonByHeadStart({ seats, view }) {
  const { slapper, lot = [] } = view;
  if (slapper === null) return false;
  const rivals = lot.filter((seat) => seat !== slapper);
  return rivals.every((seat) => seats[seat].head_start_ms < seats[slapper].head_start_ms);
}

/** How this seat came to be the slapper. @param {ScreenState} state @param {number} slapper */
function slapText(state, slapper) {
  const { view, me } = state;
  if (view.lot?.length) return about(state, slapper, wonByHeadStart(state) ? "head_start" : "drawn");
  if (me === slapper && view.house_rules.includes("calm")) return t("chicken.you.slapped_alone");
  const beatMe = me !== null && me !== slapper && state.hands.has(me);
  return about(state, slapper, beatMe ? "beat_you" : "slapped");
}

/** @param {Viewpoint} viewpoint @param {number} seat @param {number | null} count */
export function saidText(viewpoint, seat, count) {
  if (count === null) return about(viewpoint, seat, "said_nothing");
  return about(viewpoint, seat, count === MANY ? "said_many" : "said", { count });
}

/** @param {ScreenState} state @param {number} slapper @returns {Captions} */
function whileSaying(state, slapper) {
  const line = state.view.lot?.length ? slapText(state, slapper) : t("chicken.exact_count");
  return [about(state, slapper, "saying"), line];
}

/** @param {ScreenState} state @param {number} slapper @returns {Captions} */
function whileChallenging(state, slapper) {
  const { view, play, me } = state;
  const headline =
    view.ritual === "say_count" ? saidText(state, slapper, view.said) : slapText(state, slapper);
  if (play.views.some((each) => each.legal.includes("challenge"))) {
    return [headline, state.shared ? t("chicken.believe_shared") : t("chicken.believe")];
  }
  const hasChosen = me !== null && view.sealed;
  return [headline, waitingText(state) || t(hasChosen ? "chicken.sealed" : "chicken.who_challenges")];
}

// After a round

/** @param {ScreenState} state @param {Result} result */
function replayLine(state, result) {
  const shown = state.play.pace.replay_at ?? 0;
  const beat = result.beats[shown - 1];
  if (beat) return effectOf(state.cast, beat);
  return t("chicken.challenged_by", { names: names(state, result.challengers) });
}

/** With the target, where that has moved. @param {Result} result @param {Cast} cast */
function truthOf({ count, beats, said }, cast) {
  const raised = beats[beats.length - 1].target_raised;
  const needed = raised && said === null ? t("chicken.needed", { target: cast.target + raised }) : "";
  const key = count < 0 ? "chicken.true_minus" : "chicken.true_count";
  return sentences(t(key, { count: Math.abs(count) }), needed);
}

/** @param {Viewpoint} viewpoint @param {Result} result @param {Cast} cast @returns {Captions} */
export function verdict(viewpoint, result, cast) {
  const [headline, line] = judgement(viewpoint, result, truthOf(result, cast));
  return [headline, sentences(line, daresText(viewpoint, result.dares))];
}

/** @param {Viewpoint} viewpoint @param {Result} result @param {string} truth @returns {Captions} */
function judgement(viewpoint, { slapper, right, challengers }, truth) {
  if (slapper === null) return [t("chicken.nobody_slapped"), truth];
  if (!challengers.length) {
    return [about(viewpoint, slapper, right ? "right" : "bluffed"), `${truth} ${t("chicken.unchallenged")}`];
  }
  const who = { names: names(viewpoint, challengers) };
  const challenge = right ? t("chicken.bad_challenge", who) : t("chicken.good_challenge", who);
  return [about(viewpoint, slapper, right ? "right" : "wrong"), `${truth} ${challenge}`];
}
