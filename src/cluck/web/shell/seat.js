// What can be done with one seat, by its player or by the host.
/** @import { DeviceInfo, SeatInfo } from "../kit/wire.js" */
/** @import { Visit } from "./visit.js" */
import { icon } from "../kit/art.js";
import { button, stepper, toggle } from "../kit/controls.js";
import { confirmThen, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { marksOf, nameOf, pawn } from "../kit/pieces.js";
import { list, t } from "../kit/text.js";
import { botButtons } from "./home.js";
import { playerForm } from "./joining.js";

/** A device goes by its players. @param {Visit} visit @param {DeviceInfo} device */
export function deviceName({ table, device: own }, { id, kind }) {
  if (id === own) return t("table.this_device");
  const names = table.seats.filter((seat) => seat.device === id).map(nameOf);
  return names.length
    ? list(names)
    : t(kind === "screen" ? "table.a_screen" : "table.a_watcher", { number: id });
}

/** Seats are renumbered when someone leaves, so a dialog follows the pawn, and closes when that has gone.
 * @param {Visit} visit @param {string} followed
 * @param {(seat: SeatInfo, number: number, close: () => void) => import("../kit/dom.js").Child} body */
function follow(visit, followed, body) {
  const find = () => visit.table.seats.findIndex((seat) => seat.pawn === followed);
  if (find() < 0) return;
  const title = nameOf(visit.table.seats[find()]);
  openDialog(
    () => title,
    (close) => (find() < 0 ? void close() : body(visit.table.seats[find()], find(), close)),
  );
}

/** @param {Visit} visit @param {string} followed */
export function openSeat(visit, followed) {
  follow(visit, followed, (seat, number, close) => {
    const { table, isHost } = visit;
    const person = seat.device !== null && !seat.bot;
    const inPlay = table.phase === "playing" && seat.playing;
    const mine = seat.device === visit.device;
    /** @type {(type: string, fields: object) => () => void} */
    const asks = (type, fields) => () => [close(), visit.ask(type, fields)];
    // The seat's number is looked up late, since a question can stay open while others leave.
    const stand = () =>
      asks("stand", { seat: visit.table.seats.findIndex((each) => each.pawn === followed) })();
    const remove = { icon: "trash", label: t(mine ? "table.stand" : "table.remove"), onclick: stand };
    const sure = () => confirmThen(t("table.remove_sure", { name: nameOf(seat) }), remove);
    const takers = table.devices.filter((device) => device.kind === "person" && device.id !== seat.device);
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
          botButtons(table.game, (bot) => asks("change_bot", { seat: number, bot })(), seat.bot),
        ],
      isHost && person && table.game === "chicken" && help(visit, seat, number),
      inPlay &&
        seat.device !== null &&
        toggle({
          icon: "bot",
          label: t("table.stand_in"),
          note: t("table.stand_in_note"),
          checked: seat.stand_in,
          onchange: (on) => visit.ask("stand_in", { seat: number, on }),
        }),
      h(
        "div",
        { class: "pair" },
        button({ icon: "edit", label: t("table.rename"), onclick: () => [close(), openRename(visit, seat)] }),
        isHost &&
          person &&
          !mine &&
          seat.signal !== "away" &&
          button({
            icon: "crown",
            label: t("table.hand_over"),
            onclick: asks("hand_over", { device: seat.device }),
          }),
        (seat.device !== null || seat.bot) &&
          button(inPlay || (person && !mine) ? { ...remove, onclick: sure } : remove),
      ),
      isHost &&
        takers.length > 0 && [
          h("h3", {}, t("table.give_to")),
          h(
            "div",
            { class: "pair" },
            takers.map((device) =>
              button({
                icon: "phone",
                label: deviceName(visit, device),
                onclick: asks("give_seat", { seat: number, device: device.id }),
              }),
            ),
          ),
        ],
    ];
  });
}

/** @param {Visit} visit @param {SeatInfo} seat @param {number} number */
function help(visit, { head_start_ms, yard }, number) {
  const grant = (/** @type {object} */ changes) =>
    visit.ask("help", { seat: number, head_start_ms, yard, ...changes });
  return [
    h("div", {}, h("h3", {}, t("table.help")), h("small", {}, t("table.help_note"))),
    stepper({
      icon: "head_start",
      label: t("table.head_start"),
      value: head_start_ms,
      min: 0,
      max: 1000,
      step: 200,
      shown: t("table.seconds", { seconds: head_start_ms / 1000 }),
      onchange: (head_start_ms) => grant({ head_start_ms }),
    }),
    toggle({
      icon: "yard",
      label: t("table.yard"),
      note: t("table.yard_note"),
      checked: yard,
      onchange: (yard) => grant({ yard }),
    }),
  ];
}

/** @param {Visit} visit @param {SeatInfo} seat */
function openRename(visit, { name, pawn }) {
  const draft = { name, pawn };
  follow(visit, pawn, (_, seat, done) => playerForm(visit, draft, { seat, label: t("table.save"), done }));
}
