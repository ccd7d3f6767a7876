// What the screen says of each moment: a headline, and a line under it.

/** @import { Player } from "../kit/wire.js" */
/** @import { Beat, Result, Scene } from "./types.js" */
import { nameOf } from "../kit/pieces.js";
import { list, t } from "../kit/text.js";

/** @typedef {{seats: Player[], me: number | null}} Company */

/** @param {Company} company @param {number} seat @param {string} what @param {Record<string, number>} [values] */
export const about = ({ seats, me }, seat, what, values) =>
  seat === me
    ? t(`chicken.you.${what}`, values)
    : t(`chicken.they.${what}`, { ...values, name: nameOf(seats[seat]) });

/** A crowd is cut short: the marks on the seats tell the rest. @param {Company} company @param {number[]} some */
export function names({ seats }, some) {
  const all = some.map((seat) => nameOf(seats[seat]));
  return list(all.length > 3 ? [...all.slice(0, 2), t("chicken.others", { number: all.length - 2 })] : all);
}

/** @param {Beat} beat */
export const effectOf = (beat) => t(`chicken.effect.${beat.effect}`);

/** @param {Company} company @param {number} seat @param {number | null} count */
export const saying = (company, seat, count) =>
  count === null ? about(company, seat, "said_nothing") : about(company, seat, "said", { count });

/** @param {Company} company @param {Result} result @returns {[string, string]} */
export function verdict(company, { slapper, right, challengers, count }) {
  const truth = t("chicken.true_count", { count });
  if (slapper === null) return [t("chicken.nobody_slapped"), truth];
  if (!challengers.length) {
    return [about(company, slapper, right ? "right" : "bluffed"), `${truth} ${t("chicken.unchallenged")}`];
  }
  const who = { names: names(company, challengers) };
  const challenge = right ? t("chicken.bad_challenge", who) : t("chicken.good_challenge", who);
  return [about(company, slapper, right ? "right" : "wrong"), `${truth} ${challenge}`];
}

/** @param {Scene} scene */
const goal = ({ view }) =>
  view.house_rules.includes("exactly_five") ? t("chicken.goal_exact") : t("chicken.goal");

/** @param {Scene} scene @returns {[string, string]} */
function whileTurning(scene) {
  const { view, play, me } = scene;
  const waiting = play.pace.waiting_for ?? [];
  const choosing = view.phase === "choosing" && play.views.some((each) => each.legal.includes("wait"));
  const byHand = scene.context.table.settings.pace_ms === null && !scene.seats[view.farmer].bot;
  const headline =
    (view.top === "rooster" && t("chicken.rooster")) ||
    (view.top === "duck" && t("chicken.duck")) ||
    (view.cards_left === 0 && t("chicken.last_card")) ||
    (scene.debut && t("chicken.new_card", { card: t(`card.${scene.debut}`) })) ||
    (choosing && t("chicken.slap_or_wait")) ||
    goal(scene);
  const line =
    (scene.debut && t(`rules.card.${scene.debut}`)) ||
    (scene.unquacked.length && t("chicken.unquacked", { names: names(scene, scene.unquacked) })) ||
    (waiting.length && !choosing && t("chicken.waiting_for", { names: names(scene, waiting) })) ||
    (me !== null && view.sealed && t("chicken.sealed")) ||
    (choosing && goal(scene)) ||
    (byHand && about(scene, view.farmer, "turning")) ||
    "";
  return [headline, line];
}

/** @param {Scene} scene @param {number} slapper @returns {[string, string]} */
function whileChallenging(scene, slapper) {
  const { view, me } = scene;
  const beaten = me !== null && me !== slapper && scene.hands.has(me);
  const headline =
    view.top === "rooster"
      ? saying(scene, slapper, view.said)
      : about(scene, slapper, beaten ? "beat_you" : "slapped");
  if (!scene.play.views.some((each) => each.legal.includes("challenge"))) {
    return [headline, me !== null && view.sealed ? t("chicken.sealed") : t("chicken.who_challenges")];
  }
  return [headline, scene.shared ? t("chicken.believe_shared") : t("chicken.believe")];
}

/** @param {Scene} scene @returns {[string, string]} */
export function wordsFor(scene) {
  const { view, stage } = scene;
  const { result, slapper } = view;
  if (stage === "ready") {
    const round = scene.redealt ? t("chicken.redealt") : t("chicken.round", { round: view.round });
    const before =
      result && `${verdict(scene, result)[0]} ${t("chicken.true_count", { count: result.count })}`;
    return [about(scene, view.farmer, "farmer"), before ?? round];
  }
  if (stage === "countdown") return [t("chicken.get_ready"), goal(scene)];
  if (stage === "saying" && slapper !== null)
    return [about(scene, slapper, "saying"), t("chicken.exact_count")];
  if (stage === "challenging" && slapper !== null) return whileChallenging(scene, slapper);
  if (!result) return whileTurning(scene);
  if (stage !== "replay") return verdict(scene, result);
  const beat = result.beats[(scene.play.pace.replay_at ?? 0) - 1];
  const challengers = t("chicken.challenged_by", { names: names(scene, result.challengers) });
  return [t("chicken.replay"), beat ? effectOf(beat) : challengers];
}

/** In a lesson, the coach's key. What follows a round would give its replay away. @param {Scene} scene */
export const coachKey = ({ play, stage }) =>
  play.coach && stage === "replay" ? "chicken.coach.replay" : play.coach;
