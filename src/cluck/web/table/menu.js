// The table's menu, with the host's controls.
/** @import { TableClient } from "./client.js" */

import { deleteTable } from "../dialogs/deleting.js";
import { preferences } from "../dialogs/preferences.js";
import { icon } from "../lib/art.js";
import { button, iconButton, toggle } from "../lib/controls.js";
import { closeDialogs, confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { homeButton } from "../lib/frame.js";
import { lacks } from "../lib/games.js";
import { t } from "../lib/text.js";
import { invitation } from "../lobby/invitation.js";
import { hintsToggle, questionsToggle, seatTile } from "../lobby/lobby.js";
import { becomeScreen, changeKind, handOver, leave } from "./leave_seat.js";
import { callStandIns, seatOffer } from "./notices.js";
import { deviceName } from "./seat_dialog.js";

export { styles } from "../lobby/lobby.js";

/** @param {TableClient} client */
export function openMenu(client) {
  openDialog(
    () => (client.table.lesson ? t("table.menu") : t("table.at", { code: client.code })),
    () => [
      h("div", { class: "tiles" }, actions(client)),
      !client.table.lesson && people(client),
      h("h3", {}, t("table.preferences")),
      preferences(),
    ],
  );
}

/** @param {TableClient} client */
function actions(client) {
  const { table, isHost, mine } = client;
  /** @type {import("../lib/protocol.js").SendOnClick} */
  const asks = (type, fields) => () => [closeDialogs(), client.ask(type, fields)];
  const leaving = button({
    key: "leave",
    icon: "leave",
    label: t("table.leave"),
    onclick: () => leave(client),
  });
  if (table.lesson) return leaving;
  const sit = seatOffer(client);
  const stop = { icon: "close", label: t("table.stop"), onclick: asks("stop") };
  const playing = table.phase === "playing";
  return [
    isHost &&
      playing && [
        button({
          icon: table.paused ? "play" : "pause",
          label: t(table.paused ? "table.resume" : "table.pause"),
          kind: "primary",
          onclick: asks("pause", { on: !table.paused }),
        }),
        client.play?.can_redeal &&
          button({ icon: "shuffle", label: t("table.redeal"), onclick: asks("redeal") }),
        button({
          ...stop,
          onclick: () => confirmThen(t(client.play?.won ? "table.stop_won" : "table.stop_sure"), stop),
        }),
      ],
    client.stalling.length > 0 &&
      button({
        icon: "bot",
        label: t("table.call_bot"),
        onclick: () => [closeDialogs(), callStandIns(client)],
      }),
    button({
      icon: "qr",
      label: t("table.invite"),
      onclick: () =>
        openDialog(
          () => t("table.invite"),
          () => invitation(client),
        ),
    }),
    sit && button(sit),
    client.kind === "person" &&
      !lacks("devices") &&
      !(playing && mine.length) &&
      button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(client) }),
    client.kind === "screen" &&
      button({ icon: "person", label: t("table.be_player"), onclick: () => changeKind(client, "person") }),
    homeButton(),
    leaving,
  ];
}

/** Who is here, and who may come. @param {TableClient} client */
function people(client) {
  const { table, isHost } = client;
  const onlookers = table.devices.filter(
    ({ id }) => id !== client.device && table.seats.every((seat) => seat.device !== id),
  );
  const nobodySits = client.taken.every((seat) => seat.bot);
  return [
    client.taken.length > 0 && [
      h("h3", {}, t("table.players")),
      h(
        "ul",
        { class: "plain seat-tiles" },
        client.taken.map((seat) => h("li", { key: seat.pawn, container: true }, seatTile(client, seat))),
      ),
    ],
    onlookers.map((device) =>
      h(
        "div",
        { key: device.id, class: "row", role: "group", "aria-label": deviceName(client, device) },
        icon(device.waiting ? "lock" : device.kind === "screen" ? "tv" : "eye"),
        h("b", { class: "grow" }, deviceName(client, device)),
        isHost &&
          device.kind === "person" &&
          !device.waiting &&
          (device.opener || nobodySits) &&
          iconButton("crown", t("table.hand_over"), () =>
            handOver(client, device.id, deviceName(client, device)),
          ),
        isHost && iconButton("trash", t("table.remove"), () => client.ask("dismiss", { device: device.id })),
      ),
    ),
    isHost && [
      !lacks("devices") &&
        toggle({
          icon: table.locked ? "lock" : "unlock",
          label: t("table.lock"),
          note: t("table.lock_note"),
          checked: table.locked,
          onchange: (on) => client.ask("lock", { on }),
        }),
      hintsToggle(client),
      questionsToggle(client),
      button({ icon: "trash", label: t("history.delete_table"), onclick: () => deleteTable(client.code) }),
    ],
  ];
}
