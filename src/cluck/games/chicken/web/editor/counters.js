// The counters that a card's rule can name, which players know as things in the yard.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
import { t } from "../../../../web/lib/text.js";
import { smallPicture } from "../../../../web/workshop/controls/fields.js";
import { addThing, canAdd, isPrinted } from "../../../../web/workshop/controls/things.js";
import { entry } from "../../../../web/workshop/plain_data.js";

/** @typedef {{from: string | null, to: string | null, n: number | "all"}} Move */
/** @typedef {{if: string | null, moves: Move[]}} Case */

/** What a new thing in the yard counts as, so that it differs from an egg. */
const NEW_WORTH = 2;

/** Those that a card looks at or moves. @param {{cases: Case[]}} card */
export function countersOf(card) {
  const named = [];
  for (const each of card.cases) {
    named.push(each.if);
    for (const move of each.moves) named.push(move.from, move.to);
  }
  return [...new Set(named)].filter((id) => id !== null);
}

/** Those of them that the variant has added. @param {Editor} editor @param {string} cardId */
export const newCountersOf = (editor, cardId) =>
  countersOf(editor.book.cards[cardId]).filter((id) => !isPrinted(editor, "counters", id));

/** Bring a bonus card in or take it out, whatever its copies were. Within an edit.
 * @param {Editor} editor @param {string} cardId @param {boolean} on */
export function switchBonus(editor, cardId, on) {
  const option = editor.description.vocabulary.options.find(
    ({ key, name }) => key === "bonus" && name === cardId,
  );
  if (!option) return;
  editor.switchOption(option, on);
  editor.book.cards[cardId].copies = editor.base.cards[cardId].copies;
}

/** An item for each counter. If it is `needed` in the yard, and only a bonus card puts it there, that card comes too.
 * @param {Editor} editor @param {(counter: string) => unknown} use
 * @param {{chosen?: string | null, except?: (string | null)[], needed?: boolean, labels?: Record<string, string>}} options
 * @returns {MenuItem[]} */
export function counterItems(editor, use, { chosen, except = [], needed, labels }) {
  const ids = Object.keys(editor.book.counters).filter((id) => id === chosen || !except.includes(id));
  return ids.map((id) => {
    const thing = editor.thing("counters", id);
    /** @type {string | undefined} */
    const bonus = needed && id !== chosen ? entry(editor.description.words.brought_by, id) : undefined;
    return {
      label: entry(labels, id) ?? thing.name,
      picture: smallPicture(thing),
      note: bonus && t("editor.brings", { name: editor.thing("cards", bonus).name }),
      chosen: id === chosen,
      alter() {
        use(id);
        if (bonus) switchBonus(editor, bonus, true);
      },
    };
  });
}

/** An item that makes a counter which looks like the card, if there is none yet.
 * @param {Editor} editor @param {string} cardId @param {(counter: string) => unknown} use @returns {MenuItem[]} */
export function newCounterItems(editor, cardId, use) {
  const { name, picture } = editor.thing("cards", cardId);
  const exists = Object.keys(editor.book.counters).some((id) => editor.thing("counters", id).name === name);
  if (exists || !canAdd(editor, "counters")) return [];
  const alter = () => use(addThing(editor, "counters", { name, picture, worth: NEW_WORTH }));
  return [{ label: t("editor.first.new"), picture: smallPicture({ name, picture }), alter }];
}
