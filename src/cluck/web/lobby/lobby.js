// The lobby, and with it the other screens before a game: a game against bots needs none of them.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "../table/client.js" */

import { botButtons } from "../home/home.js";
import { art, icon } from "../lib/art.js";
import { button, pickFile, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { botName, colours, gameChoice, marks, name, pawn, pitch } from "../lib/game_widgets.js";
import { offer } from "../lib/games.js";
import { lazily, load, styleSheets } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";
import { seatOffer, waitingForHost } from "../table/notices.js";
import { fitSoon, keepFitted } from "./fit_to_screen.js";
import { invitation } from "./invitation.js";

export { sideInvitation } from "./invitation.js";
export { joining } from "./joining.js";
export const styles = styleSheets(import.meta.url, "./pregame.css", "./lobby.css");

const variants = lazily(() => import("./variant.js"));

/** A TV that is still host has nobody at it yet, and is read from afar. @param {TableClient} client */
const canEdit = ({ isHost, kind, table }) => isHost && (kind === "person" || table.seats.length > 0);

/** @param {TableClient} client @param {string} trouble Why the rules have not come, if they have failed to. */
export function lobby(client, trouble) {
  const onTv = client.kind === "screen";
  if (onTv) fitSoon();
  return h(
    "main",
    {
      key: "lobby",
      class: ["backdrop lobby", client.isHost ? "hosting" : "guest", canEdit(client) && "editing"],
      ref: onTv && keepFitted,
    },
    invitation(client),
    players(client),
    h(
      "section",
      { class: "game-setup panel stack" },
      gameSetup(client),
      trouble && h("p", { role: "status" }, refusal(trouble)),
    ),
    startBar(client),
  );
}

/** @param {TableClient} client */
function players(client) {
  const { table, kind, isHost } = client;
  const addBot = isHost && !client.isFull;
  const sit = seatOffer(client);
  const most = offer.games[table.game].players[1];
  const empty = kind === "screen" ? Math.max(0, most - table.seats.length) : 0;
  return h(
    "section",
    { class: "players panel stack" },
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, t("table.players")),
      table.locked && icon("lock", t("table.arrive.locked")),
      h("b", {}, `${table.seats.length} / ${most}`),
    ),
    h(
      "ul",
      { class: "plain seat-tiles" },
      table.seats.map((seat) => h("li", { key: seat.pawn, container: true }, seatTile(client, seat))),
      Array.from({ length: empty }, () =>
        h("li", { class: "seat-tile empty", "aria-hidden": true }, art("props/egg", { class: "pawn" })),
      ),
    ),
    (addBot || sit) &&
      h(
        "div",
        { class: "pair" },
        addBot && button({ icon: "bot", label: t("table.add_bot"), onclick: () => chooseBot(client) }),
        sit && button(sit),
      ),
    isHost && table.seats.length > 0 && h("small", {}, t("table.tap_a_player")),
  );
}

/** A seat. Whoever may change it can press it. @param {TableClient} client @param {SeatInfo} seat */
export function seatTile(client, seat) {
  const mine = seat.device === client.device;
  const onclick = async () => (await load(import("../table/seat_dialog.js"))).openSeat(client, seat.pawn);
  const changeable = mine || client.isHost;
  return h(
    changeable ? "button" : "div",
    {
      class: ["seat-tile", mine && "mine", seat.signal === "away" && "away"],
      vars: colours(seat),
      ...(changeable && { type: "button", onclick }),
    },
    pawn(seat),
    name(seat),
    mine && h("small", {}, t("table.you")),
    seat.bot && h("small", { "aria-hidden": true }, botName(seat.bot)),
    marks(seat),
    seat === client.hostSeat && h("span", { class: "crown" }, icon("crown", t("table.host"))),
    seat.wins > 0 &&
      h(
        "span",
        { class: "wins", role: "img", "aria-label": t("table.wins", { count: seat.wins }) },
        art("props/trophy"),
        seat.wins,
      ),
  );
}

/** @param {TableClient} client */
function chooseBot(client) {
  openDialog(
    () => t("table.add_bot"),
    (close) => botButtons(client.table.game, (bot) => [close(), client.ask("add_bot", { bot })]),
  );
}

/** @param {TableClient} client */
function gameSetup(client) {
  const { table, description, refresh } = client;
  const { game, settings } = table;
  const change = (/** @type {object} */ changes) => client.ask("choose", { game, settings: changes });
  const editable = canEdit(client);
  const heading = editable
    ? gameChoice("game", game, (game) => client.ask("choose", { game }), table.seats.length)
    : h(
        "div",
        { class: "joining-top" },
        // A TV cannot scroll, and a variant's rules need the room.
        !(settings.variant && client.kind === "screen") && art(`props/game_${game}`),
        h("div", {}, h("h2", {}, t(`game.${game}`)), pitch(table)),
      );
  const variant = settings.variant && variants(refresh)?.variantSummary(client, editable);
  const form =
    description &&
    client.game?.settingsForm?.({
      table,
      settings,
      description,
      offer: offer.games[game],
      editable,
      change,
      refresh,
    });
  const ownSettings = h("div", { key: game, class: "own-settings stack" }, form);
  if (!editable) return [heading, variant, ownSettings];
  return [
    h("div", { class: "stack" }, heading, variant),
    ownSettings,
    h(
      "div",
      { class: "stack" },
      hintsToggle(client),
      questionsToggle(client),
      toWorkshop(table),
      // A variant has this beside its title.
      !settings.variant && kitButton(table),
      variantOpener(client),
    ),
  ];
}

/** @param {{game: string, settings: object}} table */
const toWorkshop = ({ game, settings }) =>
  button({
    icon: "lab",
    label: t("table.to_workshop"),
    onclick: async () =>
      (await load(import("../table/side_trip.js"))).setOff("lab", { table: { game, settings } }),
  });

/** @param {{game: string, settings: object}} table */
const kitButton = ({ game, settings }) =>
  button({
    icon: "print",
    label: t("table.home.print"),
    onclick: async () => (await load(import("../dialogs/print.js"))).openPrintDialog({ game, settings }),
  });

/** @param {TableClient} client */
const variantOpener = (client) =>
  button({
    icon: "upload",
    label: t(client.game?.ownFile?.label ?? "table.variant.open"),
    kind: "quiet",
    onclick: () => pickFile(async (file) => (await load(import("./variant.js"))).openFile(client, file)),
  });

/** @param {TableClient} client */
export const hintsToggle = (client) =>
  offer.games[client.table.game].hints &&
  toggle({
    icon: "hint",
    label: t("table.hints"),
    note: t("table.hints_note"),
    checked: client.table.hints,
    onchange: (on) => client.ask("allow_hints", { on }),
  });

/** @param {TableClient} client */
export const questionsToggle = (client) =>
  toggle({
    icon: "star",
    label: t("table.questions"),
    note: t("table.questions_note"),
    checked: Boolean(client.table.questions),
    onchange: (on) => client.ask("ask_questions", { on }),
  });

/** @param {TableClient} client */
function startBar(client) {
  const { table } = client;
  const [fewest, most] = offer.games[table.game].players;
  const seated = table.seats.length;
  const saying = (/** @type {string} */ words) =>
    h("div", { class: "start-bar explained" }, h("p", {}, words));
  if (client.kind === "screen" && !seated) return saying(t("table.first_hosts"));
  if (!client.isHost) return saying(waitingForHost(client));
  const problem =
    seated < fewest
      ? t("table.need_more", { count: fewest - seated })
      : seated > most && t("table.need_fewer", { most });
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
