// What the house shows. The animation changes a state one keyframe at a time; a replay draws one at rest.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { PlayerView } from "protocol" */
/** @import { FloorPlan } from "./floor_plan.js" */
/** @import { Cast, Event, View } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { list, t } from "../../../../web/lib/text.js";
import { house, place, spaceName } from "./house.js";
import { narrate } from "./narration.js";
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
 * @property {number} told How many of its lines have been.
 * @property {{seat: number, card: string, chicken: boolean} | null} card One that it has shown.
 * @property {boolean} swapping
 * @property {boolean} fresh Whether it is still being acted out.
 * @property {boolean} suspense Whether its outcome is still to come: the die rolls, or the card is face down.
 */

/** @param {View} view @param {Event[]} past @returns {BoardState} */
export const stateOf = (view, past) => ({
  players: view.players,
  turn: view.turn,
  hopping: null,
  event: past.filter(isNews).pop() ?? null,
  told: Infinity,
  card: null,
  swapping: false,
  fresh: false,
  suspense: false,
});

/** Whether it has a caption. @param {Event} event */
export const isNews = ({ type }) => type !== "dealt" && type !== "turn_began" && type !== "reshuffled";

/** @param {BoardState} state @param {Cast} cast @returns {{picture: Child, text: string}} */
function latest({ event, told, suspense }, cast) {
  const { seats, description } = cast;
  if (!event) {
    const { eggs_to_win, start_eggs } = description.rulebook;
    const start = start_eggs ? ` ${t("kitchen.start_eggs", { count: start_eggs })}` : "";
    return { picture: art("props/egg"), text: t("kitchen.goal", { count: eggs_to_win }) + start };
  }
  if (suspense && event.type === "accused") {
    const names = { name: nameOf(seats[event.by]), other: nameOf(seats[event.seat]) };
    return { picture: icon("accuse"), text: t("kitchen.accusing", names) };
  }
  const [{ picture, text }] = narrate(event, cast).slice(0, told).slice(-1);
  return {
    picture: event.type === "declined" ? pawn(seats[event.seat]) : picture,
    text: suspense ? "" : text,
  };
}

/** On the roof: what has just happened. Where the log has no room, a tap on this opens it.
 * @param {Child} emblem @param {string} caption @param {() => void} [openLog] */
function story(emblem, caption, openLog) {
  const fit = Math.min(1, Math.sqrt(CAPTION_LETTERS / caption.length));
  return h(
    "div",
    { class: "kitchen-story" },
    emblem,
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

/** Over the rooms, for as long as a card is on show. @param {BoardState} state @param {Cast} cast */
function spotlight({ event, card, fresh }, { seats }) {
  /** @param {Child[]} parts */
  const scene = (...parts) => fresh && h("div", { class: "kitchen-spotlight" }, parts);
  const face = card && cardFace(card.card, card.chicken);
  if (event?.type === "won") return scene(pawn(seats[event.seat]), art("props/trophy"));
  if (event?.type !== "accused") return card && scene(pawn(seats[card.seat]), face);
  const back = art("props/secret_back", { class: "trembling" });
  return scene(pawn(seats[event.by]), icon("accuse"), face ?? back, pawn(seats[event.seat]));
}

/** For a player who will miss a turn. @param {PlayerView} player @param {string} [label] */
export const hourglass = ({ misses_turn }, label) =>
  misses_turn && art("icons/wait", { class: "kitchen-hourglass", label });

/** @typedef {{seat: number, picture: Child, label: string, onclick: () => void}} Target */

/** Each pawn's box is its whole room. It stands on the floor there, and is tapped by its share of the room.
 * @param {BoardState} state @param {FloorPlan} plan @param {Cast} cast @param {Target[]} targets */
function pawns({ players, hopping, turn }, plan, { seats }, targets) {
  return players.map((player, seat) => {
    const { space } = player;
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
          crowd.length > 2 && order % 2 === 1 && "behind",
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
        h("div", { class: "kitchen-target", title: target.label, onclick: target.onclick }, target.picture),
      h("div", { class: "kitchen-figure" }, pawn(seats[seat]), medal(player), hourglass(player)),
    );
  });
}

/** The house with its pawns, and what has just happened.
 * @param {BoardState} state @param {View} view @param {Cast} cast
 * @param {{targets?: Target[], caption?: string, openLog?: () => void}} more */
export function drawBoard(state, view, cast, { targets = [], caption, openLog } = {}) {
  const { seats, description } = cast;
  const { picture, text } = latest(state, cast);
  const { board } = view;
  const standing = board.map((_, at) =>
    seats.filter((_, seat) => state.players[seat]?.space === at && seat !== state.hopping).map(nameOf),
  );
  return house(board, description, {
    class: ["kitchen-board", state.swapping && "swapping"],
    crowds: standing.map((names) => names.length),
    attic: story(picture, caption || text, openLog),
    space: (at) =>
      h(
        "span",
        { class: "sr-only" },
        spaceName(board, at, description),
        standing[at].length > 0 && `: ${list(standing[at])}`,
      ),
    inside: (plan) => [pawns(state, plan, cast, targets), spotlight(state, cast)],
  });
}
