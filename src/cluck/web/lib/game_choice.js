// Choosing a game, and choosing one of its bots.
import { art, icon } from "./art.js";
import { choice } from "./controls.js";
import { h } from "./dom.js";
import { botName } from "./game_widgets.js";
import { coverOf, multiplayerGames, offer } from "./games.js";
import { t } from "./text.js";

/** A game that does not take so many `players` says so, and cannot be picked.
 * @param {string} name @param {string} value @param {(game: string) => void} onchange */
export function gameChoice(name, value, onchange, players = 0) {
  const options = multiplayerGames().map((game) => {
    const option = { value: game, label: t(`game.${game}`), picture: coverOf(game) };
    const [, most] = offer.games[game].players;
    if (players <= most) return option;
    return { ...option, disabled: true, note: t("table.need_fewer", { most }) };
  });
  return choice({ name, class: "games", label: t("table.pick_game"), options, value, onchange });
}

/** A button for each of a game's bots, with a star for each step of strength.
 * @param {string} game @param {(bot: string) => void} pick @param {string | null} [current] */
export function botButtons(game, pick, current) {
  return offer.games[game].bots.map((bot, rank) => {
    const stars = Array.from({ length: rank + 1 }, () => icon("star"));
    return h(
      "button",
      {
        type: "button",
        class: "button level",
        "aria-current": bot === current || null,
        onclick: () => pick(bot),
      },
      art("icons/bot", { class: "picture" }),
      h("span", { class: "grow" }, botName(bot), h("small", {}, t(`table.bot.${bot}`))),
      h("span", { class: "stars" }, stars),
    );
  });
}
