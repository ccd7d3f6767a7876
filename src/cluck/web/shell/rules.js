import { complain } from "../lib/announce.js";
import { games, multiplayerGames, request } from "../lib/api.js";
import { art } from "../lib/art.js";
import { openDialog, refreshDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gameChoice } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";

export const styles = ["shell/rules.css"];

/** @typedef {{text: string, name?: string, art?: string, ruling?: boolean, only?: string}} Item */
/** @typedef {{title: string, items: Item[], steps?: boolean, only?: string}} Section */

/** @type {Record<string, Section[]> | undefined} */
let outline;

/** @param {{only?: string}} part */
const onScreen = (part) => part.only !== "paper";

export async function openRules(game = multiplayerGames()[0]) {
  game = games[game].partOf ?? game;
  outline ??= await request("static/rules/outline.json").then((response) => response.json(), complain);
  if (!outline) return;
  const books = outline;
  const onchange = (/** @type {string} */ chosen) => {
    game = chosen;
    refreshDialogs();
  };
  openDialog(
    () => t("table.rules"),
    () => [
      gameChoice("rules", game, onchange),
      books[game]
        .filter(onScreen)
        .map(({ title, items, steps }) =>
          h(
            "section",
            { class: "rules stack" },
            h("h3", {}, t(title)),
            h(steps ? "ol" : "ul", { class: "plain stack" }, items.filter(onScreen).map(rule)),
          ),
        ),
      h("small", {}, t(`rules.credit.${game}`), " ", t("rules.unofficial")),
    ],
  );
}

/** @param {Item} item */
const rule = (item) =>
  h(
    "li",
    {},
    item.art && art(item.art),
    h(
      "p",
      {},
      item.name && h("b", {}, t(item.name)),
      item.ruling && h("mark", {}, t("table.ruling")),
      t(item.text),
    ),
  );
