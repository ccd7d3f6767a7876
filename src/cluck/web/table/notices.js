// What the table has to say during a game.
/** @import { SeatInfo } from "protocol" */
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "./client.js" */
import { announce } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { notice } from "../lib/frame.js";
import { nameOf } from "../lib/game_widgets.js";
import { load } from "../lib/loading.js";
import { list, refusal, t } from "../lib/text.js";

/** @type {Set<string>} */
const dismissed = new Set();

/** @param {SeatInfo[]} seats */
const named = (seats) => ({ names: list(seats.map(nameOf)), count: seats.length });

/** The most pressing thing to be said. The others wait their turn.
 * @param {TableClient} client @param {Child} aboutASeat */
export function passingNotice(client, aboutASeat) {
  if (client.trouble) return notice("signal_slow", refusal(client.trouble));
  const all = news(client);
  for (const text of dismissed) if (all.every((each) => each[1] !== text)) dismissed.delete(text);
  const [picture, text, action] = all.find((each) => !dismissed.has(each[1])) ?? [];
  const close = iconButton("close", t("table.close"), () => text && dismissed.add(text) && client.refresh(), {
    kind: "quiet",
  });
  return aboutASeat ?? (picture && text && notice(picture, text, action, close));
}

/** @param {string} icon @param {string} key @param {() => unknown} onclick */
const action = (icon, key, onclick) => button({ icon, label: t(key), kind: "go", onclick });

/** Each as its icon, its text and what can be done about it.
 * @param {TableClient} client @returns {[string, string, Child?][]} */
function news(client) {
  const { table, isHost } = client;
  if (client.waiting) return [];
  const own = (/** @type {SeatInfo} */ seat) => seat.device === client.device;
  const missed = client.taken.filter((seat) => seat.missed);
  const slow = table.seats.filter((seat) => seat.signal === "slow" && (isHost || own(seat)));
  const weakened =
    client.kind === "person" && table.phase === "playing" ? table.seats.filter((seat) => seat.weakened) : [];
  const stalling = client.stalling.map((seat) => table.seats[seat]);
  const redeal = action("shuffle", "table.redeal", () => client.ask("redeal"));
  const callBot = action("bot", "table.call_bot", () => callStandIns(client));
  return /** @type {[string, string, Child?][]} */ (
    [
      isHost && missed.length && ["away", t("table.missed", named(missed)), redeal],
      !isHost && missed.some(own) && ["away", t("table.you_missed")],
      stalling.length && ["wait", t("table.stalled", named(stalling)), callBot],
      client.tooLong && ["clock", t("table.too_long")],
      slow.length &&
        client.game?.needsQuickSignal?.(table.settings) && ["signal_slow", t("table.too_slow", named(slow))],
      weakened.length && ["warning", t("table.weakened", named(weakened))],
    ].filter(Boolean)
  );
}

/** @param {TableClient} client */
export function callStandIns(client) {
  for (const seat of client.stalling) client.ask("stand_in", { seat, on: true });
}

/** Why this device is not playing just now. @param {TableClient} client */
export function standingNotice(client) {
  const { table, mine } = client;
  if (table.phase !== "playing") return null;
  if (table.paused) return paused(client);
  const covered = mine.filter((seat) => table.seats[seat].stand_in);
  const unattended = client.play?.unattended && t("table.unattended");
  if (covered.length) {
    const back = () => covered.map((seat) => client.ask("stand_in", { seat, on: false }));
    const text = unattended || t("table.standing_in", named(covered.map((seat) => table.seats[seat])));
    return notice("bot", text, action("person", "table.back", back));
  }
  if (unattended) return notice("wait", unattended, seatButton(client));
  if (client.kind === "screen" || mine.some((seat) => table.seats[seat].playing)) return null;
  if (mine.length) return notice("eye", t("table.next_game"));
  const closed = client.closed && `${t(`table.arrive.${client.closed}`)}.`;
  return notice("eye", `${t("table.watching")} ${closed}`.trim(), seatButton(client));
}

/** What a device can do to have one more seat, if anything. @param {TableClient} client */
export function seatOffer(client) {
  const { closed, claimable, mine } = client;
  const asking = claimable.some((seat) => !mine.length || seat.signal === "away");
  if (client.kind !== "person" || (closed && !asking)) return null;
  return {
    icon: mine.length ? "tablet" : "person",
    label: t(closed ? "table.ask_seat" : mine.length ? "table.add_player" : "table.take_seat"),
    onclick: async () => (await load(import("../lobby/joining.js"))).openNewPlayer(client),
  };
}

/** For someone who has no seat. @param {TableClient} client */
export function seatButton(client) {
  const offer = !client.mine.length && seatOffer(client);
  return offer && button({ ...offer, kind: "primary" });
}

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
