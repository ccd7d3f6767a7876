// All that one case does: its moves (`moves.js`), its deeds (`deeds.js`), and the button that adds another.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Case } from "../cards/rule_parts.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { rowTools } from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { copy } from "../../../../web/workshop/plain_data.js";
import { deedLines, hasDeed, newDeedItems, partsOf } from "./deeds.js";
import { moveWords, newMoveItems } from "./moves.js";

/** @param {Editor} editor @param {Partial<Case>} [parts] @returns {Case} */
export const newCase = (editor, parts) => ({ ...copy(partsOf(editor).blank_case), ...parts });

/** @param {Case} each */
export const doesNothing = (each) => !each.moves.length && !hasDeed(each);

/** `cardId` is null in a rule of the game's. `onRemoved` runs within the edit that removes a line.
 * @param {Editor} editor @param {Case} own @param {{cardId: string | null, when: string, onRemoved?: () => void}} place */
export function effectLines(editor, own, { cardId, when, onRemoved = () => {} }) {
  const { moves } = own;
  const moveLines = moves.map((move, place) =>
    h(
      "div",
      { class: "ed-line" },
      moveWords(editor, cardId, move),
      rowTools(editor, moves, place, { onRemoved }),
    ),
  );
  const mayMove = moves.length < editor.limits.moves.max && !partsOf(editor).endings.includes(when);
  const moveItems = mayMove ? newMoveItems(editor, cardId, (move) => moves.push(move)) : [];
  const items = [...moveItems, ...newDeedItems(editor, own, when)];
  const label = t(doesNothing(own) ? "editor.something" : "editor.then");
  return [
    moveLines,
    deedLines(editor, own, onRemoved),
    doesNothing(own) && h("p", {}, t("editor.nothing")),
    menuButton(editor, t("editor.ask.move"), items, { label }),
  ];
}
