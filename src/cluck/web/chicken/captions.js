// What the screen says of each moment: a headline, and a line under it.

/** @import { Player } from "../lib/wire.js" */
/** @import { Beat, Result } from "protocol" */
/** @import { ScreenState } from "./types.js" */
import { nameOf } from "../lib/game_widgets.js";
import { list, t } from "../lib/text.js";

/** @typedef {{seats: Player[], me: number | null}} Viewpoint */

/** @param {Viewpoint} viewpoint @param {number} seat @param {string} what @param {Record<string, number>} [values] */
export const about = ({ seats, me }, seat, what, values) =>
  seat === me
    ? t(`chicken.you.${what}`, values)
    : t(`chicken.they.${what}`, { ...values, name: nameOf(seats[seat]) });

/** A crowd is cut short: the marks on the seats tell the rest. @param {Viewpoint} viewpoint @param {number[]} some */
export function names({ seats }, some) {
  const all = some.map((seat) => nameOf(seats[seat]));
  return list(all.length > 3 ? [...all.slice(0, 2), t("chicken.others", { number: all.length - 2 })] : all);
}

/** @param {Beat} beat */
export const effectOf = (beat) => t(`chicken.effect.${beat.effect}`);

/** @param {Viewpoint} viewpoint @param {number} seat @param {number | null} count */
export const saying = (viewpoint, seat, count) =>
  count === null ? about(viewpoint, seat, "said_nothing") : about(viewpoint, seat, "said", { count });

/** @param {Viewpoint} viewpoint @param {Result} result @returns {[string, string]} */
export function verdict(viewpoint, { slapper, right, challengers, count }) {
  const truth = t("chicken.true_count", { count });
  if (slapper === null) return [t("chicken.nobody_slapped"), truth];
  if (!challengers.length) {
    return [about(viewpoint, slapper, right ? "right" : "bluffed"), `${truth} ${t("chicken.unchallenged")}`];
  }
  const who = { names: names(viewpoint, challengers) };
  const challenge = right ? t("chicken.bad_challenge", who) : t("chicken.good_challenge", who);
  return [about(viewpoint, slapper, right ? "right" : "wrong"), `${truth} ${challenge}`];
}

/** @param {ScreenState} state */
const goal = ({ view }) =>
  view.house_rules.includes("exactly_five") ? t("chicken.goal_exact") : t("chicken.goal");

/** @param {ScreenState} state @returns {[string, string]} */
function whileTurning(state) {
  const { view, play, me } = state;
  const waiting = play.pace.waiting_for ?? [];
  const choosing = view.phase === "choosing" && play.views.some((each) => each.legal.includes("wait"));
  const byHand = state.context.table.settings.pace_ms === null && !state.seats[view.farmer].bot;
  const headline =
    (view.top === "rooster" && t("chicken.rooster")) ||
    (view.top === "duck" && t("chicken.duck")) ||
    (view.cards_left === 0 && t("chicken.last_card")) ||
    (state.firstSeen && t("chicken.new_card", { card: t(`card.${state.firstSeen}`) })) ||
    (choosing && t("chicken.slap_or_wait")) ||
    goal(state);
  const line =
    (state.firstSeen && t(`rules.card.${state.firstSeen}`)) ||
    (state.unquacked.length && t("chicken.unquacked", { names: names(state, state.unquacked) })) ||
    (waiting.length && !choosing && t("chicken.waiting_for", { names: names(state, waiting) })) ||
    (me !== null && view.sealed && t("chicken.sealed")) ||
    (choosing && goal(state)) ||
    (byHand && about(state, view.farmer, "turning")) ||
    "";
  return [headline, line];
}

/** @param {ScreenState} state @param {number} slapper @returns {[string, string]} */
function whileChallenging(state, slapper) {
  const { view, me } = state;
  const beaten = me !== null && me !== slapper && state.hands.has(me);
  const headline =
    view.top === "rooster"
      ? saying(state, slapper, view.said)
      : about(state, slapper, beaten ? "beat_you" : "slapped");
  if (!state.play.views.some((each) => each.legal.includes("challenge"))) {
    return [headline, me !== null && view.sealed ? t("chicken.sealed") : t("chicken.who_challenges")];
  }
  return [headline, state.shared ? t("chicken.believe_shared") : t("chicken.believe")];
}

/** @param {ScreenState} state @returns {[string, string]} */
export function captionsFor(state) {
  const { view, stage } = state;
  const { result, slapper } = view;
  if (stage === "ready") {
    const round = state.redealt ? t("chicken.redealt") : t("chicken.round", { round: view.round });
    const before =
      result && `${verdict(state, result)[0]} ${t("chicken.true_count", { count: result.count })}`;
    return [about(state, view.farmer, "farmer"), before ?? round];
  }
  if (stage === "countdown") return [t("chicken.get_ready"), goal(state)];
  if (stage === "saying" && slapper !== null)
    return [about(state, slapper, "saying"), t("chicken.exact_count")];
  if (stage === "challenging" && slapper !== null) return whileChallenging(state, slapper);
  if (!result) return whileTurning(state);
  if (stage !== "replay") return verdict(state, result);
  const beat = result.beats[(state.play.pace.replay_at ?? 0) - 1];
  const challengers = t("chicken.challenged_by", { names: names(state, result.challengers) });
  return [t("chicken.replay"), beat ? effectOf(beat) : challengers];
}

/** In a lesson, the coach's key. What follows a round would give its replay away. @param {ScreenState} state */
export const coachKey = ({ play, stage }) =>
  play.coach && stage === "replay" ? "chicken.coach.replay" : play.coach;
