// Choosing a name and a pawn, and what a newcomer sees.
/** @import { TableClient } from "./table_client.js" */

import { games, go, offer } from "../lib/api.js";
import { art } from "../lib/art.js";
import { button, choice, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { recall, remember } from "../lib/storage.js";
import { refusal, t } from "../lib/text.js";

export const styles = ["shell/pregame.css"];

/** @typedef {{name: string, pawn: import("../lib/wire.js").Player["pawn"], problem?: string | null}} Draft */

/** @type {WeakMap<TableClient, Draft>} */
const drafts = new WeakMap();

/** @param {TableClient} client */
export const isFull = ({ table, taken }) =>
  taken.length >= (table.lesson ? 1 : offer.games[table.game].players[1]) ||
  table.seats.length >= offer.pawns.length;

/** With no name a player goes by their pawn, so a child who cannot type needs one tap.
 * @param {TableClient} client @param {Draft} draft
 * @param {{seat?: number, label: string, done?: () => void}} purpose With no `seat`, it takes a new one. */
export function playerForm(client, draft, { seat, label, done }) {
  const used = client.table.seats.filter((_, number) => number !== seat).map((each) => each.pawn);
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
  const { table } = client;
  const draft = drafts.get(client) ?? client.lastPlayer;
  drafts.set(client, draft);
  const closed = table.locked && !client.isHost ? "locked" : isFull(client) ? "full" : "";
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
      state !== "open" && h("p", {}, t(closed ? "table.arrive.watch" : "table.arrive.next")),
      !closed && playerForm(client, draft, { label: t(state === "late" ? "table.sit_next" : "table.sit") }),
      h(
        "div",
        { class: "pair" },
        button({
          icon: "eye",
          label: t("table.watch"),
          kind: closed ? "primary" : undefined,
          onclick: watch,
        }),
        button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(client) }),
      ),
      claims(client, watch),
    ),
  );
}

/** @param {TableClient} client */
export function openNewPlayer(client) {
  const draft = /** @type {Draft} */ ({ name: "" });
  const label = () => t(client.table.phase === "playing" ? "table.sit_next" : "table.sit");
  openDialog(
    () => t(client.mine.length ? "table.add_player" : "table.take_seat"),
    (done) => [
      !isFull(client)
        ? playerForm(client, draft, { label: label(), done })
        : h("p", {}, t("table.arrive.full")),
      claims(client, done),
    ],
  );
}

/** For a player whose own phone has died. @param {TableClient} client @param {() => void} then */
function claims(client, then) {
  const away = client.table.seats.flatMap((seat, number) =>
    seat.signal === "away" ? [{ seat, number }] : [],
  );
  /** @param {number} seat */
  const claim = async (seat) =>
    (await (client.isHost
      ? client.ask("give_seat", { seat, device: client.device })
      : client.ask("claim", { seat }))) || then();
  return (
    away.length > 0 && [
      h("h2", { class: "minor" }, t("table.claim")),
      h(
        "div",
        { class: "pair" },
        away.map(({ seat, number }) =>
          button({ picture: `pawns/${seat.pawn}`, label: nameOf(seat), onclick: () => claim(number) }),
        ),
      ),
    ]
  );
}

/** A screen's token is kept apart, so that one in a second tab never unseats the first. @param {TableClient} client */
export async function becomeScreen(client) {
  const { code, table } = client;
  const heir = table.seats.find(
    (seat) => seat.device !== client.device && !seat.bot && seat.signal !== "away",
  );
  if (client.isHost && heir?.device != null) await client.ask("hand_over", { device: heir.device });
  remember(`screen.${code}`, recall(`person.${code}`, ""));
  remember(`person.${code}`, null);
  go(`t/${code}?screen`);
}
