// The bonus cards and house rules that can be switched on, each as the lobby shows it.

/** @import { Sketch } from "../../../../web/lib/dom.js" */
/** @import { SettingsForm } from "../../../../web/lib/game_interface.js" */

import { picture } from "../../../../web/lib/picture.js";
import { artwork } from "../cards/artwork.js";
import { castOf, face } from "../cards/cast.js";

/**
 * It is `fixed` where the variant has the last word on it.
 * @typedef {{id: string, label: string, note: string, picture: Sketch, on: boolean, fixed: boolean}} Option
 */

/** Calm mode with cards turned by hand has no clock at all. @param {any} settings */
export const isUntimed = ({ house_rules, pace_ms }) => house_rules.includes("calm") && pace_ms === null;

/** @param {string} drawing */
export const optionPicture = (drawing) => picture({ name: "", picture: drawing }, { class: "picture" });

/** @param {SettingsForm} form @returns {Option[]} */
export function bonusCards({ settings, description }) {
  const { bonus, variant } = settings;
  const cards = Object.values(castOf(description).cards).filter((card) => card.bonus);
  return cards.map((card) => {
    const copies = variant?.cards?.[card.id]?.copies;
    const overruled = copies !== undefined;
    return {
      id: card.id,
      label: card.name,
      note: card.text,
      picture: face(card, { class: "picture" }),
      on: overruled ? copies > 0 : bonus.includes(card.id),
      fixed: overruled || Boolean(variant?.bonus?.includes(card.id)),
    };
  });
}

/** Calm mode comes first. @param {SettingsForm} form @returns {Option[]} */
export function houseRules({ settings, description }) {
  const { house_rules, variant } = settings;
  const { cards } = castOf(description);
  return Object.entries(artwork.house_rules).map(([id, { picture = "", card, key = "" }]) => {
    const overruled = Boolean(card ? variant?.cards?.[card]?.cases : variant?.[key] !== undefined);
    const { name, text } = description.things.house_rules[id];
    return {
      id,
      label: name,
      note: text,
      picture: card ? face(cards[card], { class: "picture" }) : optionPicture(picture),
      on: overruled ? !card && Boolean(variant[key]) : house_rules.includes(id),
      fixed: overruled || Boolean(variant?.house_rules?.includes(id)),
    };
  });
}
