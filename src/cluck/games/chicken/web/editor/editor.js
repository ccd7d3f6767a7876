// The controls for a variant of Chicken Chicken. This file has the overview: the deck first, and then the other rules.
// Each card and counter opens a sheet (`sheets.js`). A card's has what it does (`cases.js`) and a pile to try it on
// (`pile.js`). Cards and the game may hold further rules (`rules.js`). Both are made of `conditions.js` and `effects.js`.
/** @import { Option } from "../../../../web/workshop/controls/editor.js" */
/** @import { EditorModule } from "../../../../web/workshop/workbench.js" */
import { h } from "../../../../web/lib/dom.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { picture } from "../../../../web/lib/picture.js";
import { loadTextsOf, t } from "../../../../web/lib/text.js";
import { Editor } from "../../../../web/workshop/controls/editor.js";
import {
  anyChanged,
  foldedSection,
  numberField,
  oddities,
  optionSwitch,
  restoreKeysButton,
  section,
  smallPicture,
} from "../../../../web/workshop/controls/fields.js";
import { idsWithIdeaFirst, sectionsWithIdeaFirst } from "../../../../web/workshop/controls/idea_first.js";
import {
  addThing,
  isChanged,
  newThingButton,
  thingList,
  thingRow,
} from "../../../../web/workshop/controls/things.js";
import { artwork, prepare as loadArtwork } from "../cards/artwork.js";
import { switchCalm } from "../settings/kept_pace.js";
import { switchBonus } from "./counters.js";
import { clearPile } from "./pile.js";
import { ruleBoxes, ruleList } from "./rules.js";
import { cardSheet, counterSheet } from "./sheets.js";

/** Enough for a new card to turn up in most rounds. */
const NEW_COPIES = 3;

export const styles = styleSheets(
  import.meta.url,
  "../../../../web/workshop/controls/controls.css",
  "../yard/yard.css",
  "./editor.css",
);
export const prepare = () => Promise.all([loadTextsOf("editor"), loadArtwork()]);
export const mainNumber = { key: "target", label: "editor.target" };

/** @type {Editor} */
export const editor = new Editor("chicken", {
  overview,
  sheets: { cards: cardSheet, counters: counterSheet },
  stop: clearPile,
});

/** A table keeps its calm mode for a new variant, but here the draft has the last word.
 * @type {NonNullable<EditorModule["tableSettings"]>} */
export function tableSettings(variant, table) {
  const calm = Boolean(variant.house_rules?.includes("calm"));
  if (table) return { house_rules: [], ...switchCalm(table, calm) };
  return calm ? { house_rules: [], pace_ms: null } : { house_rules: [] };
}

/** @param {"bonus" | "house_rules"} key */
const optionsOf = (key) => editor.description.vocabulary.options.filter((option) => option.key === key);

function overview() {
  const sections = {
    cards: deck(),
    target: winning(),
    house_rules: houseRules(),
    rules: moreRules(),
    scoring: scoring(),
    counters: counters(),
  };
  return sectionsWithIdeaFirst(editor, sections, ["rules", "scoring", "cards"]);
}

function deck() {
  const { book, base } = editor;
  const listed = idsWithIdeaFirst(editor, "cards").filter(
    (id) => isChanged(editor, "cards", id) || base.cards[id].copies,
  );
  const size = listed.reduce((sum, id) => sum + book.cards[id].copies, 0);
  return section(
    t("editor.deck", { count: size }),
    newThingButton(editor, "cards", (card) => addThing(editor, "cards", { ...card, copies: NEW_COPIES })),
    thingList(listed.map((id) => thingRow(editor, "cards", id, book.cards[id].copies))),
    h("h3", { id: "ed-bonus" }, t("editor.bonus")),
    h(
      "div",
      { class: "ed-cards", role: "group", "aria-labelledby": "ed-bonus" },
      optionsOf("bonus").map(bonusButton),
    ),
  );
}

/** @param {Option} option */
function bonusButton(option) {
  const card = editor.thing("cards", option.name);
  const isOn = editor.isOn(option);
  const onclick = () => editor.edit(() => switchBonus(editor, option.name, !isOn));
  return h(
    "button",
    { type: "button", "aria-pressed": isOn, title: card.text, onclick },
    picture(card, { frame: "card" }),
    h("span", {}, card.name),
  );
}

function winning() {
  return section(
    t("editor.winning"),
    numberField(editor, editor.book, "target", { picture: "props/hand", label: t("editor.target") }),
    oddities(editor, "target"),
    numberField(editor, editor.book, "pieces", { picture: "eggs/owl", label: t("editor.pieces") }),
    restoreKeysButton(editor, ["target", "exactly", "pieces"]),
  );
}

function houseRules() {
  return foldedSection(
    t("rules.title.house_rules"),
    editor.book.house_rules.length > 0,
    optionsOf("house_rules").map(houseRuleSwitch),
    oddities(editor, "house_rules"),
  );
}

/** @param {Option} option */
function houseRuleSwitch(option) {
  const rule = editor.description.things.house_rules[option.name];
  const drawing = artwork.house_rules[option.name].picture ?? rule.picture;
  const shown = smallPicture({ name: rule.name, picture: drawing });
  return optionSwitch(editor, option, { picture: shown, label: rule.name, note: rule.text });
}

/** @param {string} key */
const gameList = (key) => ({ rules: editor.book[key], key, cardId: null });

function moreRules() {
  return foldedSection(
    t("editor.more_rules"),
    editor.book.rules.length > 0,
    ruleList(editor, gameList("rules")),
  );
}

/** The printed ones are rules like any other. New ones are added under More rules. */
function scoring() {
  const keys = ["scoring", "winning", "lowest_score"];
  return foldedSection(
    t("editor.scoring"),
    anyChanged(editor, keys),
    ruleBoxes(editor, gameList("scoring")),
    ruleBoxes(editor, gameList("winning")),
    numberField(editor, editor.book, "lowest_score", { icon: "minus", label: t("editor.lowest_score") }),
    restoreKeysButton(editor, keys),
  );
}

function counters() {
  const ids = Object.keys(editor.book.counters);
  return foldedSection(
    t("editor.counters"),
    ids.some((id) => isChanged(editor, "counters", id)),
    thingList(ids.map((id) => thingRow(editor, "counters", id))),
    newThingButton(editor, "counters", (counter) => addThing(editor, "counters", counter)),
  );
}
