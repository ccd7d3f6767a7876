// What the screen says of each moment: a headline, and a line under it.

/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Result } from "protocol" */
/** @import { Beat, ScreenState } from "./types.js" */
/** @import { Card, Cast, Counter } from "./cast.js" */
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { hasText, list, t } from "../../../../web/lib/text.js";

/** The highest count that can be said stands for any higher one too. */
export const MANY = 99;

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

/** @param {Viewpoint} viewpoint @param {number[]} lot */
export const lotOf = (viewpoint, lot) => t("chicken.lot.slapped", { names: names(viewpoint, lot) });

/** Whether the slapper's head start was larger than any other in the lot. @param {ScreenState} state */
export const wonByHeadStart = ({ seats, view: { slapper, lot = [] } }) =>
  slapper !== null &&
  lot.every((seat) => seat === slapper || seats[seat].head_start_ms < seats[slapper].head_start_ms);

/** How this seat came to be the slapper. @param {ScreenState} state @param {number} slapper */
function slapText(state, slapper) {
  const { view, me } = state;
  if (view.lot?.length) return about(state, slapper, wonByHeadStart(state) ? "head_start" : "drawn");
  if (me === slapper && view.house_rules.includes("calm")) return t("chicken.you.slapped_alone");
  return about(state, slapper, me !== null && me !== slapper && state.hands.has(me) ? "beat_you" : "slapped");
}

/** With no clock, the table must see who is holding it up. @param {ScreenState} state */
function waitingText(state) {
  const waiting = state.play.pace.waiting_for ?? [];
  return waiting.length ? t("chicken.waiting_for", { names: names(state, waiting) }) : "";
}

/** Who holds the round up, on the other devices. @param {ScreenState} state */
function readingText(state) {
  const readers = (state.play.pace.reading ?? []).filter((seat) => !state.context.seats.includes(seat));
  return readers.length ? t("chicken.reading", { names: names(state, readers), count: readers.length }) : "";
}

/** A name that leaves room for the rest of its caption. @param {{name: string}} thing */
const short = ({ name }) => ([...name].length > 20 ? `${[...name].slice(0, 19).join("")}…` : name);

/** A printed card's own words, where it has some and is still as printed. @param {Card} card @param {string} key */
const ownText = (card, key) => !card.changed && hasText(key) && t(key);

/** Only the printed counters' plurals are known. @param {Counter} counter @param {number} count */
function amount(counter, count) {
  const key = counter.worth === 1 ? "chicken.eggs" : `chicken.yard.${counter.id}`;
  return !counter.changed && hasText(key) ? t(key, { count }) : `${count}\u00a0×\u00a0${short(counter)}`;
}

/** What a card did. A printed one has a caption for each of its cases, by the counter that the case looks for.
 * @param {Cast} cast @param {Beat} beat */
export function effectOf({ cards, counters }, { card: id, case: applied, moved = [] }) {
  const card = cards[id];
  const own = ownText(card, `chicken.effect.${id}.${card.cases[applied ?? -1]?.if ?? "otherwise"}`);
  if (own) return own;
  /** @type {Map<string, number>} */
  const gains = new Map();
  for (const { from, to, n } of moved) {
    if (from) gains.set(from, (gains.get(from) ?? 0) - n);
    if (to) gains.set(to, (gains.get(to) ?? 0) + n);
  }
  const [gained, lost] = [1, -1].map((sign) =>
    list([...gains].flatMap(([each, gain]) => (gain * sign > 0 ? amount(counters[each], gain * sign) : []))),
  );
  const values = { card: short(card), gained, lost };
  if (gained) return t(lost ? "chicken.swaps" : "chicken.adds", values);
  return t(lost ? "chicken.takes" : "chicken.unmoved", values);
}

/** What the card on top asks of the players, if anything. @param {ScreenState} state */
function ritualText({ view, top }) {
  if (!top || view.ritual === "none") return "";
  const values = { card: short(top) };
  if (view.ritual === "say_count")
    return ownText(top, `chicken.call.${top.id}`) || t("chicken.say_count", values);
  if (view.quacks_due !== 2) return ownText(top, `chicken.call.${top.id}`) || t("chicken.quack", values);
  return ownText(top, `chicken.second_call.${top.id}`) || t("chicken.quack_twice", values);
}

/** @param {Viewpoint} viewpoint @param {number} seat @param {number | null} count */
export const saying = (viewpoint, seat, count) =>
  count === null
    ? about(viewpoint, seat, "said_nothing")
    : about(viewpoint, seat, count === MANY ? "said_many" : "said", { count });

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
  t(view.house_rules.includes("exactly_five") ? "chicken.goal_exact" : "chicken.goal", {
    target: Number(view.target),
  });

/** In calm mode, once this device has no slap left to make. A quack is still wanted. @param {ScreenState} state */
function chosenText({ view, play }) {
  if (!view.house_rules.includes("calm") || view.ritual === "quack") return "";
  if (view.phase === "turning") return t("chicken.all_waited");
  return play.views.every((each) => each.sealed) ? t("chicken.chosen") : "";
}

/** @param {ScreenState} state @returns {[string, string]} */
function whileTurning(state) {
  const { view, play, me } = state;
  const choosing = view.phase === "choosing" && play.views.some((each) => each.legal.includes("wait"));
  const byHand = state.context.table.settings.pace_ms === null && !state.seats[view.farmer].bot;
  const headline =
    chosenText(state) ||
    ritualText(state) ||
    (view.cards_left === 0 && t("chicken.last_card")) ||
    (choosing && t("chicken.slap_or_wait")) ||
    goal(state);
  const line =
    (!choosing && waitingText(state)) ||
    (state.unquacked.length && t("chicken.unquacked", { names: names(state, state.unquacked) })) ||
    (me !== null && view.sealed && t("chicken.sealed")) ||
    (choosing && goal(state)) ||
    (byHand && about(state, view.farmer, "turning")) ||
    "";
  return [headline, line];
}

/** @param {ScreenState} state @param {number} slapper @returns {[string, string]} */
function whileChallenging(state, slapper) {
  const { view, me } = state;
  const headline = view.ritual === "say_count" ? saying(state, slapper, view.said) : slapText(state, slapper);
  if (!state.play.views.some((each) => each.legal.includes("challenge"))) {
    const sealed = me !== null && view.sealed;
    return [headline, waitingText(state) || t(sealed ? "chicken.sealed" : "chicken.who_challenges")];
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
    return [about(state, view.farmer, "farmer"), readingText(state) || before || round];
  }
  if (stage === "countdown") return [t("chicken.get_ready"), goal(state)];
  if (stage === "saying" && slapper !== null) {
    const line = view.lot?.length ? slapText(state, slapper) : t("chicken.exact_count");
    return [about(state, slapper, "saying"), line];
  }
  if (stage === "challenging" && slapper !== null) return whileChallenging(state, slapper);
  if (!result) return whileTurning(state);
  if (stage !== "replay") return verdict(state, result);
  const beat = result.beats[(state.play.pace.replay_at ?? 0) - 1];
  const challengers = t("chicken.challenged_by", { names: names(state, result.challengers) });
  return [t("chicken.replay"), beat ? effectOf(state.cast, beat) : challengers];
}

/** In a lesson, the coach's key. What follows a round would give its replay away. @param {ScreenState} state */
export const coachKey = ({ play, stage }) =>
  play.coach && stage === "replay" ? "chicken.coach.replay" : play.coach;
