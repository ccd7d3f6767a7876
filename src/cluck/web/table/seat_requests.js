// A seat that is asked for, or that was taken: what the asker, the judge and the owner are each shown.
// The judge is the device that must say yes or no.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */
import { withdraw } from "../lib/announce.js";
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { message, notice } from "../lib/frame.js";
import { nameOf, namesOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { giveSeat } from "./leave_seat.js";

/** @typedef {{asker: number, askerSeat?: SeatInfo, seat: SeatInfo}} Request */

/** The request that this device was last shown as judge. @type {WeakMap<TableClient, Request | undefined>} */
const lastShown = new WeakMap();

/** @param {TableClient} client @returns {Request | undefined} */
function requestToJudge({ table, device }) {
  const asking = table.devices.find(({ judge }) => judge === device);
  if (!asking || asking.claim === null) return undefined;
  const askerSeat = table.seats.find((seat) => seat.device === asking.id);
  return { asker: asking.id, askerSeat, seat: table.seats[asking.claim] };
}

/** @param {Request} [one] @param {Request} [other] */
const isSameRequest = (one, other) => one?.asker === other?.asker && one?.seat.pawn === other?.seat.pawn;

/** @param {Request} request */
function question({ askerSeat, seat }) {
  const name = nameOf(seat);
  if (!askerSeat) return t("table.claimed", { name });
  return t("table.claimed_by", { asker: nameOf(askerSeat), name });
}

/** @param {TableClient} client @param {Request} request @param {{inBar: boolean}} place */
function answerButtons(client, { asker, seat }, { inBar }) {
  const give = () => giveSeat(client, seat, asker);
  const decline = () => client.ask("decline", { device: asker });
  return [
    button({ icon: "check", label: t("table.give"), kind: "go", onclick: give }),
    button({ icon: "close", label: t("table.decline"), kind: "danger", bare: inBar, onclick: decline }),
  ];
}

/** For the bar. @param {TableClient} client */
export function seatNotice(client) {
  const request = requestToJudge(client);
  if (request) return notice("phone", question(request), ...answerButtons(client, request, { inBar: true }));
  if (client.lostSeats.length && client.isSeated) {
    return notice("phone", whatWasLost(client), ...lostSeatButtons(client, { inBar: true }));
  }
  return ownRequestNotice(client);
}

/** Call this whenever the table has changed. A judge who cannot see the bar, behind a dialog or on another page,
 * is asked in a dialog, once for each request.
 * @param {TableClient} client @param {{barIsHidden: boolean}} page */
export function followRequest(client, { barIsHidden }) {
  const request = requestToJudge(client);
  const before = lastShown.get(client);
  if (isSameRequest(request, before)) return;
  lastShown.set(client, request);
  // Or a screen reader would still find a question that has been answered.
  if (before) withdraw(question(before));
  if (request && barIsHidden) askInDialog(client, request);
}

/** @param {TableClient} client @param {Request} request */
function askInDialog(client, request) {
  openDialog(
    () => question(request),
    (close) => {
      const current = requestToJudge(client);
      if (!current || !isSameRequest(current, request)) {
        close();
        return null;
      }
      const buttons = answerButtons(client, current, { inBar: false });
      return [pawn(current.seat, { class: "asked-pawn" }), h("div", { class: "pair" }, buttons)];
    },
  );
}

/** @param {TableClient} client */
function ownRequestNotice(client) {
  const { claim = null, judge = null } = client.deviceInfo ?? {};
  if (claim === null) return undefined;
  const cancel = iconButton("close", t("table.cancel"), () => client.ask("claim", { seat: null }));
  return notice("wait", whoMustAnswer(client.table.seats, claim, judge), cancel);
}

/** @param {SeatInfo[]} seats @param {number} claim The seat's number. @param {number | null} judge */
function whoMustAnswer(seats, claim, judge) {
  const wanted = seats[claim];
  if (judge === null) return t("table.claiming_nobody", { name: nameOf(wanted) });
  const judgeSeat = wanted.device === judge ? wanted : seats.find((seat) => seat.device === judge);
  if (!judgeSeat) return t("table.claiming", { name: nameOf(wanted) });
  return t("table.claiming_player", { name: nameOf(judgeSeat) });
}

/** In place of a newcomer's form. @param {TableClient} client */
export function lostSeatPage(client) {
  const seat = client.table.seats[client.lostSeats[0]];
  return message(
    `pawns/${seat.pawn}`,
    t("table.lost.title"),
    h("p", {}, whatWasLost(client)),
    lostSeatButtons(client, { inBar: false }),
  );
}

/** @param {TableClient} client */
function whatWasLost({ lostSeats, table }) {
  const seats = lostSeats.map((number) => table.seats[number]);
  return t("table.lost.moved", { names: namesOf(seats), count: seats.length });
}

/** @param {TableClient} client @param {{inBar: boolean}} place */
function lostSeatButtons(client, { inBar }) {
  const takeBack = () => {
    for (const seat of client.lostSeats) client.ask("take_back", { seat });
  };
  const letGo = () => {
    for (const seat of client.lostSeats) client.ask("let_go", { seat });
  };
  return [
    button({ icon: "again", label: t("table.lost.take_back"), kind: "go", onclick: takeBack }),
    button({ icon: "close", label: t("table.lost.let_go"), bare: inBar, onclick: letGo }),
  ];
}
