// What Python offers for a rule, as in games/kitchen/editor/. Its answer may trail an edit, so whatever names a room,
// a kind of card or a token is held against the rulebook as it is now.
/** @import { Editor, Limit } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { smallPicture } from "../../../../web/workshop/controls/fields.js";
import { addThing } from "../../../../web/workshop/controls/things.js";
import { entry } from "../../../../web/workshop/plain_data.js";

/** @typedef {{do: string, who: unknown, n: number, per: string | null, token: string | null, to: unknown, way: string}} Effect */
/** @typedef {{effects: Effect[], otherwise: Effect[], if: unknown, pick: unknown, may: boolean, when: string | null,
 *   who: string, name: string}} Rule */

/** @typedef {{when: string, who: string, label: string, label_in_room: string, group: string, comes_with_them: boolean}} Moment */
/** @typedef {{offers: Moment[], of_surprises: string, of_accusing: string, blank_rule: Rule,
 *   cards_have_otherwise: boolean}} MomentOffers */

/** @typedef {{places: string[], beside: Record<string, string[]>, never_at: string[]}} Fit */
/** @typedef {"me" | "them" | "player" | "space"} About */
/** @typedef {{key: string, id: string | null, table: string, labels: Record<About, string>, picture: string,
 *   is_common: boolean, fit: Fit}} WordOffer */
/** @typedef {{words: WordOffer[], counts: {key: string, label: string, picture: string}[],
 *   count_fits: Record<string, Record<string, Fit>>, number_words: Record<string, string>, taken: string[]}} ConditionOffers */

/** @typedef {{moments: string[], never_before: string[], amounts: Limit | null, takes_group: boolean,
 *   is_between_two: boolean, takes_place: boolean, tokens_with_place: string[]}} VerbUse */
/** @typedef {{effect: Effect, text: string, texts_at: Record<string, string>, picture: string, is_common: boolean}} EffectOffer */
/** @typedef {{effect: Effect, when: string, who: string, text: string, picture: string}} WrittenEffect */
/** @typedef {{verbs: Record<string, VerbUse>, offers: EffectOffer[], written: WrittenEffect[],
 *   pers: Record<string, string>, ways: Record<string, string>, pick: string}} EffectOffers */

/** @param {Editor} editor @returns {MomentOffers} */
export const momentOffers = (editor) => editor.description.words.moments;

/** @param {Editor} editor @returns {ConditionOffers} */
export const conditionOffers = (editor) => editor.description.words.conditions;

/** @param {Editor} editor @returns {EffectOffers} */
export const effectOffers = (editor) => editor.description.words.effects;

/** @param {Editor} editor @param {Effect} effect */
export const verbOf = (editor, effect) => effectOffers(editor).verbs[effect.do];

/** @param {Editor} editor @param {string} table @param {string} id */
export const exists = (editor, table, id) => Boolean(entry(editor.book[table], id));

/** All that a rule can count. @param {Editor} editor */
export function countOffers(editor) {
  const tokens = Object.keys(editor.book.tokens).map((key) => {
    const thing = editor.thing("tokens", key);
    return { key, label: thing.name, picture: smallPicture(thing) };
  });
  return [...conditionOffers(editor).counts, ...tokens];
}

/** A condition may name it by its id alone, so nothing else may have that id. Within an edit.
 * @param {Editor} editor @param {string} table @param {Data} thing @returns {string} Its id. */
export function addNameableThing(editor, table, thing) {
  const ids = ["rooms", "cards", "tokens"].flatMap((each) => Object.keys(editor.book[each]));
  return addThing(editor, table, thing, [...conditionOffers(editor).taken, ...ids]);
}
