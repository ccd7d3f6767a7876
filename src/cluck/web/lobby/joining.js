// Choosing a name and a pawn, and what a newcomer sees.
/** @import { TableClient } from "../table/client.js" */

import { art } from "../lib/art.js";
import { button, choice, field } from "../lib/controls.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { games, lacks, offer } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { remember } from "../lib/storage.js";
import { refusal, t } from "../lib/text.js";
import { becomeScreen, giveSeat } from "../table/leave_seat.js";

export const styles = styleSheets(import.meta.url, "./pregame.css");

/** @typedef {{name: string, pawn: import("../lib/protocol.js").Player["pawn"], problem?: string | null}} Draft */

/** @type {WeakMap<TableClient, Draft>} */
const drafts = new WeakMap();

/** With no name a player goes by their pawn, so a child who cannot type needs one tap.
 * @param {TableClient} client @param {Draft} draft
 * @param {{seat?: number, label: string, done?: () => void}} purpose With no `seat`, it takes a new one. */
export function playerForm(client, draft, { seat, label, done }) {
  const used = client.taken
    .filter((each) => each !== client.table.seats[seat ?? -1])
    .map((each) => each.pawn);
  // Someone else may take a pawn while this form is open.
  if (used.includes(draft.pawn) || !draft.pawn) draft.pawn = client.lastPlayer.pawn ?? offer.pawns[0];
  /** @param {Partial<Draft>} changes */
  const change = (changes) => Object.assign(draft, changes) && client.refresh();
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    const { name, pawn } = draft;
    const { send } = client.connection;
    const own = seat === undefined ? !client.mine.length : seat === client.mine[0];
    form.ariaBusy = "true";
    const problem = await (seat === undefined
      ? send("sit", { name, pawn })
      : send("rename", { seat, name, pawn }));
    form.ariaBusy = null;
    if (problem && problem !== "repeated") return change({ problem });
    if (own) {
      remember("name", name);
      remember("pawn", pawn);
    }
    done?.();
  };
  const options = offer.pawns.map((value) => ({
    value,
    label: t(`pawn.${value}`),
    picture: `pawns/${value}`,
    disabled: used.includes(value),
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

/** @param {TableClient} client */
export function joining(client) {
  const { table, waiting } = client;
  const closed = waiting ? "locked" : client.closed;
  const draft = drafts.get(client) ?? client.lastPlayer;
  drafts.set(client, draft);
  const state = closed || (table.phase === "playing" ? "late" : "open");
  const watch = () => {
    client.watching = true;
    client.refresh();
  };
  return h(
    "main",
    { key: "join", class: "backdrop" },
    h(
      "div",
      { class: "joining panel stack" },
      h(
        "div",
        { class: "joining-top" },
        art(`props/game_${games[table.game].partOf ?? table.game}`),
        h(
          "div",
          {},
          h("small", {}, t("table.at", { code: table.code })),
          h("h1", {}, t(`table.arrive.${state}`)),
        ),
      ),
      closed === "locked" && h("p", {}, askToUnlock(client)),
      waiting && h("p", {}, t("table.arrive.door")),
      !waiting && state !== "open" && h("p", {}, t(closed ? "table.arrive.watch" : "table.arrive.next")),
      !closed && playerForm(client, draft, { label: t(state === "late" ? "table.sit_next" : "table.sit") }),
      !waiting &&
        h(
          "div",
          { class: "pair" },
          button({
            icon: "eye",
            label: t("table.watch"),
            kind: closed ? "primary" : undefined,
            onclick: watch,
          }),
          !lacks("devices") &&
            button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(client) }),
        ),
      claims(client),
    ),
  );
}

/** @param {TableClient} client */
const askToUnlock = ({ hostSeat }) =>
  hostSeat ? t("table.arrive.ask", { name: nameOf(hostSeat) }) : t("table.arrive.ask_host");

/** @param {TableClient} client */
export function openNewPlayer(client) {
  const draft = /** @type {Draft} */ ({ name: "" });
  const label = () => t(client.table.phase === "playing" ? "table.sit_next" : "table.sit");
  const open = () => (client.mine.length ? "table.add_player" : "table.take_seat");
  openDialog(
    () => t(client.closed ? `table.arrive.${client.closed}` : open()),
    (done) => [
      client.closed === "locked" && h("p", {}, askToUnlock(client)),
      !client.closed && playerForm(client, draft, { label: label(), done }),
      claims(client, closeDialogs),
    ],
  );
}

/** For a player whose own phone has died, or who moves to another. It stays folded while that is unlikely.
 * @param {TableClient} client @param {() => void} [then] */
function claims(client, then) {
  const { claimable, table } = client;
  /** @param {import("protocol").SeatInfo} wanted */
  const claim = async (wanted) => {
    if (client.isHost && wanted.signal === "away") return giveSeat(client, wanted, client.device, then);
    const refused = await client.ask("claim", { seat: table.seats.indexOf(wanted) });
    if (!refused) then?.();
  };
  const open = Boolean(client.closed) || claimable.some((seat) => seat.signal === "away");
  return (
    claimable.length > 0 &&
    h(
      "details",
      { class: "claims", open },
      h("summary", {}, t("table.claim")),
      h(
        "div",
        { class: "pair" },
        claimable.map((seat) =>
          button({
            key: seat.pawn,
            picture: `pawns/${seat.pawn}`,
            label: nameOf(seat),
            onclick: () => claim(seat),
          }),
        ),
      ),
    )
  );
}
