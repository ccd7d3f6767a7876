// One answer to a wish: its house, its figures, and the button that takes it.
/** @import { Description } from "../../../../web/lib/description.js" */
import { icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { language, t } from "../../../../web/lib/text.js";
import { house } from "../screen/house.js";

/** See lab/kitchen/search/answers.py.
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

/** @param {Answer} answer @param {Description} description @param {boolean} taken @param {() => void} take */
export function answerCard(answer, description, taken, take) {
  const { board, eggs_to_win, met } = answer;
  const name = t("wish.name", { spaces: board.length, eggs: eggs_to_win });
  return h(
    "li",
    { key: keyOf(answer), class: ["wish-answer stack", taken && "taken"] },
    !met &&
      h(
        "p",
        { class: "wish-miss" },
        h("b", {}, t("wish.nearest")),
        answer.misses.map((miss) => ` ${t(`wish.miss.${miss}`)}`),
      ),
    h("h3", {}, name),
    board.every((id) => id in description.things.rooms) && house(board, description),
    h("ul", { class: "plain wish-figures" }, figures(answer)),
    button({
      icon: taken ? "check" : "edit",
      label: t(taken ? "wish.taken" : met ? "wish.take" : "wish.take_anyway"),
      kind: met && !taken ? "go" : undefined,
      "aria-description": name,
      disabled: taken,
      onclick: take,
    }),
  );
}

/** @param {Answer} answer */
function figures(answer) {
  const styles = Object.values(answer.minutes_by_bot).map(tenths);
  const shares = answer.seat_share;
  const [low, high] = [percent(Math.min(...shares)), percent(Math.max(...shares))];
  const seatMargin = Math.max(...answer.seat_interval.map((interval) => margin(interval, 100)));
  return [
    [
      "clock",
      t("wish.length", { minutes: tenths(answer.mean_minutes) }),
      t("wish.length.note", {
        margin: margin(answer.minutes_interval, 10) / 10,
        games: answer.games,
        low: Math.min(...styles),
        high: Math.max(...styles),
      }),
    ],
    [
      "agree",
      low === high ? t("wish.seats.alike", { share: low }) : t("wish.seats", { low, high }),
      t("wish.seats.note", { margin: seatMargin, even: percent(1 / shares.length) }),
    ],
    [
      "hint",
      t("wish.skill", { share: percent(answer.skill) }),
      t("wish.skill.note", { margin: margin(answer.skill_interval, 100), duels: answer.duels }),
    ],
  ].map(([picture, figure, note]) =>
    h("li", {}, icon(picture), h("span", { class: "grow" }, h("b", {}, figure), h("small", {}, note))),
  );
}
