// The controls for a variant of Chicken Chicken: its deck first, and a sheet for each card and counter.
/** @import { Child } from "../../../../web/lib/dom.js" */

import { h } from "../../../../web/lib/dom.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { picture } from "../../../../web/lib/picture.js";
import { loadTextsOf, t } from "../../../../web/lib/text.js";
import { Editing } from "../../../../web/workshop/controls/editing.js";
import {
  more,
  number,
  oddities,
  optionSwitch,
  restore,
  section,
  small,
} from "../../../../web/workshop/controls/fields.js";
import {
  addThing,
  isChanged,
  newThing,
  thingList,
  thingRow,
} from "../../../../web/workshop/controls/things.js";
import { isOn } from "../../../../web/workshop/controls/variant.js";
import { artwork, prepare as loadArtwork } from "../cards/artwork.js";
import { switchCalm } from "../settings/kept_pace.js";
import { switchBonus } from "./bonus.js";
import { clearPile } from "./pile.js";
import { cardSheet, counterSheet, NEW_COPIES } from "./sheets.js";

export const styles = styleSheets(
  import.meta.url,
  "../../../../web/workshop/controls/controls.css",
  "../yard/yard.css",
  "./editor.css",
);
export const prepare = () => Promise.all([loadTextsOf("editor"), loadArtwork()]);

const editing = new Editing("chicken", { overview, sheets: { cards: cardSheet, counters: counterSheet } });

/** @type {Editing["show"]} */
export const editor = (props) => editing.show(props);
export const closeSheets = () => editing.closeSheets();
export const stop = () => [clearPile(), editing.stop()];

/** A table keeps its calm mode for a new variant, but here the draft has the last word.
 * @type {NonNullable<import("../../../../web/workshop/workbench.js").EditorModule["tableSettings"]>} */
export function tableSettings(variant, table) {
  const calm = Boolean(variant.house_rules?.includes("calm"));
  const pace = table ? switchCalm(table, calm) : calm && { pace_ms: null };
  return { house_rules: [], ...pace };
}

/** @returns {Child} */
function overview() {
  const { book, base, told } = editing;
  /** @param {string} wanted */
  const options = (wanted) => told.vocabulary.options.filter(({ key }) => key === wanted);
  const cards = Object.keys(book.cards).filter(
    (id) => isChanged(editing, "cards", id) || base.cards[id].copies,
  );
  const size = cards.reduce((sum, id) => sum + book.cards[id].copies, 0);
  return [
    section(
      t("editor.deck", { count: size }),
      newThing(editing, "cards", (card) => addThing(editing, "cards", { ...card, copies: NEW_COPIES })),
      thingList(cards.map((id) => thingRow(editing, "cards", id, book.cards[id].copies))),
      h("h3", { id: "ed-bonus" }, t("editor.bonus")),
      h(
        "div",
        { class: "ed-cards", role: "group", "aria-labelledby": "ed-bonus" },
        options("bonus").map((option) => {
          const [card, on] = [editing.thing("cards", option.name), isOn(book, option)];
          const onclick = () => editing.edit(() => switchBonus(editing, option.name, !on));
          return h(
            "button",
            { type: "button", "aria-pressed": on, title: card.text, onclick },
            picture(card, { frame: "card" }),
            h("span", {}, card.name),
          );
        }),
      ),
    ),
    section(
      t("editor.winning"),
      number(editing, book, "target", { picture: "props/hand", label: t("editor.target") }),
      oddities(editing, "target"),
      number(editing, book, "pieces", { picture: "eggs/owl", label: t("editor.pieces") }),
      restore(editing, ["target", "pieces"]),
    ),
    more(
      t("rules.title.house_rules"),
      book.house_rules.length > 0,
      options("house_rules").map((option) => {
        const rule = told.things.house_rules[option.name];
        const shown = { ...rule, picture: artwork.house_rules[option.name].picture ?? rule.picture };
        return optionSwitch(editing, option, { picture: small(shown), label: rule.name, note: rule.text });
      }),
      oddities(editing, "house_rules"),
    ),
    more(
      t("editor.counters"),
      Object.keys(book.counters).some((id) => isChanged(editing, "counters", id)),
      thingList(Object.keys(book.counters).map((id) => thingRow(editing, "counters", id))),
      newThing(editing, "counters", (counter) => addThing(editing, "counters", counter)),
    ),
  ];
}
