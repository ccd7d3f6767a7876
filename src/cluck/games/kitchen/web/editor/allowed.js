// Whether Python would take a condition, a list of effects or a rule. A change is offered only if it would.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Effect, Fit, Moment, Rule } from "./offers.js" */
/** @import { Test } from "./spelling.js" */
import { entry } from "../../../../web/workshop/plain_data.js";
import { conditionOffers, momentOffers, verbOf } from "./offers.js";
import { readTests } from "./spelling.js";

/** Where a condition stands. `name` is one of a `Fit`'s places. Only a rule's own `if` has a `when`, or may ask about
 * the other player.
 * @typedef {{name: string, when?: string, hasThem?: boolean}} Place */

/** @param {Editor} editor @param {string} key @param {string | null} id */
export const wordOffer = (editor, key, id) =>
  conditionOffers(editor).words.find((offer) => offer.key === key && offer.id === id);

/** @param {Editor} editor @param {Test} test @returns {Fit | undefined} */
function fitOf(editor, { key, ids, number }) {
  if (!number) return wordOffer(editor, key, ids?.[0] ?? null)?.fit;
  const fits = conditionOffers(editor).count_fits[entry(editor.book.tokens, key)?.on ?? key];
  return fits[typeof number === "string" ? number : "bounds"];
}

/** @param {Editor} editor @param {Test[]} tests @param {Place} place */
function allFit(editor, tests, { name, when = "" }) {
  return tests.every((test) => {
    const fit = fitOf(editor, test);
    if (!fit || fit.never_at.includes(when)) return false;
    return fit.places.includes(name) || tests.some(({ key }) => entry(fit.beside, key)?.includes(name));
  });
}

/** @param {Editor} editor @param {Test[]} tests @param {Place} place */
export function allowsTests(editor, tests, place) {
  const own = tests.filter((test) => !test.isOfThem);
  const theirs = tests.filter((test) => test.isOfThem);
  const counted = own.filter(({ key }) => key !== "card");
  if (counted.length > editor.limits.tests.max) return false;
  if (theirs.length && !place.hasThem) return false;
  return allFit(editor, own, place) && allFit(editor, theirs, { name: "them" });
}

/** @param {Editor} editor @param {Effect[]} effects @param {string} when */
export function allowsEffects(editor, effects, when) {
  return effects.every((effect, index) => {
    const { moments, never_before } = verbOf(editor, effect);
    const later = effects.slice(index + 1);
    return moments.includes(when) && !later.some((each) => never_before.includes(each.do));
  });
}

/** @param {Editor} editor @param {string} when @param {string} who */
export const momentOf = (editor, when, who) =>
  momentOffers(editor).offers.find((moment) => moment.when === when && moment.who === who);

/** The place of a rule's own `if`. @param {Moment} moment @param {boolean} picks @returns {Place} */
export const placeAt = ({ when, comes_with_them }, picks) => ({
  name: comes_with_them ? "rule_with_them" : "rule",
  when,
  hasThem: comes_with_them || picks,
});

/** Where a rule would lack another player, it can pick one. @param {Editor} editor @param {Rule} rule @param {Moment} moment */
export const allowsRuleAt = (editor, rule, moment) =>
  allowsEffects(editor, rule.effects, moment.when) &&
  allowsEffects(editor, rule.otherwise, moment.when) &&
  allowsTests(editor, readTests(editor, rule.if), placeAt(moment, true));

/** @param {Editor} editor @param {Effect} effect */
export function needsThem(editor, effect) {
  const isBetweenUs = effect.who === "me" && verbOf(editor, effect).is_between_two;
  return isBetweenUs || effect.who === "them" || effect.to === "them";
}

/** Whether any part of a rule is about the other player. @param {Editor} editor @param {Rule} rule */
export function usesThem(editor, rule) {
  const asksOfThem = readTests(editor, rule.if).some((test) => test.isOfThem);
  return asksOfThem || [...rule.effects, ...rule.otherwise].some((effect) => needsThem(editor, effect));
}
