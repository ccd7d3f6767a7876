// What can be done with one seat, by its player or by the host.
/** @import { DeviceInfo, SeatInfo } from "protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "./client.js" */

import { icon } from "../lib/art.js";
import { button, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { botButtons } from "../lib/game_choice.js";
import { marksOf, nameOf, namesOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { playerForm } from "../lobby/joining.js";
import { giveSeat, handOver, seatNumberOf, stand } from "./leave_seat.js";

/** @typedef {{client: TableClient, seat: SeatInfo, number: number, close: () => void}} SeatDialog */

/** A device goes by its players, or else by what it is. Those that would have the same name are numbered.
 * @param {TableClient} client @param {DeviceInfo} device */
export function deviceName(client, device) {
  const name = unnumberedName(client, device);
  const namesakes = client.table.devices.filter((each) => unnumberedName(client, each) === name);
  if (namesakes.length < 2) return name;
  const number = 1 + namesakes.findIndex(({ id }) => id === device.id);
  return `${name} (${number})`;
}

/** @param {TableClient} client @param {DeviceInfo} device */
function unnumberedName(client, { id, kind, waiting }) {
  if (id === client.device) return t("table.this_device");
  if (waiting) return t("table.at_the_door");
  const seats = client.table.seats.filter((seat) => seat.device === id);
  if (seats.length) return namesOf(seats);
  return t(kind === "screen" ? "table.a_screen" : "table.a_watcher");
}

/** A dialog about the seat with this pawn, which closes when that seat has gone.
 * @param {TableClient} client @param {string} followedPawn @param {(dialog: SeatDialog) => Child} body */
function openFollowing(client, followedPawn, body) {
  const first = client.table.seats[seatNumberOf(client, followedPawn)];
  if (!first) return;
  const title = nameOf(first);
  openDialog(
    () => title,
    (close) => {
      const number = seatNumberOf(client, followedPawn);
      if (number >= 0) return body({ client, seat: client.table.seats[number], number, close });
      close();
      return null;
    },
  );
}

/** @param {TableClient} client @param {string} seatPawn */
export function openSeat(client, seatPawn) {
  openFollowing(client, seatPawn, seatControls);
}

/** @param {SeatDialog} dialog */
function seatControls(dialog) {
  const { client, seat, close } = dialog;
  // The crown, or the seat, may move while this is open.
  if (!client.isHost && seat.device !== client.device) {
    close();
    return null;
  }
  return [
    portrait(seat),
    levelButtons(dialog),
    helpForm(dialog),
    standInToggle(dialog),
    h("div", { class: "pair" }, renameButton(dialog), crownButton(dialog), standButton(dialog)),
    deviceButtons(dialog),
  ];
}

/** A button's handler that closes the dialog first. @param {SeatDialog} dialog @param {() => unknown} action */
const closing = (dialog, action) => () => {
  dialog.close();
  action();
};

/** @param {SeatInfo} seat */
function portrait(seat) {
  const marks = marksOf(seat).map((mark) => h("li", {}, icon(mark.icon), mark.text));
  return h("div", { class: "portrait" }, pawn(seat), h("ul", { class: "plain stack" }, marks));
}

/** @param {SeatDialog} dialog */
function levelButtons({ client, seat, number, close }) {
  const isOwnBot = seat.bot && seat.device === null;
  if (!client.isHost || client.table.phase !== "lobby" || !isOwnBot) return null;
  const changeBot = (/** @type {string} */ bot) => {
    close();
    client.ask("change_bot", { seat: number, bot });
  };
  return [h("h3", {}, t("table.change_level")), botButtons(client.table.game, changeBot, seat.bot)];
}

/** @param {SeatDialog} dialog */
function helpForm({ client, seat, number }) {
  if (!client.isHost || seat.device === null || seat.bot) return null;
  return client.game?.helpForm?.(seat, (help) => client.ask("help", { seat: number, ...help }));
}

/** @param {SeatDialog} dialog */
function standInToggle({ client, seat, number }) {
  if (client.table.phase !== "playing" || !seat.playing || seat.device === null) return null;
  return toggle({
    icon: "bot",
    label: t("table.stand_in"),
    note: t("table.stand_in_note"),
    checked: seat.stand_in,
    onchange: (on) => client.ask("stand_in", { seat: number, on }),
  });
}

/** @param {SeatDialog} dialog */
function renameButton(dialog) {
  const onclick = closing(dialog, () => openRename(dialog.client, dialog.seat));
  return button({ icon: "edit", label: t("table.rename"), onclick });
}

/** @param {SeatDialog} dialog */
function crownButton(dialog) {
  const { client, seat } = dialog;
  const { device } = seat;
  const isAnotherPerson = device !== null && device !== client.device && !seat.bot;
  if (!client.isHost || !isAnotherPerson || seat.signal === "away") return null;
  const onclick = closing(dialog, () => handOver(client, device, nameOf(seat)));
  return button({ icon: "crown", label: t("table.hand_over"), onclick });
}

/** @param {SeatDialog} dialog */
function standButton(dialog) {
  const { client, seat } = dialog;
  const label = t(seat.device === client.device ? "table.stand" : "table.remove");
  return button({ icon: "trash", label, onclick: closing(dialog, () => stand(client, seat)) });
}

/** A button for each device that the seat can be moved to. @param {SeatDialog} dialog */
function deviceButtons(dialog) {
  const { client, seat, number } = dialog;
  const isUnattended = seat.device === null || seat.signal === "away";
  const mayMove = seat.device === client.device || (client.isHost && isUnattended);
  const takers = client.table.devices.filter(({ id, kind, claim }) => {
    const isOwnRequest = id === client.device && claim === number;
    return kind === "person" && id !== seat.device && !isOwnRequest;
  });
  if (!mayMove || !takers.length) return null;
  const buttons = takers.map((device) => {
    const onclick = closing(dialog, () => giveSeat(client, seat, device.id));
    return button({ icon: "phone", label: deviceName(client, device), onclick });
  });
  return [h("h3", {}, t("table.give_to")), h("div", { class: "pair" }, buttons)];
}

/** @param {TableClient} client @param {SeatInfo} seat */
function openRename(client, seat) {
  const draft = { name: seat.name, pawn: seat.pawn };
  openFollowing(client, seat.pawn, ({ number, close }) =>
    playerForm(client, draft, { seat: number, label: t("table.save"), done: close }),
  );
}
