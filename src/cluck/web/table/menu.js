// The table's menu, with the host's controls.
/** @import { DeviceInfo } from "protocol" */
/** @import { TableClient } from "./client.js" */

import { deleteTable } from "../dialogs/deleting.js";
import { preferences } from "../dialogs/preferences.js";
import { icon } from "../lib/art.js";
import { button, iconButton, toggle } from "../lib/controls.js";
import { closeDialogs, confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { homeButton } from "../lib/frame.js";
import { lacks } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { t } from "../lib/text.js";
import { hintsToggle, questionsToggle } from "../lobby/game_setup.js";
import { invitation, newLinkButton } from "../lobby/invitation.js";
import { seatTiles } from "../lobby/players.js";
import { becomeScreen, changeKind, handOver, leave } from "./leave_seat.js";
import { callStandIns, seatOffer } from "./notices.js";
import { deviceName } from "./seat_dialog.js";

export const styles = styleSheets(import.meta.url, "../lobby/panels.css", "./menu.css");

/** @param {TableClient} client */
export function openMenu(client) {
  openDialog(
    () => (client.table.lesson ? t("table.menu") : t("table.at", { code: client.code })),
    () => [
      h("div", { class: "tiles" }, client.table.lesson ? leaveButton(client) : actions(client)),
      !client.table.lesson && [people(client), client.isHost && hostControls(client)],
      h("h3", {}, t("table.preferences")),
      preferences(),
    ],
  );
}

/** A button's handler that closes the menu first. @param {() => unknown} action */
const closingMenu = (action) => () => {
  closeDialogs();
  action();
};

/** @param {TableClient} client */
function actions(client) {
  const isPlaying = client.table.phase === "playing";
  const callBot = closingMenu(() => callStandIns(client));
  const sit = seatOffer(client);
  return [
    client.isHost && isPlaying && gameButtons(client),
    client.stallingSeats.length > 0 && button({ icon: "bot", label: t("table.call_bot"), onclick: callBot }),
    button({ icon: "qr", label: t("table.invite"), onclick: () => openInvitation(client) }),
    sit && button(sit),
    changeKindButton(client),
    homeButton(),
    leaveButton(client),
  ];
}

/** What the host can do to a game under way. @param {TableClient} client */
function gameButtons(client) {
  const { paused } = client.table;
  const togglePause = closingMenu(() => client.ask("pause", { on: !paused }));
  const redeal = closingMenu(() => client.ask("redeal"));
  const stop = { icon: "close", label: t("table.stop"), onclick: closingMenu(() => client.ask("stop")) };
  const confirmStop = () => confirmThen(t(client.play?.won ? "table.stop_won" : "table.stop_sure"), stop);
  return [
    button({
      icon: paused ? "play" : "pause",
      label: t(paused ? "table.resume" : "table.pause"),
      kind: "primary",
      onclick: togglePause,
    }),
    client.play?.can_redeal && button({ icon: "shuffle", label: t("table.redeal"), onclick: redeal }),
    button({ ...stop, onclick: confirmStop }),
  ];
}

/** @param {TableClient} client */
function openInvitation(client) {
  openDialog(
    () => t("table.invite"),
    () => [invitation(client), newLinkButton(client)],
  );
}

/** @param {TableClient} client */
function changeKindButton(client) {
  if (client.kind === "screen") {
    return button({
      icon: "person",
      label: t("table.be_player"),
      onclick: () => changeKind(client, "person"),
    });
  }
  const isNeededInGame = client.table.phase === "playing" && client.isSeated;
  if (lacks("devices") || isNeededInGame) return null;
  return button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(client) });
}

/** @param {TableClient} client */
function leaveButton(client) {
  return button({ key: "leave", icon: "leave", label: t("table.leave"), onclick: () => leave(client) });
}

/** Who is here, with a seat or without. @param {TableClient} client */
function people(client) {
  const { table, heldSeats } = client;
  const hasSeat = (/** @type {DeviceInfo} */ device) => table.seats.some((seat) => seat.device === device.id);
  const onlookers = table.devices.filter((device) => device.id !== client.device && !hasSeat(device));
  return [
    heldSeats.length > 0 && [h("h3", {}, t("table.players")), seatTiles(client, heldSeats)],
    onlookers.map((device) => onlookerRow(client, device)),
  ];
}

/** @param {TableClient} client @param {DeviceInfo} device */
function onlookerRow(client, device) {
  const name = deviceName(client, device);
  const kindIcon = device.kind === "screen" ? "tv" : "eye";
  const nobodySits = client.heldSeats.every((seat) => seat.bot);
  const canBeHost = device.kind === "person" && !device.waiting && (device.opener || nobodySits);
  return h(
    "div",
    { key: device.id, class: "row", role: "group", "aria-label": name },
    icon(device.waiting ? "lock" : kindIcon),
    h("b", { class: "grow" }, name),
    client.isHost && [
      canBeHost && iconButton("crown", t("table.hand_over"), () => handOver(client, device.id, name)),
      iconButton("trash", t("table.remove"), () => client.ask("dismiss", { device: device.id })),
    ],
  );
}

/** @param {TableClient} client */
function hostControls(client) {
  return [
    !lacks("devices") && lockToggle(client),
    hintsToggle(client),
    questionsToggle(client),
    button({ icon: "trash", label: t("history.delete_table"), onclick: () => deleteTable(client.code) }),
  ];
}

/** @param {TableClient} client */
function lockToggle(client) {
  const { locked } = client.table;
  return toggle({
    icon: locked ? "lock" : "unlock",
    label: t("table.lock"),
    note: t("table.lock_note"),
    checked: locked,
    onchange: (on) => client.ask("lock", { on }),
  });
}
