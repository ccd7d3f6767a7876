// One answer to a wish: its house, its figures, and the button that takes it.
/** @import { Description } from "../../../../web/lib/description.js" */
import { icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { language, t } from "../../../../web/lib/text.js";
import { house } from "../screen/house.js";

/** As in games/kitchen/lab/board_search/.
 * @typedef {{met: boolean, misses: string[], board: string[], eggs_to_win: number, games: number,
 *   mean_minutes: number, minutes_interval: number[], minutes_by_bot: Record<string, number>,
 *   seat_share: number[], seat_interval: number[][], duels: number, skill: number, skill_interval: number[]}} Answer */

/** @param {number} value */
const tenths = (value) => Math.round(10 * value) / 10;
/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });
/** Half of an interval, rounded up. @param {number[]} interval @param {number} steps How many make 1. */
const margin = ([low, high], steps) => Math.ceil((steps * (high - low)) / 2);

/** @param {{board: string[], eggs_to_win: number}} design */
export const keyOf = ({ board, eggs_to_win }) => `${board} ${eggs_to_win}`;

/** @param {Answer} answer @param {Description} description @param {boolean} isTaken @param {() => void} take */
export function answerCard(answer, description, isTaken, take) {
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
    h("ul", { class: "plain wish-figures" }, lengthFigure(answer), seatsFigure(answer), skillFigure(answer)),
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

/** @param {string} iconName @param {string} text @param {string} note */
const figure = (iconName, text, note) =>
  h("li", {}, icon(iconName), h("span", { class: "grow" }, h("b", {}, text), h("small", {}, note)));

/** @param {Answer} answer */
function lengthFigure({ mean_minutes, minutes_interval, minutes_by_bot, games }) {
  const minutesOfBots = Object.values(minutes_by_bot).map(tenths);
  const note = t("wish.length.note", {
    margin: margin(minutes_interval, 10) / 10,
    games,
    low: Math.min(...minutesOfBots),
    high: Math.max(...minutesOfBots),
  });
  return figure("clock", t("wish.length", { minutes: tenths(mean_minutes) }), note);
}

/** @param {Answer} answer */
function seatsFigure({ seat_share: shares, seat_interval: intervals }) {
  const low = percent(Math.min(...shares));
  const high = percent(Math.max(...shares));
  const text = low === high ? t("wish.seats.alike", { share: low }) : t("wish.seats", { low, high });
  const widestMargin = Math.max(...intervals.map((interval) => margin(interval, 100)));
  return figure(
    "agree",
    text,
    t("wish.seats.note", { margin: widestMargin, even: percent(1 / shares.length) }),
  );
}

/** @param {Answer} answer */
function skillFigure({ skill, skill_interval, duels }) {
  const note = t("wish.skill.note", { margin: margin(skill_interval, 100), duels });
  return figure("hint", t("wish.skill", { share: percent(skill) }), note);
}
