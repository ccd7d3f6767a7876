// What the table has to say during a game: in the bar, and above the game itself.
/** @import { SeatInfo } from "protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "./client.js" */
import { announce } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { notice } from "../lib/frame.js";
import { nameOf, namesOf } from "../lib/game_widgets.js";
import { load } from "../lib/loading.js";
import { t } from "../lib/text.js";

/** @typedef {{icon: string, text: string, action?: Child}} News */

/** The texts that were closed, for as long as they still apply. @type {Set<string>} */
const dismissed = new Set();

/** The values for a text about these seats. @param {SeatInfo[]} seats */
const about = (seats) => ({ names: namesOf(seats), count: seats.length });

/** @param {string} icon @param {string} label @param {() => unknown} onclick */
const actionButton = (icon, label, onclick) => button({ icon, label, kind: "go", onclick });

/** The most pressing thing to be said. The others wait their turn.
 * @param {TableClient} client @param {Child} seatNotice About a seat that is asked for, or was taken. */
export function barNotice(client, seatNotice) {
  if (client.trouble) return notice("signal_slow", client.explanation.line);
  const news = client.isAtDoor ? [] : currentNews(client);
  for (const text of dismissed) {
    if (!news.some((each) => each.text === text)) dismissed.delete(text);
  }
  if (seatNotice) return seatNotice;
  const first = news.find((each) => !dismissed.has(each.text));
  if (!first) return null;
  const dismiss = () => {
    dismissed.add(first.text);
    client.refresh();
  };
  const close = iconButton("close", t("table.close"), dismiss, { kind: "quiet" });
  return notice(first.icon, first.text, first.action, close);
}

/** The most pressing first. @param {TableClient} client */
function currentNews(client) {
  const { table, isHost } = client;
  const isOwn = (/** @type {SeatInfo} */ seat) => seat.device === client.device;
  /** @type {News[]} */
  const news = [];

  const missed = client.heldSeats.filter((seat) => seat.missed);
  if (isHost && missed.length) {
    const action = actionButton("shuffle", t("table.redeal"), () => client.ask("redeal"));
    news.push({ icon: "away", text: t("table.missed", about(missed)), action });
  } else if (missed.some(isOwn)) {
    news.push({ icon: "away", text: t("table.you_missed") });
  }

  const stalling = client.stallingSeats.map((number) => table.seats[number]);
  if (stalling.length) {
    const action = actionButton("bot", t("table.call_bot"), () => callStandIns(client));
    news.push({ icon: "wait", text: t("table.stalled", about(stalling)), action });
  }

  if (client.tooLong) news.push({ icon: "clock", text: t("table.too_long") });

  const slow = table.seats.filter((seat) => seat.signal === "slow" && (isHost || isOwn(seat)));
  if (slow.length && client.game?.needsQuickSignal?.(table.settings)) {
    news.push({ icon: "signal_slow", text: t("table.too_slow", about(slow)) });
  }

  const weakened = table.seats.filter((seat) => seat.weakened);
  if (weakened.length && client.kind === "person" && table.phase === "playing") {
    news.push({ icon: "warning", text: t("table.weakened", about(weakened)) });
  }
  return news;
}

/** @param {TableClient} client */
export function callStandIns(client) {
  for (const seat of client.stallingSeats) client.ask("stand_in", { seat, on: true });
}

/** Why this device is not playing just now. @param {TableClient} client */
export function gameNotice(client) {
  const { table } = client;
  if (table.phase !== "playing") return null;
  if (table.paused) return pausePanel(client);
  const withStandIns = client.ownSeats.filter((seat) => table.seats[seat].stand_in);
  if (withStandIns.length) return standInNotice(client, withStandIns);
  if (client.play?.unattended) return notice("wait", t("table.unattended"), seatButton(client));
  if (client.kind === "screen" || client.isPlaying) return null;
  if (client.isSeated) return notice("eye", t("table.next_game"));
  let text = t("table.watching");
  if (client.closedBecause) {
    const reason = t(`table.arrive.${client.closedBecause}`);
    text = `${text} ${reason}.`;
  }
  return notice("eye", text, seatButton(client));
}

/** @param {TableClient} client @param {number[]} numbers Of this device's seats that a bot plays. */
function standInNotice(client, numbers) {
  const comeBack = () => {
    for (const seat of numbers) client.ask("stand_in", { seat, on: false });
  };
  const seats = numbers.map((number) => client.table.seats[number]);
  const text = client.play?.unattended ? t("table.unattended") : t("table.standing_in", about(seats));
  return notice("bot", text, actionButton("person", t("table.back"), comeBack));
}

/** The button's props, if this device can take or ask for one more seat. @param {TableClient} client */
export function seatOffer(client) {
  const { closedBecause, isSeated } = client;
  const mayAsk = client.claimableSeats.some((seat) => !isSeated || seat.signal === "away");
  const isClosed = closedBecause && !client.needsNextTable;
  if (client.kind !== "person" || (isClosed && !mayAsk)) return null;
  const takeLabel = isSeated ? t("table.add_player") : t("table.take_seat");
  return {
    icon: isSeated ? "tablet" : "person",
    label: isClosed ? t("table.ask_seat") : takeLabel,
    async onclick() {
      const { openNewPlayer } = await load(import("../lobby/joining.js"));
      openNewPlayer(client);
    },
  };
}

/** For someone who has no seat. @param {TableClient} client */
export function seatButton(client) {
  const offer = !client.isSeated && seatOffer(client);
  return offer && button({ ...offer, kind: "primary" });
}

/** @param {TableClient} client */
function pausePanel(client) {
  const appeared = (/** @type {HTMLElement} */ panel) => {
    announce(t("table.paused"));
    panel.querySelector("button")?.focus();
  };
  const resume = () => client.ask("pause", { on: false });
  const nextStep = client.isHost
    ? button({ icon: "play", label: t("table.resume"), kind: "go", big: true, onclick: resume })
    : h("p", {}, waitingForHost(client));
  const picture = art("props/hen_sitting", { class: "message-art" });
  return h(
    "div",
    { key: "paused", class: "paused", ref: appeared },
    h("div", { class: "message panel stack" }, picture, h("h2", {}, t("table.paused")), nextStep),
  );
}

/** @param {TableClient} client */
export function waitingForHost({ hostSeat }) {
  return hostSeat ? t("table.waiting_for", { name: nameOf(hostSeat) }) : t("table.waiting_for_host");
}
