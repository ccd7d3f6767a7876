// The table's menu, with the host's controls.
/** @import { Visit } from "./visit.js" */
import { go } from "../kit/api.js";
import { icon } from "../kit/art.js";
import { button, toggle } from "../kit/controls.js";
import { closeDialogs, confirmThen, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";
import { invitation } from "./invitation.js";
import { becomeScreen, claims, isFull, playerForm } from "./joining.js";
import { hintsToggle, perch } from "./lobby.js";
import { preferences } from "./preferences.js";
import { deviceName } from "./seat.js";

export { styles } from "./foyer.js";
export { openSeat } from "./seat.js";

/** @param {Visit} visit */
export function openMenu(visit) {
  openDialog(
    () => (visit.table.lesson ? t("table.menu") : t("table.at", { code: visit.code })),
    () => [
      h("div", { class: "tiles" }, actions(visit)),
      !visit.table.lesson && company(visit),
      h("h3", {}, t("table.preferences")),
      preferences(),
    ],
  );
}

/** @param {Visit} visit */
export function openNewPlayer(visit) {
  const draft = { name: "", pawn: "" };
  const label = () => t(visit.table.phase === "playing" ? "table.sit_next" : "table.sit");
  openDialog(
    () => t(visit.mine.length ? "table.add_player" : "table.take_seat"),
    (done) => [
      !isFull(visit)
        ? playerForm(visit, draft, { label: label(), done })
        : h("p", {}, t("table.arrive.full")),
      claims(visit, done),
    ],
  );
}

/** @param {Visit} visit */
function actions(visit) {
  const { table, isHost, mine } = visit;
  /** @type {(type: string, fields?: object) => () => void} */
  const asks = (type, fields) => () => [closeDialogs(), visit.ask(type, fields)];
  const leave = {
    icon: "leave",
    label: t("table.leave"),
    onclick: () => (visit.online ? visit.ask("leave") : go("")),
  };
  if (table.lesson) return button(leave);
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
        table.game === "chicken" &&
          button({ icon: "shuffle", label: t("table.redeal"), onclick: asks("redeal") }),
        button({ ...stop, onclick: () => confirmThen(t("table.stop_sure"), stop) }),
      ],
    !isHost &&
      playing &&
      mine.length > 0 &&
      visit.hostSeat?.playing &&
      button({ icon: "bot", label: t("table.stand_in_for_host"), onclick: () => standInForHost(visit) }),
    button({
      icon: "qr",
      label: t("table.invite"),
      onclick: () =>
        openDialog(
          () => t("table.invite"),
          () => invitation(visit),
        ),
    }),
    visit.kind === "person" &&
      button({
        icon: "tablet",
        label: t(mine.length ? "table.add_player" : "table.take_seat"),
        onclick: () => openNewPlayer(visit),
      }),
    visit.kind === "person" &&
      !(playing && mine.length) &&
      button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(visit) }),
    button(
      playing && mine.length ? { ...leave, onclick: () => confirmThen(t("table.leave_sure"), leave) } : leave,
    ),
  ];
}

/** Only the table knows which of the host's seats it is waiting for. @param {Visit} visit */
async function standInForHost(visit) {
  closeDialogs();
  const { seats, host } = visit.table;
  for (const [seat, { device, playing }] of seats.entries()) {
    if (device === host && playing && !(await visit.ask("stand_in", { seat, on: true }))) return;
  }
}

/** Who is here, and who may come. @param {Visit} visit */
function company(visit) {
  const { table, isHost } = visit;
  const onlookers = table.devices.filter(
    ({ id }) => id !== visit.device && table.seats.every((seat) => seat.device !== id),
  );
  return [
    table.seats.length > 0 && [
      h("h3", {}, t("table.players")),
      h(
        "ul",
        { class: "plain perches" },
        table.seats.map((seat) => h("li", { key: seat.pawn }, perch(visit, seat))),
      ),
    ],
    onlookers.map((device) =>
      h(
        "div",
        { key: device.id, class: "row", role: "group", "aria-label": deviceName(visit, device) },
        icon(device.kind === "screen" ? "tv" : "eye"),
        h("b", { class: "grow" }, deviceName(visit, device)),
        isHost &&
          device.kind === "person" &&
          button({
            icon: "crown",
            label: t("table.hand_over"),
            bare: true,
            onclick: () => visit.ask("hand_over", { device: device.id }),
          }),
        isHost &&
          button({
            icon: "trash",
            label: t("table.remove"),
            bare: true,
            onclick: () => visit.ask("dismiss", { device: device.id }),
          }),
      ),
    ),
    isHost && [
      toggle({
        icon: table.locked ? "lock" : "unlock",
        label: t("table.lock"),
        note: t("table.lock_note"),
        checked: table.locked,
        onchange: (on) => visit.ask("lock", { on }),
      }),
      hintsToggle(visit),
    ],
  ];
}
