// A seat that is asked for, or that was taken: what the asker, the judge and the owner are each shown.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */
import { button, iconButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { message, notice } from "../lib/frame.js";
import { nameOf } from "../lib/game_widgets.js";
import { list, t } from "../lib/text.js";
import { giveSeat } from "./leave_seat.js";

/** @typedef {{asker: number, seat: SeatInfo}} Request */

/** Those whose judge has a dialog open, or has closed it. @type {WeakMap<TableClient, string>} */
const putInDialog = new WeakMap();

/** @param {TableClient} client @returns {Request | undefined} */
function requestToJudge({ table, device }) {
  const asking = table.devices.find(({ judge }) => judge === device);
  if (!asking || asking.claim === null) return undefined;
  return { asker: asking.id, seat: table.seats[asking.claim] };
}

/** @param {Request} request */
const question = ({ seat }) => t("table.claimed", { name: nameOf(seat) });

/** @param {TableClient} client @param {Request} request @param {boolean} bare */
const answers = (client, { asker, seat }, bare) => [
  button({ icon: "check", label: t("table.give"), kind: "go", onclick: () => giveSeat(client, seat, asker) }),
  button({
    icon: "close",
    label: t("table.decline"),
    kind: "danger",
    bare,
    onclick: () => client.ask("decline", { device: asker }),
  }),
];

/** For the bar. @param {TableClient} client */
export function seatNotice(client) {
  const request = requestToJudge(client);
  if (request) return notice("phone", question(request), ...answers(client, request, true));
  if (client.lostSeats.length && client.mine.length)
    return notice("phone", whatWasLost(client), ...waysBack(client, true));
  return ownRequest(client);
}

/** For a judge who cannot see the table's bar: behind a dialog, or on another page. @param {TableClient} client */
export function askInDialog(client) {
  const request = requestToJudge(client);
  const key = keyOf(request);
  const isNew = key !== putInDialog.get(client);
  putInDialog.set(client, key);
  if (!request || !isNew) return;
  openDialog(
    () => question(request),
    (close) => {
      const current = requestToJudge(client);
      if (current && keyOf(current) === key)
        return h("div", { class: "pair" }, answers(client, current, false));
      close();
      return null;
    },
  );
}

/** A request that was in the bar is not asked again in each dialog that opens. @param {TableClient} client */
export function noteRequestSeen(client) {
  putInDialog.set(client, keyOf(requestToJudge(client)));
}

/** @param {Request} [request] */
const keyOf = (request) => (request ? `${request.asker} ${request.seat.pawn}` : "");

/** @param {TableClient} client */
function ownRequest(client) {
  const { claim = null, judge = null } = client.info ?? {};
  if (claim === null) return undefined;
  const { seats } = client.table;
  const name = nameOf(seats[claim]);
  const judgeSeat = seats.find((seat) => seat.device === judge);
  const cancel = iconButton("close", t("table.cancel"), () => client.ask("claim", { seat: null }));
  if (judge === null) return notice("wait", t("table.claiming_nobody", { name }), cancel);
  if (!judgeSeat) return notice("wait", t("table.claiming", { name }), cancel);
  const answerer = judge === seats[claim].device ? name : nameOf(judgeSeat);
  return notice("wait", t("table.claiming_player", { name: answerer }), cancel);
}

/** In place of a newcomer's form. @param {TableClient} client */
export const lostSeatPage = (client) =>
  message(
    `pawns/${client.table.seats[client.lostSeats[0]].pawn}`,
    t("table.lost.title"),
    h("p", {}, whatWasLost(client)),
    waysBack(client, false),
  );

/** @param {TableClient} client */
function whatWasLost({ lostSeats, table }) {
  const names = list(lostSeats.map((seat) => nameOf(table.seats[seat])));
  return t("table.lost.moved", { names, count: lostSeats.length });
}

/** @param {TableClient} client @param {boolean} bare */
function waysBack(client, bare) {
  const forEachSeat = (/** @type {"take_back" | "let_go"} */ command) => () => {
    for (const seat of client.lostSeats) client.ask(command, { seat });
  };
  return [
    button({
      icon: "again",
      label: t("table.lost.take_back"),
      kind: "go",
      onclick: forEachSeat("take_back"),
    }),
    button({ icon: "close", label: t("table.lost.let_go"), bare, onclick: forEachSeat("let_go") }),
  ];
}
