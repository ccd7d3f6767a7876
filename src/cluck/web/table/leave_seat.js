// The ways to part with a seat or the crown. Each asks first, and says what would be lost.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */

import { confirmThen } from "../lib/dialog.js";
import { nameOf } from "../lib/game_widgets.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { list, t } from "../lib/text.js";

/** @param {TableClient} client @param {SeatInfo[]} seats */
function losses(client, seats) {
  const wins = seats.reduce((sum, seat) => sum + seat.wins, 0);
  return [
    seats.length > 0 && t("table.lose.seat", { names: list(seats.map(nameOf)), count: seats.length }),
    wins > 0 && t("table.lose.wins", { count: wins }),
    fateOfGame(client, seats),
  ];
}

/** @param {TableClient} client @param {SeatInfo[]} leaving @returns {string | false} */
function fateOfGame({ table, play }, leaving) {
  if (table.phase !== "playing" || play?.won || !leaving.some((seat) => seat.playing)) return false;
  const goesOn = table.seats.some((seat) => seat.playing && seat.device !== null && !leaving.includes(seat));
  return t(goesOn ? "table.lose.game" : "table.lose.last_player");
}

/** @param {TableClient} client */
const ownSeats = ({ table, mine }) => mine.map((seat) => table.seats[seat]);

/** Looked up late, since seats are renumbered if someone leaves while a question is open.
 * @param {TableClient} client @param {SeatInfo} seat @param {(seat: number) => unknown} then */
function withNumber({ table }, { pawn }, then) {
  const number = table.seats.findIndex((seat) => seat.pawn === pawn && (seat.device !== null || seat.bot));
  if (number >= 0) then(number);
}

/** @param {TableClient} client */
export function leave(client) {
  const yes = { icon: "leave", label: t("table.leave"), onclick: () => client.leave() };
  if (client.table.lesson || !(client.mine.length || client.isHost)) return yes.onclick();
  confirmThen(
    t("table.leave_sure"),
    yes,
    ...losses(client, ownSeats(client)),
    client.isHost && t("table.lose.crown"),
  );
}

/** Give up a seat of one's own or, as host, remove another. @param {TableClient} client @param {SeatInfo} seat */
export function stand(client, seat) {
  const own = seat.device === client.device;
  const onclick = () => withNumber(client, seat, (seat) => client.ask("stand", { seat }));
  const yes = { icon: "trash", label: t(own ? "table.stand" : "table.remove"), onclick };
  if (seat.device === null && !seat.wins && !seat.playing) return onclick();
  confirmThen(
    t(own ? "table.stand_sure" : "table.remove_sure", { name: nameOf(seat) }),
    yes,
    ...losses(client, [seat]),
    own && client.isHost && client.mine.length === 1 && !client.info?.opener && t("table.lose.crown"),
  );
}

/** @param {TableClient} client @param {SeatInfo} seat @param {number} device @param {() => void} [then] */
export function giveSeat(client, seat, device, then) {
  const onclick = () => {
    withNumber(client, seat, (seat) => client.ask("give_seat", { seat, device }));
    then?.();
  };
  if (seat.device !== client.device) {
    const taking = device === client.device;
    return confirmThen(
      t(taking ? "table.take_sure" : "table.give_sure", { name: nameOf(seat) }),
      { icon: "phone", label: t(taking ? "table.take" : "table.give"), onclick },
      t("table.lose.new_secrets"),
      seat.device !== null && t("table.lose.way_back", { name: nameOf(seat) }),
    );
  }
  confirmThen(
    t("table.give_sure", { name: nameOf(seat) }),
    { icon: "phone", label: t("table.give"), onclick },
    t(seat.taken_from?.length ? "table.lose.new_secrets" : "table.lose.secrets"),
    client.isHost && client.mine.length === 1 && t("table.lose.crown"),
  );
}

/** @param {TableClient} client @param {number} device @param {string} name */
export function handOver(client, device, name) {
  const onclick = () => client.ask("hand_over", { device });
  const yes = { icon: "crown", label: t("table.hand_over"), onclick };
  confirmThen(t("table.hand_over_sure", { name }), yes, t("table.lose.crown"));
}

/** @param {TableClient} client */
export function becomeScreen(client) {
  const yes = { icon: "tv", label: t("table.be_screen"), onclick: () => changeKind(client, "screen") };
  if (!client.mine.length && !client.isHost) return yes.onclick();
  confirmThen(
    t("table.be_screen_sure"),
    yes,
    ...losses(client, ownSeats(client)),
    client.isHost && t("table.lose.crown"),
    t("table.be_screen_back", { button: t("table.be_player") }),
  );
}

/** A screen's token is kept apart, so that one in a second tab never unseats the first.
 * @param {TableClient} client @param {"person" | "screen"} kind */
export function changeKind({ code, kind: was }, kind) {
  // A screen in a second tab goes to the seat that this browser already has.
  if (kind === "screen" || !recall(`person.${code}`, "")) {
    remember(`${kind}.${code}`, recall(`${was}.${code}`, ""));
    remember(`${was}.${code}`, null);
  }
  go(`t/${code}${kind === "screen" ? "?screen" : ""}`);
}
