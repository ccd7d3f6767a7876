// The ways to part with a seat or the crown. Each asks first, and says what would be lost.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "./table_client.js" */
import { go } from "../lib/api.js";
import { confirmThen } from "../lib/dialog.js";
import { nameOf } from "../lib/game_widgets.js";
import { recall, remember } from "../lib/storage.js";
import { list, t } from "../lib/text.js";

/** @param {TableClient} client @param {SeatInfo[]} seats */
function losses({ table }, seats) {
  const wins = seats.reduce((sum, seat) => sum + seat.wins, 0);
  return [
    seats.length > 0 && t("table.lose.seat", { names: list(seats.map(nameOf)), count: seats.length }),
    wins > 0 && t("table.lose.wins", { count: wins }),
    table.phase === "playing" && seats.some((seat) => seat.playing) && t("table.lose.game"),
  ];
}

/** @param {TableClient} client */
const ownSeats = ({ table, mine }) => mine.map((seat) => table.seats[seat]);

/** Looked up late, since seats are renumbered if someone leaves while a question is open.
 * @param {TableClient} client @param {SeatInfo} seat @param {(seat: number) => unknown} then */
function withNumber({ table }, { pawn }, then) {
  const number = table.seats.findIndex((seat) => seat.pawn === pawn);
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
  );
}

/** @param {TableClient} client @param {SeatInfo} seat @param {number} device */
export function giveSeat(client, seat, device) {
  const onclick = () => withNumber(client, seat, (seat) => client.ask("give_seat", { seat, device }));
  if (seat.device !== client.device) return onclick();
  confirmThen(
    t("table.give_sure", { name: nameOf(seat) }),
    { icon: "phone", label: t("table.give"), onclick },
    t("table.lose.secrets"),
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
  const yes = { icon: "tv", label: t("table.be_screen"), onclick: () => turnIntoScreen(client) };
  if (!client.mine.length) return yes.onclick();
  confirmThen(
    t("table.be_screen_sure"),
    yes,
    ...losses(client, ownSeats(client)),
    client.isHost && t("table.lose.crown"),
  );
}

/** A screen's token is kept apart, so that one in a second tab never unseats the first. @param {TableClient} client */
async function turnIntoScreen(client) {
  const { code } = client;
  const heir = client.claimable.find((seat) => seat.signal !== "away");
  if (client.isHost && heir?.device != null) await client.ask("hand_over", { device: heir.device });
  remember(`screen.${code}`, recall(`person.${code}`, ""));
  remember(`person.${code}`, null);
  go(`t/${code}?screen`);
}
