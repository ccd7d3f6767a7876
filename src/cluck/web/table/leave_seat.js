// The ways to give up a seat or the crown. Each asks first, and says what would be lost.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */
import { confirmThen } from "../lib/dialog.js";
import { nameOf, namesOf } from "../lib/game_widgets.js";
import { go, tableAddress } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";

/** What is lost with these seats, in sentences. @param {TableClient} client @param {SeatInfo[]} seats */
function losses({ table, play }, seats) {
  const sentences = [];
  if (seats.length) sentences.push(t("table.lose.seat", { names: namesOf(seats), count: seats.length }));
  const wins = seats.reduce((sum, seat) => sum + seat.wins, 0);
  if (wins) sentences.push(t("table.lose.wins", { count: wins }));
  const leavesGame = table.phase === "playing" && !play?.won && seats.some((seat) => seat.playing);
  if (leavesGame) {
    const othersStay = table.seats.some(
      (seat) => seat.playing && seat.device !== null && !seats.includes(seat),
    );
    sentences.push(t(othersStay ? "table.lose.game" : "table.lose.last_player"));
  }
  return sentences;
}

/** What is lost with all of this device's seats, and its crown. @param {TableClient} client */
function lossesOfDevice(client) {
  const seats = client.ownSeats.map((number) => client.table.seats[number]);
  const sentences = losses(client, seats);
  if (client.isHost) sentences.push(t("table.lose.crown"));
  return sentences;
}

/** A seat's number now, or -1. Seats are renumbered when someone leaves, so a seat is followed by its pawn.
 * @param {TableClient} client @param {string} pawn */
export function seatNumberOf(client, pawn) {
  const seat = client.heldSeats.find((each) => each.pawn === pawn);
  return seat ? client.table.seats.indexOf(seat) : -1;
}

/** @param {TableClient} client */
export function leave(client) {
  const onclick = () => client.leave();
  const hasNothingToLose = client.table.lesson || (!client.isSeated && !client.isHost);
  if (hasNothingToLose) return onclick();
  const yes = { icon: "leave", label: t("table.leave"), onclick };
  confirmThen(t("table.leave_sure"), yes, ...lossesOfDevice(client));
}

/** Give up a seat of one's own or, as host, remove another. @param {TableClient} client @param {SeatInfo} seat */
export function stand(client, seat) {
  const onclick = () => {
    const number = seatNumberOf(client, seat.pawn);
    if (number >= 0) client.ask("stand", { seat: number });
  };
  const isIdleBot = seat.device === null && !seat.wins && !seat.playing;
  if (isIdleBot) return onclick();
  const isOwn = seat.device === client.device;
  const losesCrown = isOwn && client.isHost && client.ownSeats.length === 1 && !client.deviceInfo?.opener;
  confirmThen(
    t(isOwn ? "table.stand_sure" : "table.remove_sure", { name: nameOf(seat) }),
    { icon: "trash", label: t(isOwn ? "table.stand" : "table.remove"), onclick },
    ...losses(client, [seat]),
    losesCrown && t("table.lose.crown"),
  );
}

/** @param {TableClient} client @param {SeatInfo} seat @param {number} device @param {() => void} [then] */
export function giveSeat(client, seat, device, then) {
  const onclick = () => {
    const number = seatNumberOf(client, seat.pawn);
    if (number >= 0) client.ask("give_seat", { seat: number, device });
    then?.();
  };
  const isTaking = device === client.device;
  confirmThen(
    t(isTaking ? "table.take_sure" : "table.give_sure", { name: nameOf(seat) }),
    { icon: "phone", label: t(isTaking ? "table.take" : "table.give"), onclick },
    ...effectsOfMoving(client, seat),
  );
}

/** @param {TableClient} client @param {SeatInfo} seat */
function effectsOfMoving(client, seat) {
  if (seat.device !== client.device) {
    const canBeTakenBack = seat.device !== null;
    return [t("table.lose.new_secrets"), canBeTakenBack && t("table.lose.way_back", { name: nameOf(seat) })];
  }
  const secrets = t(seat.taken_from?.length ? "table.lose.new_secrets" : "table.lose.secrets");
  const losesCrown = client.isHost && client.ownSeats.length === 1;
  return [secrets, losesCrown && t("table.lose.crown")];
}

/** Give the crown away. @param {TableClient} client @param {number} device @param {string} name */
export function handOver(client, device, name) {
  const onclick = () => client.ask("hand_over", { device });
  const yes = { icon: "crown", label: t("table.hand_over"), onclick };
  confirmThen(t("table.hand_over_sure", { name }), yes, t("table.lose.crown"));
}

/** @param {TableClient} client */
export function becomeScreen(client) {
  const onclick = () => changeKind(client, "screen");
  if (!client.isSeated && !client.isHost) return onclick();
  confirmThen(
    t("table.be_screen_sure"),
    { icon: "tv", label: t("table.be_screen"), onclick },
    ...lossesOfDevice(client),
    t("table.be_screen_back", { button: t("table.be_player") }),
  );
}

/** A screen's token is kept apart, so that one in a second tab never unseats the first.
 * @param {TableClient} client @param {"person" | "screen"} kind */
export function changeKind({ code, kind: oldKind }, kind) {
  // A screen in a second tab goes to the seat that this browser already has.
  const keepsTokens = kind === "person" && recall(`person.${code}`, "");
  if (!keepsTokens) {
    remember(`${kind}.${code}`, recall(`${oldKind}.${code}`, ""));
    remember(`${oldKind}.${code}`, null);
  }
  go(tableAddress(code, kind));
}
