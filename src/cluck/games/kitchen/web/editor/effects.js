// The effects of a room's rule or of an accusation, as lines that read as players will hear them.
// Python lists the kinds of effect, with their words, their pictures and where each may stand. None is named here.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  numberStepper,
  oddities,
  phrase,
  rowTools,
  smallPicture,
} from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";

/** @typedef {{do: string, who: string, n: number}} Effect */
/** As in games/kitchen/editor.py.
 * @typedef {object} EffectKind
 * @property {Effect} effect
 * @property {string} picture
 * @property {string[]} texts
 * @property {boolean} needs_them
 * @property {string[]} places
 * @property {number[]} never_before */
/** `key` is the list's in the variant, and `place` one of a kind's `places`. `onChange` runs within each edit.
 * @typedef {{key: string, place: string, onChange?: () => void}} Where */

/** @param {Editor} editor @returns {EffectKind[]} */
const allKinds = (editor) => editor.description.words.effect_kinds;

/** @param {Editor} editor @param {Effect} effect */
export function kindOf(editor, effect) {
  const isNegative = (/** @type {Effect} */ { n }) => n < 0;
  const alike = allKinds(editor).filter(
    (kind) => kind.effect.do === effect.do && isNegative(kind.effect) === isNegative(effect),
  );
  // A file may give a `who` to an effect that has no use for one.
  return alike.find((kind) => kind.effect.who === effect.who) ?? alike[0];
}

/** Whether effects of these kinds may stand in this order. @param {Editor} editor @param {EffectKind[]} kinds */
function isAllowedOrder(editor, kinds) {
  const numbers = kinds.map((kind) => allKinds(editor).indexOf(kind));
  return kinds.every((kind, index) => {
    const later = numbers.slice(index + 1);
    return !later.some((number) => kind.never_before.includes(number));
  });
}

/** @param {EffectKind} kind @param {number} size */
const faceOf = (kind, size) => ({
  label: kind.texts[size],
  picture: smallPicture({ name: "", picture: kind.picture }),
  group: t(kind.needs_them ? "editor.them" : "editor.me"),
});

/** @param {Editor} editor @param {Effect} effect @param {EffectKind} kind */
function amountStepper(editor, effect, kind) {
  const largest = kind.texts.length - 1;
  if (largest <= 1) return null;
  const size = Math.abs(effect.n);
  const sign = kind.effect.n;
  return numberStepper(editor, {
    label: t("editor.how_many"),
    value: size,
    // A file may have an amount of 0, which no tap gives.
    min: Math.min(1, size),
    max: largest,
    onchange: (next) => editor.set(effect, "n", sign * next),
  });
}

/** @param {Editor} editor @param {Effect[]} effects @param {Where} where */
export function effectLines(editor, effects, { key, place, onChange }) {
  const kinds = effects.map((effect) => kindOf(editor, effect));
  const offered = allKinds(editor).filter((kind) => kind.places.includes(place));

  /** Whether it may go at this index, in place of so many others.
   * @param {EffectKind} kind @param {number} index @param {number} replaced */
  function fits(kind, index, replaced) {
    const order = [...kinds];
    order.splice(index, replaced, kind);
    return isAllowedOrder(editor, order);
  }

  /** @param {EffectKind} kind @param {number} index @param {number} replaced @returns {MenuItem} */
  function itemFor(kind, index, replaced) {
    const alter = () => {
      effects.splice(index, replaced, { ...kind.effect });
      onChange?.();
    };
    return { ...faceOf(kind, 1), alter };
  }

  /** @param {Effect} effect @param {number} index */
  function line(effect, index) {
    const own = kinds[index];
    const replacements = offered.filter((kind) => fits(kind, index, 1));
    const items = replacements.map((kind) => {
      const item = itemFor(kind, index, 1);
      return kind === own ? { ...item, ...faceOf(own, Math.abs(effect.n)), chosen: true } : item;
    });
    const words = phrase(
      menuButton(editor, t("editor.ask.effect"), items),
      amountStepper(editor, effect, own),
    );
    const mayRise = index > 0 && isAllowedOrder(editor, [own, kinds[index - 1]]);
    return [
      h(
        "div",
        { class: "ed-line" },
        words,
        rowTools(editor, effects, index, { mayRise, onRemoved: onChange }),
      ),
      oddities(editor, `${key}[${index + 1}]*`),
    ];
  }

  /** A new effect goes at the end, or else just before one that must come last. */
  function addButton() {
    const end = effects.length;
    if (end >= editor.limits.effects.max) return null;
    const items = [];
    for (const kind of offered) {
      if (fits(kind, end, 0)) items.push(itemFor(kind, end, 0));
      else if (end > 0 && fits(kind, end - 1, 0)) items.push(itemFor(kind, end - 1, 0));
    }
    const label = t(end ? "editor.then" : "editor.something");
    return menuButton(editor, t("editor.ask.effect"), items, { label });
  }

  return [effects.map(line), addButton()];
}
