// What the house shows. The animation changes a state one keyframe at a time; a replay draws one at rest.

/** @import { Queries } from "../lib/containers.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { PlayerView } from "protocol" */
/** @import { FloorPlan } from "./floor_plan.js" */
/** @import { Event, View } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { badge, colours, nameOf, pawn } from "../lib/game_widgets.js";
import { list, t } from "../lib/text.js";
import { floorPlan, huddle, pawnBoxes } from "./floor_plan.js";
import { house, place, spaceName } from "./house.js";
import { describe } from "./log.js";
import { cardFace } from "./secret_card.js";

/**
 * @typedef {object} BoardState
 * @property {PlayerView[]} players
 * @property {number} actor Whose event is on show.
 * @property {number} turn
 * @property {number} die The last roll, or 0 before the first.
 * @property {number | null} hopping
 * @property {Event | null} lastEvent What the middle of the house acts out, when it is not a roll.
 * @property {boolean} fresh Whether the event is still going on, and so may cover part of a crowded house.
 * @property {boolean} suspense Whether the accused's card is still face down.
 * @property {() => string} caption A function, so that it follows a change of language.
 */

/** @type {Queries} */
const FRAME = {
  slim: (width) => width <= 30,
  "upright-small": (width, height) => width / height < 1.15 && height <= 36,
  "upright-large": (width, height) => width / height < 1.15 && width >= 36,
  wide: (width, height) => width / height >= 1.15,
  "wide-tall": (width, height) => width / height >= 1.15 && height >= 30,
};

/** The room that the whole screen has, which decides its layout. @param {import("../lib/dom.js").Child} screen */
export const frame = (screen) => h("div", { class: "kitchen-frame", container: FRAME }, screen);

/** @param {View} view @returns {BoardState} */
export const stateOf = (view) => ({
  players: view.players,
  actor: view.turn,
  turn: view.turn,
  die: 0,
  hopping: null,
  lastEvent: null,
  fresh: false,
  suspense: false,
  caption: () => t("kitchen.goal", { count: view.eggs_to_win }),
});

/** Put an event in the middle of the house, with its words. @param {BoardState} state @param {Event} event
 * @param {() => Player[]} seats */
export function showEvent(state, event, seats) {
  if (event.type === "dealt" || event.type === "turn_began") return;
  if (event.type === "declined" || event.type === "reshuffled") return;
  state.actor = "by" in event ? event.by : event.seat;
  state.lastEvent = event.type === "moved" ? null : event;
  if (event.type === "moved") state.die = event.die;
  state.caption = () => describe(event, seats());
}

/** @param {string} [label] */
export const medal = (label) => art("props/chicken", { class: "kitchen-medal", label });

/** Everyone's eggs. @param {BoardState} state @param {View} view @param {Player[]} seats
 * @param {{mine?: number[], cards?: boolean}} how `cards` shows every secret, for a replay. */
export function scoreboard(state, view, seats, { mine = [], cards = false }) {
  const goal = view.eggs_to_win;
  const badges = state.players.map(({ eggs, shown, space, card, chicken }, seat) =>
    badge(
      seats[seat],
      {
        role: "listitem",
        active: seat === view.turn,
        mine: mine.includes(seat),
        fitted: true,
        "data-seat": seat,
      },
      h(
        "span",
        { class: "kitchen-eggs", role: "img", "aria-label": t("kitchen.eggs", { count: eggs, goal }) },
        Array.from({ length: goal }, (_, at) => (at < eggs ? art("props/egg") : h("i"))),
      ),
      shown && medal(t("kitchen.known")),
      cards && card && cardFace(card, Boolean(chicken)),
      h(
        "span",
        { class: "sr-only" },
        spaceName(view.board, space),
        cards && card && `. ${t(chicken ? "kitchen.card.red" : "kitchen.card.black")}`,
      ),
    ),
  );
  const vars = { "--across": cards || badges.length === 4 ? 2 : Math.min(3, badges.length), "--goal": goal };
  return h(
    "div",
    {
      class: ["kitchen-players", badges.length === 2 && "duel", badges.length < 5 && "few"],
      role: "list",
      "aria-label": t("kitchen.players"),
      vars,
    },
    badges,
  );
}

/** @param {BoardState} state @param {Player[]} seats @param {(() => void) | undefined} roll */
function drawLastEvent({ lastEvent, actor, die, suspense }, seats, roll) {
  const who = pawn(seats[actor]);
  const back = art("props/secret_back", { class: ["kitchen-back", suspense && "trembling"] });
  switch (lastEvent?.type) {
    case "accused":
      return [
        who,
        icon("accuse"),
        suspense ? back : cardFace(lastEvent.card, lastEvent.chicken),
        pawn(seats[lastEvent.seat]),
      ];
    case "showed":
      return [who, cardFace(lastEvent.card, true)];
    case "swapped":
      return [who, icon("swap"), pawn(seats[lastEvent.other])];
    case "redrew":
      return [who, icon("redraw"), back];
    case "won":
      return [who, art("props/trophy", { class: "kitchen-trophy" })];
  }
  if (!die) return [art("props/egg"), art("props/trophy")];
  return [who, art(`die/${die}`, { class: ["kitchen-die", roll && "ready"], onclick: roll })];
}

/** @typedef {{seat: number, icon: string, label: string, onclick: (event: MouseEvent) => void}} Target */

/** @param {BoardState} state @param {FloorPlan} plan @param {Player[]} seats @param {Target[]} targets */
function pawns({ players, hopping, turn }, plan, seats, targets) {
  const spaces = players.map((player) => player.space);
  const boxes = pawnBoxes(
    plan,
    spaces,
    targets.map((target) => target.seat),
  );
  return players.map((player, seat) => {
    const target = targets.find((each) => each.seat === seat);
    const box = seat === hopping ? huddle(plan.spaces[player.space]) : boxes[seat];
    // The large buttons offer the same choices, so these stay out of the keyboard's way.
    return h(
      "div",
      {
        class: ["house-box kitchen-pawn", target && "target", seat === turn && "up"],
        vars: { ...place(box), ...colours(seats[seat]), "--depth": Math.round(box.y * 10) },
        "data-seat": seat,
        "data-space": player.space,
        title: target?.label ?? nameOf(seats[seat]),
        "aria-hidden": true,
        onclick: target?.onclick,
      },
      pawn(seats[seat]),
      player.shown && medal(),
      target && icon(target.icon),
    );
  });
}

/** The house with its pawns, and what has just happened.
 * @param {BoardState} state @param {string[]} board @param {Player[]} seats
 * @param {{targets?: Target[], roll?: () => void}} taps */
export function drawBoard(state, board, seats, { targets = [], roll } = {}) {
  const { middle, cols, rows } = floorPlan(board.length);
  const roomy = middle.w >= 4 && middle.h >= 3;
  const caption = h("p", { class: "kitchen-caption" }, state.caption());
  const poster = !roomy && state.fresh && { x: cols * 0.17, y: rows * 0.3, w: cols * 0.66, h: rows * 0.4 };
  /** @param {number} at */
  const space = (at) => {
    const here = seats.filter((_, seat) => state.players[seat]?.space === at).map(nameOf);
    const words = here.length ? `${spaceName(board, at)}: ${list(here)}` : spaceName(board, at);
    return h("span", { class: "sr-only" }, words);
  };
  /** @param {FloorPlan} plan */
  const inside = (plan) => [
    h(
      "div",
      { class: ["house-box kitchen-middle", poster && "poster"], vars: place(poster || middle) },
      h(
        "div",
        { class: ["kitchen-last-event", state.lastEvent?.type], container: true },
        drawLastEvent(state, seats, roll),
      ),
      roomy && caption,
    ),
    pawns(state, plan, seats, targets),
  ];
  const occupied = state.players.map((player) => player.space);
  const swapping = state.fresh && state.lastEvent?.type === "swapped";
  return h(
    "div",
    { class: ["kitchen-board", swapping && "swapping"] },
    house(board, { space, inside, occupied }),
    !roomy && caption,
  );
}
