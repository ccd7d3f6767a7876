// The lobby: the invitation, the players, the game's set-up and the Start button, each in a file of its own.
// The page for a newcomer (joining.js) is loaded with it. A game against bots needs none of these.
/** @import { TableClient } from "../table/client.js" */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { offer } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";
import { waitingForHost } from "../table/notices.js";
import { fitSoon, keepFitted } from "./fit_to_screen.js";
import { canEdit, gameSetup } from "./game_setup.js";
import { invitation } from "./invitation.js";
import { playersPanel } from "./players.js";

export { sideInvitation } from "./invitation.js";
export { joining } from "./joining.js";
export const styles = styleSheets(import.meta.url, "./panels.css", "./lobby.css");

/** @param {TableClient} client @param {string} trouble Why the rules have not come, if they have failed to. */
export function lobby(client, trouble) {
  const onTv = client.kind === "screen";
  if (onTv) fitSoon();
  const classes = ["backdrop lobby", client.isHost ? "hosting" : "guest", canEdit(client) && "editing"];
  const status = trouble && h("p", { role: "status" }, refusal(trouble));
  return h(
    "main",
    { key: "lobby", class: classes, ref: onTv && keepFitted },
    invitation(client),
    playersPanel(client),
    h("section", { class: "game-setup panel stack" }, gameSetup(client), status),
    startBar(client),
  );
}

/** @param {TableClient} client */
function startBar(client) {
  if (client.kind === "screen" && !client.table.seats.length) return explanationBar(t("table.first_hosts"));
  if (!client.isHost) return explanationBar(waitingForHost(client));
  const problem = whyItCannotStart(client.table);
  return h(
    "div",
    { class: ["start-bar", problem && "explained"] },
    problem && h("p", { id: "cannot-start" }, problem),
    button({
      icon: "play",
      label: t("table.start"),
      kind: "go",
      big: true,
      disabled: Boolean(problem),
      "aria-describedby": problem && "cannot-start",
      onclick: () => client.ask("start"),
    }),
  );
}

/** @param {string} text */
const explanationBar = (text) => h("div", { class: "start-bar explained" }, h("p", {}, text));

/** @param {TableClient["table"]} table */
function whyItCannotStart({ game, seats }) {
  const [fewest, most] = offer.games[game].players;
  if (seats.length < fewest) return t("table.need_more", { count: fewest - seats.length });
  if (seats.length > most) return t("table.need_fewer", { most });
  return null;
}
