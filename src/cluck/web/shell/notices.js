// What the table has to say during a game.
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "./table_client.js" */
import { announce } from "../lib/announce.js";
import { art, icon } from "../lib/art.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { load } from "../lib/loading.js";
import { list, refusal, t } from "../lib/text.js";

/** @type {Set<string>} */
const dismissed = new Set();

/** @param {string} picture @param {string} text @param {Child[]} buttons */
const notice = (picture, text, ...buttons) =>
  h(
    "div",
    {
      key: text,
      class: ["notice", buttons.filter(Boolean).length > 1 && "crowded"],
      ref: () => announce(text),
    },
    icon(picture),
    h("p", { class: "grow" }, text),
    buttons,
  );

/** These float, so that the game never moves under a hand that is about to press. @param {TableClient} client */
export function passingNotices(client) {
  const { table, isHost } = client;
  if (client.trouble) return notice("signal_slow", refusal(client.trouble));
  const notices = /** @type {[string, string, Child?][]} */ ([]);
  const missed = table.seats.filter((seat) => seat.missed);
  if (missed.length && isHost) {
    const redeal = button({
      icon: "shuffle",
      label: t("table.redeal"),
      kind: "primary",
      onclick: () => client.ask("redeal"),
    });
    notices.push([
      "away",
      t("table.missed", { names: list(missed.map(nameOf)), count: missed.length }),
      redeal,
    ]);
  } else if (missed.some((seat) => seat.device === client.device))
    notices.push(["away", t("table.you_missed")]);
  for (const { id, claim } of table.devices) {
    const seat = claim !== null && table.seats[claim];
    if (seat && isHost) {
      const give = button({
        icon: "check",
        label: t("table.give"),
        kind: "go",
        onclick: () => client.ask("give_seat", { seat: claim, device: id }),
      });
      notices.push(["phone", t("table.claimed", { name: nameOf(seat) }), give]);
    } else if (seat && id === client.device)
      notices.push(["wait", t("table.claiming", { name: nameOf(seat) })]);
  }
  const slow = table.seats.filter(
    (seat) => seat.signal === "slow" && (isHost || seat.device === client.device),
  );
  if (slow.length && client.game?.needsQuickSignal?.(table.settings)) {
    notices.push(["signal_slow", t("table.too_slow", { names: list(slow.map(nameOf)) })]);
  }
  for (const text of dismissed) if (notices.every((each) => each[1] !== text)) dismissed.delete(text);
  return notices.map(([picture, text, action]) => {
    const onclick = () => dismissed.add(text) && client.refresh();
    return (
      !dismissed.has(text) &&
      notice(picture, text, action, iconButton("close", t("table.close"), onclick, { kind: "quiet" }))
    );
  });
}

/** Why this device is not playing just now. @param {TableClient} client */
export function standingNotice(client) {
  const { table, mine } = client;
  if (table.phase !== "playing") return null;
  if (table.paused) return paused(client);
  const covered = mine.filter((seat) => table.seats[seat].stand_in);
  if (covered.length) {
    const onclick = () => covered.map((seat) => client.ask("stand_in", { seat, on: false }));
    const names = list(covered.map((seat) => nameOf(table.seats[seat])));
    return notice(
      "bot",
      t("table.standing_in", { names }),
      button({ icon: "person", label: t("table.back"), kind: "go", onclick }),
    );
  }
  if (client.kind === "screen" || mine.some((seat) => table.seats[seat].playing)) return null;
  if (mine.length) return notice("eye", t("table.next_game"));
  return notice("eye", t("table.watching"), seatButton(client));
}

/** @param {TableClient} client */
export const seatButton = (client) =>
  button({
    icon: "person",
    label: t("table.take_seat"),
    kind: "primary",
    onclick: async () => (await load(import("./joining.js"))).openNewPlayer(client),
  });

/** @param {TableClient} client */
function paused(client) {
  const ref = (/** @type {HTMLElement} */ panel) => {
    announce(t("table.paused"));
    panel.querySelector("button")?.focus();
  };
  const resume = () => client.ask("pause", { on: false });
  return h(
    "div",
    { key: "paused", class: "paused", ref },
    h(
      "div",
      { class: "message panel stack" },
      art("props/hen_sitting", { class: "message-art" }),
      h("h2", {}, t("table.paused")),
      client.isHost
        ? button({ icon: "play", label: t("table.resume"), kind: "go", big: true, onclick: resume })
        : h("p", {}, waitingForHost(client)),
    ),
  );
}

/** @param {TableClient} client */
export const waitingForHost = ({ hostSeat }) =>
  hostSeat ? t("table.waiting_for", { name: nameOf(hostSeat) }) : t("table.waiting_for_host");
