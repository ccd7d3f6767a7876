// A pile to try a card on. Python counts it again after each card, and after each change to the rules.
/** @import { Editing, Told } from "../../../../web/workshop/controls/editing.js" */
/** @import { Beat } from "../screen/types.js" */
import { complain } from "../../../../web/lib/announce.js";
import { request } from "../../../../web/lib/backend.js";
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

/** @type {string[]} */
let cards = [];
/** The latest question. @type {{told?: Told, cards?: string[]}} */
let asked = {};
/** The latest answer, with the rules that it was counted by. @type {{told: Told, beats: Beat[]} | undefined} */
let counted;

export function clearPile() {
  [cards, asked, counted] = [[], {}, undefined];
}

/** @param {Editing} editing */
async function count(editing) {
  const question = { told: editing.told, cards };
  asked = question;
  try {
    const { rulebook } = question.told;
    const pile = cards.filter((id) => Object.keys(rulebook.cards).includes(id));
    const beats = await (pile.length ? (await request("api/pile", { variant: rulebook, pile })).json() : []);
    if (asked === question) counted = { told: question.told, beats };
  } catch (error) {
    complain(error);
  }
  editing.redraw();
}

/** @param {Editing} editing @param {string} id The card being tried, which is on offer even with no copies. */
export function pile(editing, id) {
  if (asked.told !== editing.told || asked.cards !== cards) count(editing);
  const { told, beats } = counted ?? { told: editing.told, beats: [] };
  const [cast, beat] = [castOf(told), beats[beats.length - 1]];
  const hand = Object.values(castOf(editing.told).cards).filter((card) => card.copies || card.id === id);
  /** @param {string[]} next */
  const lay = (next) => {
    cards = next.slice(0, editing.limits.copies.max);
    editing.redraw();
  };
  const laid = beats.map((each) => each.card);
  const room = Math.max(0, ...beats.map((each) => nestsOf(cast, each.counters).nests));
  const empty = { disabled: !beats.length };
  return section(
    t("editor.try"),
    h(
      "div",
      { class: "ed-yard" },
      drawYard(cast, beat, { number: beats.length, room }),
      drawCount(beat?.count ?? 0),
    ),
    h(
      "div",
      { class: "ed-cards", role: "group", "aria-label": t("editor.try.how") },
      hand.map((card) =>
        h(
          "button",
          { key: card.id, type: "button", onclick: () => lay([...cards, card.id]) },
          face(card, { named: false, class: "" }),
          h("span", { dir: "auto" }, card.name),
        ),
      ),
    ),
    h(
      "p",
      { class: "ed-caption", "aria-live": "polite" },
      beat ? effectOf(cast, beat) : t("editor.try.how"),
      beat && h("span", { class: "sr-only" }, ` ${t("chicken.eggs", { count: beat.count })}`),
    ),
    h(
      "div",
      { class: "ed-pile" },
      h(
        "span",
        { class: "grow" },
        laid.map(
          (each, at) =>
            at >= laid.length - SHOWN &&
            face(cast.cards[each], { key: at, named: false, class: "", label: cast.cards[each].name }),
        ),
      ),
      iconButton("previous", t("editor.try.back"), () => lay(laid.slice(0, -1)), empty),
      iconButton("trash", t("editor.try.clear"), () => lay([]), empty),
    ),
  );
}
