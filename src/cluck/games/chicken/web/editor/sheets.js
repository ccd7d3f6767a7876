// The sheet of a card, and that of a counter, which players know as a thing in the yard.
/** @import { Editing } from "../../../../web/workshop/controls/editing.js" */
/** @import { Data } from "../../../../web/workshop/controls/variant.js" */
/** @import { Case } from "./cases.js" */
import { choice } from "../../../../web/lib/controls.js";
import { t } from "../../../../web/lib/text.js";
import { more, number, section } from "../../../../web/workshop/controls/fields.js";
import { isPrinted, sheet } from "../../../../web/workshop/controls/things.js";
import { copy, entry } from "../../../../web/workshop/controls/variant.js";
import { switchBonus } from "./bonus.js";
import { cases, countersOf } from "./cases.js";
import { pile } from "./pile.js";

/** Enough for a new card to turn up in most rounds. */
export const NEW_COPIES = 3;

/** @param {Editing} editing @param {string} id */
export function cardSheet(editing, id) {
  const { book, told } = editing;
  const card = book.cards[id];
  const own = countersOf(card).filter((counter) => !isPrinted(editing, "counters", counter));
  /** What the card brings follows it, until it is given a name or picture of its own. @param {Data} change */
  const restyle = (change) => {
    for (const counter of own.map((each) => book.counters[each])) {
      const twin = counter.name === card.name && counter.picture === card.picture;
      if (twin && change.name !== "") Object.assign(counter, change);
    }
  };
  const remove = () => {
    if (!isPrinted(editing, "cards", id)) delete book.cards[id];
    else book.cards[id] = { ...copy(editing.base.cards[id]), copies: 0 };
    const used = Object.values(book.cards).flatMap(countersOf);
    for (const counter of own) if (!used.includes(counter)) delete book.counters[counter];
    if (book.bonus.includes(id)) switchBonus(editing, id, false);
  };
  const rituals = Object.entries(told.words.rituals).map(([value, note]) => ({
    value,
    note,
    label: t(`editor.ritual.${value}`),
  }));
  const quiet = told.vocabulary.blanks.cards.ritual;
  const beside = number(editing, card, "copies", { picture: "cards/back", label: t("editor.copies") });
  return sheet(
    editing,
    "cards",
    id,
    { beside, restyle, remove: (card.copies > 0 || !entry(editing.base.cards, id)) && remove },
    section(t("editor.does"), cases(editing, id)),
    pile(editing, id),
    more(
      t("editor.ritual"),
      card.ritual !== quiet,
      choice({
        name: "ed-ritual",
        class: "ed-rituals",
        label: t("editor.ritual"),
        value: card.ritual,
        options: [{ value: quiet, label: t("editor.ritual.none") }, ...rituals],
        onchange: (ritual) => editing.edit(() => Object.assign(card, { ritual })),
      }),
    ),
  );
}

/** @param {Editing} editing @param {string} id */
export function counterSheet(editing, id) {
  const { book } = editing;
  const remove = () => {
    delete book.counters[id];
    for (const card of Object.values(book.cards)) {
      if (!countersOf(card).includes(id)) continue;
      card.cases = /** @type {Case[]} */ (card.cases)
        .map((each) => ({ ...each, moves: each.moves.filter(({ from, to }) => from !== id && to !== id) }))
        .filter((each) => each.if !== id && (each.if || each.moves.length));
    }
  };
  return sheet(editing, "counters", id, {
    beside: number(editing, book.counters[id], "worth", { picture: "props/egg", label: t("editor.worth") }),
    remove: !isPrinted(editing, "counters", id) && remove,
  });
}
