// Choosing a name and a pawn, and what a newcomer sees.
/** @import { Visit } from "./visit.js" */
import { go, offer } from "../kit/api.js";
import { art } from "../kit/art.js";
import { button, choice, field } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { nameOf } from "../kit/pieces.js";
import { recall, remember } from "../kit/preferences.js";
import { refusal, t } from "../kit/text.js";
import { lastPlayer } from "./identity.js";
import { boxOf } from "./loading.js";

/** @typedef {{name: string, pawn: string, problem?: string | null}} Draft */

/** @type {WeakMap<Visit, Draft>} */
const drafts = new WeakMap();

/** @param {Visit} visit */
export const isFull = ({ table, taken }) =>
  taken.length >= (table.lesson ? 1 : offer.games[table.game].players[1]) ||
  table.seats.length >= offer.pawns.length;

/** With no name a player goes by their pawn, so a child who cannot type needs one tap.
 * @param {Visit} visit @param {Draft} draft
 * @param {{seat?: number, label: string, done?: () => void}} purpose With no `seat`, it takes a new one. */
export function playerForm(visit, draft, { seat, label, done }) {
  const used = visit.table.seats.filter((_, number) => number !== seat).map((each) => each.pawn);
  // Someone else may take a pawn while this form is open.
  if (used.includes(draft.pawn) || !draft.pawn) draft.pawn = lastPlayer(visit.table).pawn ?? offer.pawns[0];
  /** @param {Partial<Draft>} changes */
  const change = (changes) => Object.assign(draft, changes) && visit.refresh();
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    const { name, pawn } = draft;
    const own = seat === undefined ? !visit.mine.length : seat === visit.mine[0];
    form.ariaBusy = "true";
    const problem = await visit.line.send(seat === undefined ? "sit" : "rename", { seat, name, pawn });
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

/** @param {Visit} visit */
export function joining(visit) {
  const { table } = visit;
  const draft = drafts.get(visit) ?? lastPlayer(table);
  drafts.set(visit, draft);
  const closed = table.locked && !visit.isHost ? "locked" : isFull(visit) ? "full" : "";
  const state = closed || (table.phase === "playing" ? "late" : "open");
  const watch = () => {
    visit.watching = true;
    visit.refresh();
  };
  return h(
    "main",
    { key: "join", class: "scene" },
    h(
      "div",
      { class: "joining panel stack" },
      h(
        "div",
        { class: "joining-top" },
        art(`props/game_${boxOf(table.game)}`),
        h(
          "div",
          {},
          h("small", {}, t("table.at", { code: table.code })),
          h("h1", {}, t(`table.arrive.${state}`)),
        ),
      ),
      state !== "open" && h("p", {}, t(closed ? "table.arrive.watch" : "table.arrive.next")),
      !closed && playerForm(visit, draft, { label: t(state === "late" ? "table.sit_next" : "table.sit") }),
      h(
        "div",
        { class: "pair" },
        button({
          icon: "eye",
          label: t("table.watch"),
          kind: closed ? "primary" : undefined,
          onclick: watch,
        }),
        button({ icon: "tv", label: t("table.be_screen"), onclick: () => becomeScreen(visit) }),
      ),
      claims(visit, watch),
    ),
  );
}

/** For a player whose own phone has died. @param {Visit} visit @param {() => void} then */
export function claims(visit, then) {
  const away = visit.table.seats.flatMap((seat, number) =>
    seat.signal === "away" ? [{ seat, number }] : [],
  );
  /** @param {number} seat */
  const claim = async (seat) =>
    (await (visit.isHost
      ? visit.ask("give_seat", { seat, device: visit.device })
      : visit.ask("claim", { seat }))) || then();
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

/** A screen's token is kept apart, so that one in a second tab never unseats the first. @param {Visit} visit */
export async function becomeScreen(visit) {
  const { code, table } = visit;
  const heir = table.seats.find(
    (seat) => seat.device !== visit.device && !seat.bot && seat.signal !== "away",
  );
  if (visit.isHost && heir) await visit.ask("hand_over", { device: heir.device });
  remember(`screen.${code}`, recall(`person.${code}`, ""));
  remember(`person.${code}`, null);
  go(`t/${code}?screen`);
}
