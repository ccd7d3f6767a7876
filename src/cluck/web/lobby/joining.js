// What a newcomer sees: the form for a name and a pawn, or why there is no seat, and the seats that can be asked for.
/** @import { SeatInfo } from "protocol" */
/** @import { TableClient } from "../table/client.js" */

import { art } from "../lib/art.js";
import { button, choice, field } from "../lib/controls.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { coverOf, lacks, offer } from "../lib/games.js";
import { load, styleSheets } from "../lib/loading.js";
import { tableAddress } from "../lib/navigation.js";
import { tokenOf, visitOf } from "../lib/own_games.js";
import { remember } from "../lib/storage.js";
import { refusal, t } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./panels.css");

/** What has been typed and picked so far, and why the table refused it.
 * @typedef {{name: string, pawn: import("../lib/protocol.js").Player["pawn"], problem?: string | null}} Draft */

/** @type {WeakMap<TableClient, Draft>} */
const drafts = new WeakMap();
/** Those for whom the seats that can be asked for have unfolded by themselves. @type {WeakSet<TableClient>} */
const unfolded = new WeakSet();

/** @param {TableClient} client */
export function joining(client) {
  const closedBecause = client.isAtDoor ? "locked" : client.closedBecause;
  const openState = client.table.phase === "playing" ? "late" : "open";
  const draft = drafts.get(client) ?? client.lastPlayer;
  drafts.set(client, draft);
  const panel = h(
    "div",
    { class: "joining panel stack" },
    heading(client, closedBecause || openState),
    closedBecause === "locked" && h("p", {}, askToUnlock(client)),
    wayBack(client) || [whatNext(client), newSeatForm(client, draft)],
    !client.isAtDoor && onlookerButtons(client),
    claims(client),
  );
  return h("main", { key: "join", class: "backdrop" }, panel);
}

/** A dialog for a watcher who takes a seat, or for one more player on this device. @param {TableClient} client */
export function openNewPlayer(client) {
  const draft = /** @type {Draft} */ ({ name: "" });
  const title = () => {
    if (client.closedBecause) return t(`table.arrive.${client.closedBecause}`);
    return t(client.isSeated ? "table.add_player" : "table.take_seat");
  };
  openDialog(title, (close) => [
    client.closedBecause === "locked" && h("p", {}, askToUnlock(client)),
    wayBack(client) || [client.needsNextTable && whatNext(client), newSeatForm(client, draft, close)],
    claims(client, closeDialogs),
  ]);
}

/** @param {TableClient} client @param {string} state */
function heading({ table }, state) {
  const code = h("small", {}, t("table.at", { code: table.code }));
  const title = h("h1", {}, t(`table.arrive.${state}`));
  return h("div", { class: "joining-top" }, art(coverOf(table.game)), h("div", {}, code, title));
}

/** @param {TableClient} client */
function whatNext(client) {
  if (client.isAtDoor) return h("p", {}, t("table.arrive.door"));
  if (client.needsNextTable) return h("p", {}, t("table.arrive.next_table"));
  if (client.closedBecause) return h("p", {}, t("table.arrive.watch"));
  if (client.table.phase === "playing") return h("p", {}, t("table.arrive.next"));
  return null;
}

/** The code of the next table at which this device has a seat already, if any. @param {TableClient} client */
function ownNextTable({ table }) {
  return table.next_tables?.find((code) => {
    const there = { kind: "person", code };
    return tokenOf(there) && visitOf(there).seated !== undefined;
  });
}

/** For one who has a seat at a next table, and has opened the first table's link again. @param {TableClient} client */
function wayBack(client) {
  const code = !client.isSeated && ownNextTable(client);
  if (!code) return null;
  const label = t("table.home.back", { code });
  return button({ icon: "again", label, kind: "go", big: true, href: tableAddress(code, "person") });
}

/** Nothing, if there is no seat to be had. @param {TableClient} client @param {Draft} draft @param {() => void} [done] */
function newSeatForm(client, draft, done) {
  if (client.needsNextTable) return playerForm(client, draft, { label: t("table.sit_next_table"), done });
  if (client.closedBecause) return null;
  const label = t(client.table.phase === "playing" ? "table.sit_next" : "table.sit");
  return playerForm(client, draft, { label, done });
}

/** @param {TableClient} client */
function askToUnlock({ hostSeat }) {
  return hostSeat ? t("table.arrive.ask", { name: nameOf(hostSeat) }) : t("table.arrive.ask_host");
}

/** @param {TableClient} client */
function onlookerButtons(client) {
  const watch = () => {
    client.watching = true;
    client.refresh();
  };
  const beScreen = async () => {
    const { becomeScreen } = await load(import("../table/leave_seat.js"));
    becomeScreen(client);
  };
  const kind = client.closedBecause && !client.needsNextTable ? "primary" : undefined;
  return h(
    "div",
    { class: "pair" },
    button({ icon: "eye", label: t("table.watch"), kind, onclick: watch }),
    !lacks("devices") && button({ icon: "tv", label: t("table.be_screen"), onclick: beScreen }),
  );
}

/** With no name a player goes by their pawn, so a child who cannot type needs one tap.
 * @param {TableClient} client @param {Draft} draft
 * @param {{seat?: number, label: string, done?: () => void}} purpose With no `seat`, it takes a new one. */
export function playerForm(client, draft, { seat, label, done }) {
  const otherSeats = client.heldSeats.filter((each) => each !== client.table.seats[seat ?? -1]);
  const usedPawns = client.needsNextTable ? [] : otherSeats.map((each) => each.pawn);
  // Someone else may take a pawn while this form is open.
  if (!draft.pawn || usedPawns.includes(draft.pawn)) draft.pawn = client.lastPlayer.pawn ?? offer.pawns[0];

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    Object.assign(draft, changes);
    client.refresh();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const problem = await sendPlayer(client, draft, seat);
    form.ariaBusy = null;
    // The last seat has just gone to somebody quicker. The form now says so, and offers the next table.
    if (problem === "table_full" && client.needsNextTable) return;
    if (problem) change({ problem });
    else done?.();
  }

  const options = offer.pawns.map((pawn) => ({
    value: pawn,
    label: t(`pawn.${pawn}`),
    picture: `pawns/${pawn}`,
    disabled: usedPawns.includes(pawn),
  }));
  return h(
    "form",
    { class: "stack", onsubmit },
    choice({
      name: "pawn",
      class: "pawns",
      label: t("table.pick_pawn"),
      options,
      value: draft.pawn,
      onchange: (pawn) => change({ pawn }),
    }),
    field(t("table.name"), {
      value: draft.name,
      placeholder: t(`pawn.${draft.pawn}`),
      autocomplete: "nickname",
      dir: "auto",
      enterkeyhint: "go",
      oninput: (/** @type {any} */ event) => change({ name: event.target.value, problem: null }),
    }),
    draft.problem && h("p", { class: "problem", role: "alert" }, refusal(draft.problem)),
    button({ icon: "check", label, kind: "go", big: true, type: "submit" }),
  );
}

/** Take a new seat, or rename this one. The device remembers its first player. Gives null, or the refusal's code.
 * @param {TableClient} client @param {Draft} draft @param {number} [seat] */
async function sendPlayer(client, { name, pawn }, seat) {
  const isFirstPlayer = seat === undefined ? !client.isSeated : seat === client.ownSeats[0];
  let refused;
  if (seat !== undefined) {
    refused = await client.connection.send("rename", { seat, name, pawn });
  } else if (client.needsNextTable) {
    const { sitAtNextTable } = await load(import("./next_table.js"));
    refused = await sitAtNextTable(client, { name, pawn });
  } else {
    refused = await client.connection.send("sit", { name, pawn });
  }
  if (refused && refused !== "repeated") return refused;
  if (isFirstPlayer) {
    remember("name", name);
    remember("pawn", pawn);
  }
  return null;
}

/** For a player whose own phone has died, or who moves to another. It stays folded while that is unlikely.
 * @param {TableClient} client @param {() => void} [then] */
function claims(client, then) {
  const { claimableSeats } = client;
  if (!claimableSeats.length) return null;
  // It never folds by itself: a player who is away for a moment must not take it from under a finger.
  const isOnlyWayIn = client.closedBecause && !client.needsNextTable;
  if (isOnlyWayIn || claimableSeats.some((seat) => seat.signal === "away")) unfolded.add(client);

  /** @param {SeatInfo} wanted */
  async function claim(wanted) {
    if (client.isHost && wanted.signal === "away") {
      const { giveSeat } = await load(import("../table/leave_seat.js"));
      return giveSeat(client, wanted, client.device, then);
    }
    const seat = client.table.seats.indexOf(wanted);
    const refused = await client.ask("claim", { seat });
    if (!refused) then?.();
  }

  const buttons = claimableSeats.map((seat) =>
    button({
      key: seat.pawn,
      picture: `pawns/${seat.pawn}`,
      label: nameOf(seat),
      onclick: () => claim(seat),
    }),
  );
  return h(
    "details",
    { class: "claims", open: unfolded.has(client) },
    h("summary", {}, t("table.claim")),
    h("div", { class: "pair" }, buttons),
  );
}
