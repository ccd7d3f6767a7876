// What can be done with one seat, by its player or by the host.
/** @import { DeviceInfo, SeatInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */

import { botButtons } from "../home/home.js";
import { icon } from "../lib/art.js";
import { button, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { marksOf, nameOf, pawn } from "../lib/game_widgets.js";
import { list, t } from "../lib/text.js";
import { playerForm } from "../lobby/joining.js";
import { giveSeat, handOver, stand } from "./leave_seat.js";

/** A device goes by its players. @param {TableClient} client @param {DeviceInfo} device */
export function deviceName({ table, device: own }, { id, kind, waiting }) {
  if (id === own) return t("table.this_device");
  if (waiting) return t("table.at_the_door", { number: id });
  const names = table.seats.filter((seat) => seat.device === id).map(nameOf);
  return names.length
    ? list(names)
    : t(kind === "screen" ? "table.a_screen" : "table.a_watcher", { number: id });
}

/** Seats are renumbered when someone leaves, so a dialog follows the pawn, and closes when that has gone.
 * @param {TableClient} client @param {string} followed
 * @param {(seat: SeatInfo, number: number, close: () => void) => import("../lib/dom.js").Child} body */
function follow(client, followed, body) {
  const find = () =>
    client.table.seats.findIndex((seat) => seat.pawn === followed && client.taken.includes(seat));
  if (find() < 0) return;
  const title = nameOf(client.table.seats[find()]);
  openDialog(
    () => title,
    (close) => (find() < 0 ? void close() : body(client.table.seats[find()], find(), close)),
  );
}

/** @param {TableClient} client @param {string} followed */
export function openSeat(client, followed) {
  follow(client, followed, (seat, number, close) => {
    const { table, isHost } = client;
    // The crown, or the seat, may move while this is open.
    if (!isHost && seat.device !== client.device) return void close();
    const { device } = seat;
    const person = device !== null && !seat.bot;
    const inPlay = table.phase === "playing" && seat.playing;
    const mine = seat.device === client.device;
    const movable = mine || (isHost && (device === null || seat.signal === "away"));
    const takers = table.devices.filter(({ id, kind, claim }) => {
      const ownRequest = id === client.device && claim === number;
      return kind === "person" && id !== seat.device && !ownRequest;
    });
    return [
      h(
        "div",
        { class: "portrait" },
        pawn(seat),
        h(
          "ul",
          { class: "plain stack" },
          marksOf(seat).map(([picture, text]) => h("li", {}, icon(picture), text)),
        ),
      ),
      isHost &&
        table.phase === "lobby" &&
        seat.bot &&
        seat.device === null && [
          h("h3", {}, t("table.change_level")),
          botButtons(
            table.game,
            (bot) => [close(), client.ask("change_bot", { seat: number, bot })],
            seat.bot,
          ),
        ],
      isHost &&
        person &&
        client.game?.helpForm?.(seat, (help) => client.ask("help", { seat: number, ...help })),
      inPlay &&
        seat.device !== null &&
        toggle({
          icon: "bot",
          label: t("table.stand_in"),
          note: t("table.stand_in_note"),
          checked: seat.stand_in,
          onchange: (on) => client.ask("stand_in", { seat: number, on }),
        }),
      h(
        "div",
        { class: "pair" },
        button({
          icon: "edit",
          label: t("table.rename"),
          onclick: () => [close(), openRename(client, seat)],
        }),
        isHost &&
          person &&
          !mine &&
          seat.signal !== "away" &&
          button({
            icon: "crown",
            label: t("table.hand_over"),
            onclick: () => [close(), handOver(client, device, nameOf(seat))],
          }),
        button({
          icon: "trash",
          label: t(mine ? "table.stand" : "table.remove"),
          onclick: () => [close(), stand(client, seat)],
        }),
      ),
      movable &&
        takers.length > 0 && [
          h("h3", {}, t("table.give_to")),
          h(
            "div",
            { class: "pair" },
            takers.map((device) =>
              button({
                icon: "phone",
                label: deviceName(client, device),
                onclick: () => [close(), giveSeat(client, seat, device.id)],
              }),
            ),
          ),
        ],
    ];
  });
}

/** @param {TableClient} client @param {SeatInfo} seat */
function openRename(client, { name, pawn }) {
  const draft = { name, pawn };
  follow(client, pawn, (_, seat, done) => playerForm(client, draft, { seat, label: t("table.save"), done }));
}
