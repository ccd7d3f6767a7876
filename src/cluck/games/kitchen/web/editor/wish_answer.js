// One answer to a wish: its house, its figures, and the button that takes it.
/** @import { Description } from "../../../../web/lib/description.js" */
/** @import { Verdict } from "../../../../web/workshop/verdicts.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { verdictBar } from "../../../../web/workshop/verdicts.js";
import { house } from "../screen/house.js";

/** As in games/kitchen/routes/search.py.
 * @typedef {{met: boolean, misses: string[], board: string[], eggs_to_win: number,
 *   minutes_by_bot: Record<string, number>, verdicts: Verdict[]}} Answer */

/** @param {{board: string[], eggs_to_win: number}} design */
export const keyOf = ({ board, eggs_to_win }) => `${board} ${eggs_to_win}`;

/** @param {Answer} answer @param {number} longest The most minutes among the answers.
 * @param {Description} description @param {boolean} isTaken @param {() => void} take */
export function answerCard(answer, longest, description, isTaken, take) {
  const { board, eggs_to_win, met } = answer;
  const name = t("wish.name", { spaces: board.length, eggs: eggs_to_win });
  const canBeDrawn = board.every((id) => id in description.things.rooms);
  const takeLabel = t(met ? "wish.take" : "wish.take_anyway");
  return h(
    "li",
    { key: keyOf(answer), class: ["wish-answer stack", isTaken && "taken"] },
    !met && missesNote(answer),
    h("h3", {}, name),
    canBeDrawn && house(board, description),
    figures(answer, longest),
    button({
      icon: isTaken ? "check" : "edit",
      label: isTaken ? t("wish.taken") : takeLabel,
      kind: met && !isTaken ? "go" : undefined,
      "aria-description": name,
      disabled: isTaken || !canBeDrawn,
      onclick: take,
    }),
  );
}

/** @param {Answer} answer */
function missesNote({ misses }) {
  const sentences = misses.map((miss) => [" ", t(`wish.miss.${miss}`)]);
  return h("p", { class: "wish-miss" }, h("b", {}, t("wish.nearest")), sentences);
}

/** The same plain answers as the report's. @param {Answer} answer @param {number} longest */
function figures({ verdicts, minutes_by_bot }, longest) {
  const known = verdicts.filter(({ amount, topic }) => amount !== null || topic === "length");
  const rows = known.map((verdict) =>
    h("li", {}, h("span", {}, verdict.label), verdictBar(verdict, longest), h("b", {}, verdict.word)),
  );
  const sentences = known.map(({ sentence }) => h("p", {}, sentence));
  const minutes = Object.values(minutes_by_bot).map(Math.round);
  const low = Math.min(...minutes);
  const high = Math.max(...minutes);
  if (low < high) sentences.splice(1, 0, h("p", {}, t("wish.styles", { low, high })));
  return [
    h("ul", { class: "plain wish-figures" }, rows),
    h("details", {}, h("summary", {}, t("wish.more")), sentences),
  ];
}
