// What a description says of the rules, cards and tokens that views and events name by their ids.

/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Description } from "../../../../web/lib/description.js" */
/** @import { CardKind, Rule, Token } from "./types.js" */
import { picture } from "../../../../web/lib/picture.js";

/** @param {string} id @param {Description} description */
export const ruleOf = (id, { things }) => /** @type {Rule | undefined} */ (things.rules[id]);

/** @param {Rule} rule @param {Props} [props] */
export const rulePicture = (rule, props) =>
  picture(rule, { frame: rule.room ? "room" : undefined, ...props });

/** The variant's own kinds that a secret card is of. @param {string} card @param {Description} description */
export function kindsOf(card, { things }) {
  const kinds = /** @type {CardKind[]} */ (Object.values(things.cards));
  return kinds.filter((kind) => kind.cards.includes(card));
}

/** @param {string} id @param {Description} description */
export const tokenOf = (id, { things }) => /** @type {Token} */ (things.tokens[id]);

/** The tokens in play that are kept in one sort of place. @param {Token["on"]} on @param {Description} description */
export function tokensOn(on, { things }) {
  const tokens = /** @type {Token[]} */ (Object.values(things.tokens));
  return tokens.filter((token) => token.in_play && token.on === on);
}

/** Whether whoever stands in this room is accused of being a chicken, and not of something else.
 * @param {string} room @param {Description} description */
export const accusesOfChicken = (room, { rulebook }) =>
  (rulebook.rooms[room]?.accusation ?? rulebook.accusation).of === "chicken";
