// The counters that a card's rule can name, which players know as things in the yard.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Case } from "../cards/rule_parts.js" */
import { t } from "../../../../web/lib/text.js";
import { smallPicture } from "../../../../web/workshop/controls/fields.js";
import { addThing, canAdd, isPrinted } from "../../../../web/workshop/controls/things.js";
import { entry } from "../../../../web/workshop/plain_data.js";
import { casesOfCard, casesOfRules, countersNamed, rulesOfGame } from "../cards/rule_parts.js";

/** What a new thing in the yard counts as, so that it differs from an egg. */
const NEW_WORTH = 2;

/** Of every card, and of the game. @param {Record<string, any>} book @returns {Case[]} */
export const allCases = (book) => [
  ...Object.values(book.cards).flatMap(casesOfCard),
  ...casesOfRules(rulesOfGame(book)),
];

/** The counters that the variant has added, and that this card names. @param {Editor} editor @param {string} cardId */
export function newCountersOf(editor, cardId) {
  const named = casesOfCard(editor.book.cards[cardId]).flatMap(countersNamed);
  const added = Object.keys(editor.book.counters).filter((id) => !isPrinted(editor, "counters", id));
  return added.filter((id) => named.includes(id));
}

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
 * @param {{chosen?: string | null, except?: unknown[], needed?: boolean, labels?: Record<string, string>}} options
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
 * @param {Editor} editor @param {string | null} cardId @param {(counter: string) => unknown} use @returns {MenuItem[]} */
export function newCounterItems(editor, cardId, use) {
  if (!cardId) return [];
  const { name, picture } = editor.thing("cards", cardId);
  const exists = Object.keys(editor.book.counters).some((id) => editor.thing("counters", id).name === name);
  if (exists || !canAdd(editor, "counters")) return [];
  const alter = () => use(addThing(editor, "counters", { name, picture, worth: NEW_WORTH }));
  return [{ label: t("editor.first.new"), picture: smallPicture({ name, picture }), alter }];
}
