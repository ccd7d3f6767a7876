// A pile to try a card on. Python counts it again after each card, and after each change to the rules.
/** @import { DraftDescription, Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Beat } from "../screen/types.js" */
import { complain } from "../../../../web/lib/announce.js";
import { requestJson } from "../../../../web/lib/backend.js";
import { iconButton } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { section } from "../../../../web/workshop/controls/fields.js";
import { effectOf } from "../cards/card_captions.js";
import { castOf, face } from "../cards/cast.js";
import { nestsOf } from "../yard/nests.js";
import { drawCount, drawYard } from "../yard/yard.js";

/** How many of the pile's cards are drawn. */
const SHOWN = 7;

/** The ids of its cards, from the bottom. @type {string[]} */
let pile = [];
/** @type {{description: DraftDescription, pile: string[]} | undefined} */
let lastQuestion;
/** With the rules that it was counted by. @type {{description: DraftDescription, beats: Beat[]} | undefined} */
let lastAnswer;

export function clearPile() {
  pile = [];
  lastQuestion = undefined;
  lastAnswer = undefined;
}

/** @param {Editor} editor */
async function count(editor) {
  const { description } = editor;
  const question = { description, pile };
  lastQuestion = question;
  // A card may have been removed from the game since it was laid.
  const known = pile.filter((id) => Object.keys(description.rulebook.cards).includes(id));
  try {
    const beats = await beatsOf(known, description);
    if (lastQuestion === question) lastAnswer = { description, beats };
  } catch (error) {
    complain(error);
  }
  editor.redraw();
}

/** @param {string[]} cards @param {DraftDescription} description @returns {Promise<Beat[]>} */
async function beatsOf(cards, { variant }) {
  if (!cards.length) return [];
  return requestJson("api/pile", { variant, pile: cards });
}

/** @param {Editor} editor @param {string[]} cards */
function lay(editor, cards) {
  pile = cards.slice(0, editor.limits.copies.max);
  editor.redraw();
}

/** @param {Editor} editor @param {string} triedId That card is on offer even with no copies. */
function hand(editor, triedId) {
  const cards = Object.values(castOf(editor.description).cards);
  const offered = cards.filter((card) => card.copies || card.id === triedId);
  const buttons = offered.map((card) =>
    h(
      "button",
      { key: card.id, type: "button", onclick: () => lay(editor, [...pile, card.id]) },
      face(card, { named: false, class: "" }),
      h("span", { dir: "auto" }, card.name),
    ),
  );
  return h("div", { class: "ed-cards", role: "group", "aria-label": t("editor.try.how") }, buttons);
}

/** @param {Editor} editor @param {ReturnType<typeof castOf>} cast @param {string[]} laid */
function topOfPile(editor, cast, laid) {
  const faces = laid.map((id, index) => {
    const card = cast.cards[id];
    return face(card, { key: index, named: false, class: "", label: card.name });
  });
  const disabled = !laid.length;
  return h(
    "div",
    { class: "ed-pile" },
    h("span", { class: "grow" }, faces.slice(-SHOWN)),
    iconButton("previous", t("editor.try.back"), () => lay(editor, laid.slice(0, -1)), { disabled }),
    iconButton("trash", t("editor.try.clear"), () => lay(editor, []), { disabled }),
  );
}

/** @param {Editor} editor @param {string} triedId */
export function pileSection(editor, triedId) {
  if (lastQuestion?.description !== editor.description || lastQuestion.pile !== pile) count(editor);
  const { description, beats } = lastAnswer ?? { description: editor.description, beats: [] };
  const cast = castOf(description);
  const last = beats[beats.length - 1];
  const laid = beats.map((beat) => beat.card);
  const room = Math.max(0, ...beats.map((beat) => nestsOf(cast, beat.counters).nests));
  const caption = last ? effectOf(cast, last) : t("editor.try.how");
  const spokenCount = last && h("span", { class: "sr-only" }, " ", t("chicken.eggs", { count: last.count }));
  return section(
    t("editor.try"),
    h(
      "div",
      { class: "ed-yard" },
      drawYard(cast, last, { number: beats.length, room }),
      drawCount(cast, last),
    ),
    hand(editor, triedId),
    h("p", { class: "ed-caption", "aria-live": "polite" }, caption, spokenCount),
    topOfPile(editor, cast, laid),
  );
}
