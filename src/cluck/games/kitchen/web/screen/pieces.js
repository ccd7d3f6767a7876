// A variant's own pieces, all in plain view: its tokens, and its open deck.

/** @import { Description } from "../../../../web/lib/description.js" */
/** @import { BoardState } from "./house_in_play.js" */
/** @import { Token } from "./types.js" */
import { icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { tokensOn } from "./rule_lookup.js";

/** @param {Token} token @param {number} count */
function pile(token, count) {
  const label = t("kitchen.tokens", { token: token.name, count });
  return h(
    "span",
    { class: ["kitchen-pile", !count && "empty"], role: "img", "aria-label": label, title: label },
    picture(token),
    token.on === "table" && h("span", { dir: "auto" }, token.name),
    (count > 1 || token.on !== "spaces") && h("b", {}, count),
  );
}

/** The piles of one player or one space. A player's empty ones stay, so that the scoreboard keeps its size.
 * @param {"players" | "spaces"} on @param {number} at @param {BoardState} state @param {Description} description */
export function piles(on, at, { tokens }, description) {
  const shown = tokensOn(on, description).filter((token) => on === "players" || tokens[token.number][at]);
  if (!shown.length) return null;
  return h(
    "span",
    { class: "kitchen-piles" },
    shown.map((token) => pile(token, tokens[token.number][at])),
  );
}

/** What lies in the middle of the table, if anything does. @param {BoardState} state @param {Description} description */
export function middle({ tokens, surprise, surprisesLeft }, description) {
  const { surprises } = description.things;
  const hasDeck = Object.values(surprises).some((card) => card.in_play);
  const onTheTable = tokensOn("table", description);
  if (!hasDeck && !onTheTable.length) return null;
  const top = surprise === null ? undefined : surprises[surprise];
  return h(
    "div",
    { class: "kitchen-middle", role: "listitem" },
    hasDeck &&
      h("span", { class: "kitchen-pile" }, icon("star"), t("kitchen.surprises", { count: surprisesLeft })),
    top &&
      h(
        "span",
        { class: "kitchen-pile", title: top.text },
        picture(top),
        h("span", { dir: "auto" }, top.name),
      ),
    onTheTable.map((token) => pile(token, tokens[token.number][0])),
  );
}
