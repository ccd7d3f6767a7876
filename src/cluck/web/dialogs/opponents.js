// Whom to play against, in a game with bots.
import { complain } from "../lib/announce.js";
import { button, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { botButtons } from "../lib/game_choice.js";
import { games } from "../lib/games.js";
import { openTable } from "../lib/navigation.js";
import { t } from "../lib/text.js";

/** Picking a bot starts the game, so whatever else can be chosen comes before the bots. @param {string} game */
export function chooseOpponents(game) {
  const option = games[game].soloOption;
  let checked = false;

  /** @param {boolean} on */
  function onchange(on) {
    checked = on;
    dialog.refresh();
  }

  /** With no `bot`, the table opens at its lobby. @param {string} [bot] */
  function open(bot) {
    const settings = checked ? option?.settings : {};
    openTable({ game, bot, settings, alone: true }).catch(complain);
  }

  const dialog = openDialog(
    () => t("table.home.opponents"),
    () => [
      option &&
        toggle({ icon: option.icon, label: t(option.label), note: t(option.note), checked, onchange }),
      botButtons(game, open),
      button({ icon: "settings", label: t("table.home.set_up"), onclick: () => open() }),
    ],
  );
}
