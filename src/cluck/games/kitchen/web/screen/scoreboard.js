// Everyone's name, eggs and room, above or beside the house.

/** @import { BoardState } from "./house_in_play.js" */
/** @import { Setup, View } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { badge, nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { cardFace, cardInWords, knownAs, medal } from "../prompt/secret_card.js";
import { spaceName } from "./house.js";
import { hourglass } from "./house_in_play.js";
import { middle, piles } from "./pieces.js";

/** More than this are not told at a glance, and get a number. */
const MOST_DRAWN = 5;

/** @param {number} count @param {number | null} goal Null where eggs are not what wins. */
function eggs(count, goal) {
  const label = goal === null ? t("kitchen.eggs_alone", { count }) : t("kitchen.eggs", { count, goal });
  const drawn =
    goal === null || goal > MOST_DRAWN || count > goal
      ? [art("props/egg", { key: count }), h("b", {}, count), goal !== null && h("small", {}, `/${goal}`)]
      : Array.from({ length: goal }, (_, at) => (at < count ? art("props/egg") : h("i")));
  return h("span", { class: "kitchen-eggs", role: "img", "aria-label": label, "data-eggs": count }, drawn);
}

/** @param {BoardState} state @param {View} view @param {Setup} setup
 * @param {{mine?: number[], cards?: boolean}} how `cards` shows every secret, for a replay. */
export function scoreboard(state, { board, eggs_to_win }, setup, { mine = [], cards = false }) {
  const { seats, description } = setup;
  const { players, turn } = state;
  const goal = [description.rulebook.win.if].flat().includes("enough_eggs") ? eggs_to_win : null;
  const badges = players.map((player, seat) => {
    const { space, card, chicken } = player;
    return badge(
      seats[seat],
      { role: "listitem", active: seat === turn, mine: mine.includes(seat), fitted: true, "data-seat": seat },
      eggs(player.eggs, goal),
      picture(description.things.rooms[board[space]], {
        frame: "room",
        class: "kitchen-where",
        label: spaceName(board, space, description),
      }),
      medal(player, knownAs(player)),
      hourglass(player, t("kitchen.log.will_miss", { name: nameOf(seats[seat]) })),
      cards &&
        card && [
          cardFace(card, Boolean(chicken), description),
          h("span", { class: "sr-only" }, cardInWords(player, description)),
        ],
      piles("players", seat, state, description),
    );
  });
  return h(
    "div",
    { class: `kitchen-players of-${badges.length}`, role: "list", "aria-label": t("kitchen.players") },
    badges,
    middle(state, description),
  );
}
