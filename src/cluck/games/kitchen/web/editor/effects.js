// The effects of a rule or of an accusation, as lines that read as players will hear them.
// Python lists the kinds of effect, with their words, their pictures and where each may stand. None is named here.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Effect, EffectOffer } from "./offers.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  numberStepper,
  oddities,
  phrase,
  rowTools,
  smallPicture,
} from "../../../../web/workshop/controls/fields.js";
import { menuButton, submenu } from "../../../../web/workshop/controls/menus.js";
import { copy, same } from "../../../../web/workshop/plain_data.js";
import { allowsEffects, needsThem } from "./allowed.js";
import { detailLines, detailsButton } from "./effect_details.js";
import { effectOffers, exists, verbOf } from "./offers.js";

/** @typedef {object} EffectList
 * @property {Effect[]} effects
 * @property {string} key Its path in the variant.
 * @property {string} when
 * @property {string} who Who meets its rule.
 * @property {boolean} [isRequired] Whether its last effect must stay.
 * @property {() => void} [onChange] It runs within each edit. */

/** @param {Editor} editor @param {Effect} effect @param {string} drawing */
const pictureOf = (editor, { token }, drawing) =>
  smallPicture(token ? editor.thing("tokens", token) : { name: "", picture: drawing });

/** All that can happen at a moment: the common things, and a menu of the others.
 * @param {Editor} editor @param {string} when
 * @param {(effect: Effect) => (() => unknown) | undefined} alterFor Nothing, for an effect that does not fit.
 * @returns {MenuItem[]} */
export function effectItems(editor, when, alterFor) {
  /** @param {EffectOffer} offer @returns {MenuItem[]} */
  function itemFor({ effect, text, texts_at, picture }) {
    const hasLostItsToken = effect.token !== null && !exists(editor, "tokens", effect.token);
    if (hasLostItsToken || !allowsEffects(editor, [effect], when)) return [];
    const alter = alterFor(copy(effect));
    if (!alter) return [];
    const group = t(needsThem(editor, effect) ? "editor.them" : "editor.me");
    return [{ label: texts_at[when] ?? text, picture: pictureOf(editor, effect, picture), group, alter }];
  }

  const isForThem = (/** @type {EffectOffer} */ offer) => Number(needsThem(editor, offer.effect));
  const offers = [...effectOffers(editor).offers].sort((one, other) => isForThem(one) - isForThem(other));
  const common = offers.filter((offer) => offer.is_common).flatMap(itemFor);
  const rare = offers.filter((offer) => !offer.is_common).flatMap(itemFor);
  const more = { icon: "menu", label: t("editor.more"), group: t("editor.more.group") };
  return [...common, ...submenu(editor, more, t("editor.ask.effect"), rare)];
}

/** Python's words for an effect or, until they have come, for the one most like it.
 * @param {Editor} editor @param {EffectList} list @param {Effect} effect */
function faceOf(editor, { when, who }, effect) {
  const { written, offers } = effectOffers(editor);
  const known = [...written.filter((each) => each.when === when && each.who === who), ...offers];
  const ofItsVerb = known.filter((each) => each.effect.do === effect.do);
  const ofItsSign = ofItsVerb.filter((each) => each.effect.n < 0 === effect.n < 0);
  const words =
    ofItsVerb.find((each) => same(each.effect, effect)) ??
    ofItsSign.find((each) => same({ ...each.effect, n: effect.n }, effect)) ??
    ofItsSign[0];
  return { label: words?.text ?? "…", picture: pictureOf(editor, effect, words?.picture ?? "") };
}

/** @param {Editor} editor @param {Effect} effect @param {string} words */
function amountStepper(editor, effect, words) {
  const { amounts } = verbOf(editor, effect);
  if (!amounts) return null;
  const size = Math.abs(effect.n);
  const sign = effect.n < 0 ? -1 : 1;
  return numberStepper(editor, {
    label: t("editor.how_many"),
    question: t("sweep.ask.amount", { words }),
    value: size,
    // A file may have an amount of 0, which no tap gives.
    min: Math.min(1, size),
    max: sign < 0 ? -amounts.min : amounts.max,
    onchange: (next) => editor.set(effect, "n", sign * next),
  });
}

/** The change that puts an effect at this index, in place of so many others, if it may stand there.
 * @param {Editor} editor @param {EffectList} list @param {number} index @param {number} replaced @param {Effect} effect */
function splicing(editor, { effects, when, onChange }, index, replaced, effect) {
  const order = [...effects];
  order.splice(index, replaced, effect);
  if (!allowsEffects(editor, order, when)) return undefined;
  return () => {
    effects.splice(index, replaced, effect);
    onChange?.();
  };
}

/** @param {Editor} editor @param {EffectList} list @param {number} index */
function effectLine(editor, list, index) {
  const { effects, key, when, onChange } = list;
  const effect = effects[index];
  const replacements = effectItems(editor, when, (other) =>
    same(other, effect) ? undefined : splicing(editor, list, index, 1, other),
  );
  const face = faceOf(editor, list, effect);
  const items = [{ ...face, chosen: true }, ...replacements];
  const clause = menuButton(editor, t("editor.ask.effect"), items);
  const amount = amountStepper(editor, effect, face.label);
  const details = detailsButton(editor, effect, onChange);
  // With no amount to stand beside, the small button would have a line to itself.
  const words = amount ? phrase(clause, phrase(amount, details)) : [phrase(clause), details];
  const mayRise = index > 0 && allowsEffects(editor, [effect, effects[index - 1]], when);
  const mustStay = list.isRequired && effects.length === 1;
  const tools = !mustStay && rowTools(editor, effects, index, { mayRise, onRemoved: onChange });
  return [
    h("div", { class: "ed-line" }, words, tools),
    detailLines(editor, effect),
    oddities(editor, `${key}[${index + 1}]*`),
  ];
}

/** A new effect goes at the end, or else just before those that must come last.
 * @param {Editor} editor @param {EffectList} list @returns {MenuItem[]} */
export function newEffectItems(editor, list) {
  const end = list.effects.length;
  if (end >= editor.limits.effects.max) return [];
  return effectItems(editor, list.when, (effect) => {
    for (let index = end; index >= 0; index--) {
      const alter = splicing(editor, list, index, 0, effect);
      if (alter) return alter;
    }
    return undefined;
  });
}

/** @param {Editor} editor @param {EffectList} list */
export function effectLines(editor, list) {
  const label = t(list.effects.length ? "editor.then" : "editor.something");
  return [
    list.effects.map((_, index) => effectLine(editor, list, index)),
    menuButton(editor, t("editor.ask.effect"), newEffectItems(editor, list), { label }),
  ];
}
