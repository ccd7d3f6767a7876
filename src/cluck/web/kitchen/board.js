// What the house shows. The animation changes a state one keyframe at a time; a replay draws one at rest.

/** @import { Player } from "../lib/wire.js" */
/** @import { PlayerView } from "protocol" */
/** @import { FloorPlan } from "./floor_plan.js" */
/** @import { Event, View } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { colours, nameOf, pawn } from "../lib/game_widgets.js";
import { list, t } from "../lib/text.js";
import { house, place, spaceName } from "./house.js";
import { describe, pictureOf } from "./log.js";
import { cardFace, medal } from "./secret_card.js";

/** A twelfth of the house's width is the least that a finger can pick out. */
const MOST_TARGETS_ACROSS = 12;
/** A longer caption is set smaller. */
const CAPTION_LETTERS = 48;

/**
 * @typedef {object} BoardState
 * @property {PlayerView[]} players
 * @property {number} turn
 * @property {number | null} hopping
 * @property {Event | null} event The latest that there is anything to say about.
 * @property {boolean} fresh Whether it is still being acted out.
 * @property {boolean} suspense Whether its outcome is still to come: the die rolls, or the card is face down.
 */

/** @param {View} view @param {Event[]} past @returns {BoardState} */
export const stateOf = (view, past) => ({
  players: view.players,
  turn: view.turn,
  hopping: null,
  event: past.filter(isNews).pop() ?? null,
  fresh: false,
  suspense: false,
});

/** @param {Event} event */
export const isNews = ({ type }) => type !== "dealt" && type !== "turn_began" && type !== "reshuffled";

/** @param {BoardState} state @param {View} view @param {Player[]} seats */
function captionOf({ event, suspense }, view, seats) {
  if (!event) return t("kitchen.goal", { count: view.eggs_to_win });
  if (!suspense) return describe(event, seats);
  if (event.type !== "accused") return "";
  return t("kitchen.accusing", { name: nameOf(seats[event.by]), other: nameOf(seats[event.seat]) });
}

/** @param {BoardState} state @param {Player[]} seats */
function emblem({ event, suspense }, seats) {
  if (!event) return art("props/egg");
  if (event.type === "declined") return pawn(seats[event.seat]);
  return suspense && event.type === "accused" ? icon("accuse") : pictureOf(event);
}

/** On the roof: what has just happened. Where the log has no room, a tap on this opens it.
 * @param {BoardState} state @param {Player[]} seats @param {string} caption @param {() => void} [openLog] */
function story(state, seats, caption, openLog) {
  const fit = Math.min(1, Math.sqrt(CAPTION_LETTERS / caption.length));
  return h(
    "div",
    { class: "kitchen-story" },
    emblem(state, seats),
    h("p", { class: "kitchen-caption", vars: { "--fit": fit } }, caption),
    openLog &&
      h(
        "button",
        {
          type: "button",
          class: "kitchen-log-button",
          "aria-label": t("kitchen.log.title"),
          onclick: openLog,
        },
        icon("log"),
      ),
  );
}

/** Over the rooms, for as long as a card is on show. @param {BoardState} state @param {Player[]} seats */
function spotlight({ event, fresh, suspense }, seats) {
  /** @param {import("../lib/dom.js").Child[]} cast */
  const scene = (...cast) => fresh && h("div", { class: "kitchen-spotlight" }, cast);
  switch (event?.type) {
    case "accused":
      return scene(
        pawn(seats[event.by]),
        icon("accuse"),
        suspense ? art("props/secret_back", { class: "trembling" }) : cardFace(event.card, event.chicken),
        pawn(seats[event.seat]),
      );
    case "showed":
      return scene(pawn(seats[event.seat]), cardFace(event.card, true));
    case "won":
      return scene(pawn(seats[event.seat]), art("props/trophy"));
  }
}

/** @typedef {{seat: number, icon: string, label: string, onclick: () => void}} Target */

/** Each pawn's box is its whole room. It stands on the floor there, and is tapped by its share of the room.
 * @param {BoardState} state @param {FloorPlan} plan @param {Player[]} seats @param {Target[]} targets */
function pawns({ players, hopping, turn }, plan, seats, targets) {
  return players.map(({ space, shown }, seat) => {
    const here = players.flatMap((other, at) => (other.space === space && at !== hopping ? [at] : []));
    const crowd = seat === hopping ? [seat] : here;
    const target = plan.cols * crowd.length <= MOST_TARGETS_ACROSS && targets.find((it) => it.seat === seat);
    const order = crowd.indexOf(seat);
    // The large buttons offer the same choices, so these stay out of the keyboard's way.
    return h(
      "div",
      {
        class: [
          "house-box kitchen-pawn",
          seat === turn && "up",
          crowd.length === 1 && "alone",
          crowd.length > 3 && order % 2 === 1 && "behind",
        ],
        vars: {
          ...place(plan.spaces[space]),
          ...colours(seats[seat]),
          "--order": order,
          "--crowd": crowd.length,
          "--gaps": Math.max(1, crowd.length - 1),
        },
        "data-seat": seat,
        "data-space": space,
        "aria-hidden": true,
      },
      target &&
        h(
          "div",
          { class: "kitchen-target", title: target.label, onclick: target.onclick },
          icon(target.icon),
        ),
      h("div", { class: "kitchen-figure" }, pawn(seats[seat]), shown && medal()),
    );
  });
}

/** The house with its pawns, and what has just happened.
 * @param {BoardState} state @param {View} view @param {Player[]} seats
 * @param {{targets?: Target[], caption?: string, openLog?: () => void}} more */
export function drawBoard(state, view, seats, { targets = [], caption, openLog } = {}) {
  const { board } = view;
  const standing = board.map((_, at) =>
    seats.filter((_, seat) => state.players[seat]?.space === at && seat !== state.hopping).map(nameOf),
  );
  return house(board, {
    class: ["kitchen-board", state.fresh && state.event?.type === "swapped" && "swapping"],
    crowds: standing.map((names) => names.length),
    attic: story(state, seats, caption || captionOf(state, view, seats), openLog),
    space: (at) =>
      h(
        "span",
        { class: "sr-only" },
        spaceName(board, at),
        standing[at].length > 0 && `: ${list(standing[at])}`,
      ),
    inside: (plan) => [pawns(state, plan, seats, targets), spotlight(state, seats)],
  });
}
