/** @import { GameModule } from "../kit/screen.js" */
/** @import { SeatInfo } from "../kit/wire.js" */
/** @import { Visit } from "./visit.js" */
import { offer } from "../kit/api.js";
import { art, icon } from "../kit/art.js";
import { button, choice, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { botName, colours, marks, name, pawn } from "../kit/pieces.js";
import { t } from "../kit/text.js";
import { botButtons, boxedGames } from "./home.js";
import { invitation } from "./invitation.js";
import { isFull } from "./joining.js";
import { menus } from "./loading.js";
import { waitingForHost } from "./notices.js";

/** @param {Visit} visit @param {GameModule | undefined} game */
export function lobby(visit, game) {
  return h(
    "main",
    { key: "lobby", class: ["scene lobby", visit.isHost ? "hosting" : "guest"] },
    invitation(visit),
    players(visit),
    h("section", { class: "programme panel stack" }, programme(visit, game)),
    h("div", { class: "starter" }, starter(visit)),
  );
}

/** @param {Visit} visit */
function players(visit) {
  const { table, kind, isHost } = visit;
  const room = !isFull(visit);
  const newPlayer = async () => (await menus()).openNewPlayer(visit);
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
      { class: "plain perches" },
      table.seats.map((seat) => h("li", { key: seat.pawn }, perch(visit, seat))),
      Array.from({ length: empty }, () =>
        h("li", { class: "perch empty", "aria-hidden": true }, art("props/egg", { class: "pawn" })),
      ),
    ),
    room &&
      (isHost || kind === "person") &&
      h(
        "div",
        { class: "pair" },
        isHost && button({ icon: "bot", label: t("table.add_bot"), onclick: () => chooseBot(visit) }),
        kind === "person" &&
          button({
            icon: visit.mine.length ? "tablet" : "person",
            label: t(visit.mine.length ? "table.add_player" : "table.take_seat"),
            onclick: newPlayer,
          }),
      ),
    isHost && table.seats.length > 0 && h("small", {}, t("table.tap_a_player")),
  );
}

/** A seat. Whoever may change it can press it. @param {Visit} visit @param {SeatInfo} seat */
export function perch(visit, seat) {
  const mine = seat.device === visit.device;
  const onclick = async () => (await menus()).openSeat(visit, seat.pawn);
  const changeable = mine || visit.isHost;
  return h(
    changeable ? "button" : "div",
    {
      class: ["perch", mine && "mine", seat.signal === "away" && "away"],
      vars: colours(seat),
      ...(changeable && { type: "button", onclick }),
    },
    pawn(seat),
    name(seat),
    mine && h("small", {}, t("table.you")),
    seat.bot && h("small", { "aria-hidden": true }, botName(seat.bot)),
    marks(seat),
    seat === visit.hostSeat && h("span", { class: "crown" }, icon("crown", t("table.host"))),
    seat.wins > 0 &&
      h(
        "span",
        { class: "wins", role: "img", "aria-label": t("table.wins", { count: seat.wins }) },
        art("props/trophy"),
        seat.wins,
      ),
  );
}

/** @param {Visit} visit */
function chooseBot(visit) {
  openDialog(
    () => t("table.add_bot"),
    (close) => botButtons(visit.table.game, (bot) => [close(), visit.ask("add_bot", { bot })]),
  );
}

/** @param {Visit} visit @param {GameModule | undefined} module */
function programme(visit, module) {
  const { table, isHost, refresh } = visit;
  const { game, settings } = table;
  const options = boxedGames().map((value) => ({
    value,
    label: t(`game.${value}`),
    picture: `props/game_${value}`,
  }));
  const change = (/** @type {object} */ changes) => visit.ask("choose", { game, settings: changes });
  // A TV that is still host has nobody at it yet, and is read from afar.
  const editable = isHost && (visit.kind === "person" || table.seats.length > 0);
  return [
    editable
      ? choice({
          name: "game",
          class: "games",
          label: t("table.pick_game"),
          options,
          value: game,
          onchange: (game) => visit.ask("choose", { game }),
        })
      : h(
          "div",
          { class: "joining-top" },
          art(`props/game_${game}`),
          h("div", {}, h("h2", {}, t(`game.${game}`)), h("p", {}, t(`table.pitch.${game}`))),
        ),
    h(
      "div",
      { key: game, class: "stack" },
      module?.settingsForm({ table, settings, offer: offer.games[game], editable, change, refresh }),
    ),
    editable && hintsToggle(visit),
  ];
}

/** @param {Visit} visit */
export const hintsToggle = (visit) =>
  offer.games[visit.table.game].hints &&
  toggle({
    icon: "hint",
    label: t("table.hints"),
    note: t("table.hints_note"),
    checked: visit.table.hints,
    onchange: (on) => visit.ask("allow_hints", { on }),
  });

/** @param {Visit} visit */
function starter(visit) {
  const { table } = visit;
  const [fewest, most] = offer.games[table.game].players;
  const seated = table.seats.length;
  if (visit.kind === "screen" && !seated) return h("p", {}, t("table.first_hosts"));
  if (!visit.isHost) return h("p", {}, waitingForHost(visit));
  const problem =
    seated < fewest
      ? t("table.need_more", { count: fewest - seated })
      : seated > most && t("table.need_fewer", { most });
  return [
    problem && h("p", { id: "cannot-start" }, problem),
    button({
      icon: "play",
      label: t("table.start"),
      kind: "go",
      big: true,
      disabled: Boolean(problem),
      "aria-describedby": problem && "cannot-start",
      onclick: () => visit.ask("start"),
    }),
  ];
}
