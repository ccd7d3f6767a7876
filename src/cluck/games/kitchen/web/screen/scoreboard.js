// Everyone's name, eggs and room, above or beside the house.

/** @import { BoardState } from "./board.js" */
/** @import { Setup, View } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { badge, nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { hourglass } from "./board.js";
import { spaceName } from "./house.js";
import { cardFace, knownAs, medal } from "./secret_card.js";

/** More than this are not told at a glance, and get a number. */
const MOST_DRAWN = 5;

/** @param {number} count @param {number} goal */
const eggs = (count, goal) =>
  h(
    "span",
    {
      class: "kitchen-eggs",
      role: "img",
      "aria-label": t("kitchen.eggs", { count, goal }),
      "data-eggs": count,
    },
    goal > MOST_DRAWN
      ? [art("props/egg", { key: count }), h("b", {}, count), h("small", {}, `/${goal}`)]
      : Array.from({ length: goal }, (_, at) => (at < count ? art("props/egg") : h("i"))),
  );

/** @param {BoardState} state @param {View} view @param {Setup} setup
 * @param {{mine?: number[], cards?: boolean}} how `cards` shows every secret, for a replay. */
export function scoreboard({ players, turn }, { board, eggs_to_win }, setup, { mine = [], cards = false }) {
  const { seats, description } = setup;
  const badges = players.map((player, seat) => {
    const { space, card, chicken } = player;
    return badge(
      seats[seat],
      { role: "listitem", active: seat === turn, mine: mine.includes(seat), fitted: true, "data-seat": seat },
      eggs(player.eggs, eggs_to_win),
      picture(description.things.rooms[board[space]], {
        frame: "room",
        class: "kitchen-where",
        label: spaceName(board, space, description),
      }),
      medal(player, knownAs(player)),
      hourglass(player, t("kitchen.log.will_miss", { name: nameOf(seats[seat]) })),
      cards &&
        card && [
          cardFace(card, Boolean(chicken)),
          h("span", { class: "sr-only" }, t(chicken ? "kitchen.card.red" : "kitchen.card.black")),
        ],
    );
  });
  return h(
    "div",
    { class: `kitchen-players of-${badges.length}`, role: "list", "aria-label": t("kitchen.players") },
    badges,
  );
}
