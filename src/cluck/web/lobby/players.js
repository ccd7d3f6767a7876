// The seats as tiles, in the lobby and in the table's menu.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "../table/client.js" */

import { art, icon } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { botButtons } from "../lib/game_choice.js";
import { botName, colours, marks, name, pawn } from "../lib/game_widgets.js";
import { offer } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { t } from "../lib/text.js";
import { seatOffer } from "../table/notices.js";

/** @param {TableClient} client */
export function playersPanel(client) {
  const { table, isHost, mostPlayers } = client;
  const heading = h(
    "div",
    { class: "row" },
    h("h2", { class: "grow" }, t("table.players")),
    table.locked && icon("lock", t("table.arrive.locked")),
    h("b", {}, `${table.seats.length} / ${mostPlayers}`),
  );
  // A TV shows the free seats too.
  const emptySeats = client.kind === "screen" ? Math.max(0, mostPlayers - table.seats.length) : 0;
  return h(
    "section",
    { class: "players panel stack" },
    heading,
    seatTiles(client, table.seats, emptySeats),
    addingButtons(client),
    isHost && table.seats.length > 0 && h("small", {}, t("table.tap_a_player")),
  );
}

/** @param {TableClient} client */
function addingButtons(client) {
  const hasBots = offer.games[client.table.game].bots.length > 0;
  const canAddBot = client.isHost && !client.isFull && hasBots;
  const sit = seatOffer(client);
  if (!canAddBot && !sit) return null;
  return h(
    "div",
    { class: "pair" },
    canAddBot && button({ icon: "bot", label: t("table.add_bot"), onclick: () => chooseBot(client) }),
    sit && button(sit),
  );
}

/** @param {TableClient} client */
function chooseBot(client) {
  const addBot = (/** @type {string} */ bot) => {
    dialog.close();
    client.ask("add_bot", { bot });
  };
  const dialog = openDialog(
    () => t("table.add_bot"),
    () => botButtons(client.table.game, addBot),
  );
}

/** @param {TableClient} client @param {SeatInfo[]} seats */
export function seatTiles(client, seats, emptySeats = 0) {
  const tiles = seats.map((seat) => h("li", { key: seat.pawn, container: true }, seatTile(client, seat)));
  return h("ul", { class: "plain seat-tiles" }, tiles, Array.from({ length: emptySeats }, emptyTile));
}

function emptyTile() {
  return h("li", { class: "seat-tile empty", "aria-hidden": true }, art("props/egg", { class: "pawn" }));
}

/** Whoever may change a seat can press it. @param {TableClient} client @param {SeatInfo} seat */
function seatTile(client, seat) {
  const isOwn = seat.device === client.device;
  const props = {
    class: ["seat-tile", isOwn && "mine", seat.signal === "away" && "away"],
    vars: colours(seat),
  };
  const content = [
    pawn(seat),
    name(seat),
    isOwn && h("small", {}, t("table.you")),
    seat.bot && h("small", { "aria-hidden": true }, botName(seat.bot)),
    marks(seat),
    seat === client.hostSeat && h("span", { class: "crown" }, icon("crown", t("table.host"))),
    seat.wins > 0 && winsLabel(seat.wins),
  ];
  if (!isOwn && !client.isHost) return h("div", props, content);
  const onclick = async () => {
    const { openSeat } = await load(import("../table/seat_dialog.js"));
    openSeat(client, seat.pawn);
  };
  return h("button", { ...props, type: "button", onclick }, content);
}

/** @param {number} count */
function winsLabel(count) {
  const props = { class: "wins", role: "img", "aria-label": t("table.wins", { count }) };
  return h("span", props, art("props/trophy"), count);
}
