// What the house shows. The animation changes a state one keyframe at a time; a replay draws one at rest.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { PlayerView } from "protocol" */
/** @import { FloorPlan } from "./floor_plan.js" */
/** @import { Setup, Event, View } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { list, t } from "../../../../web/lib/text.js";
import { cardFace, medal } from "../prompt/secret_card.js";
import { narrate } from "../story/narration.js";
import { house, place, spaceName } from "./house.js";
import { piles } from "./pieces.js";
import { accusesOfChicken } from "./rule_lookup.js";

/** A twelfth of the house's width is the least that a finger can pick out. */
const MOST_TARGETS_ACROSS = 12;
/** A longer caption is set smaller. */
const CAPTION_LETTERS = 48;

/**
 * @typedef {object} BoardState
 * @property {PlayerView[]} players
 * @property {number[][]} tokens
 * @property {string | null} surprise The one that lies face up.
 * @property {number} surprisesLeft
 * @property {number} turn
 * @property {number | null} hopping The seat whose pawn is on its way.
 * @property {Event | null} event The latest that there is anything to say about.
 * @property {number} told How many of its lines have been told.
 * @property {{seat: number, card: string, chicken: boolean} | null} card One that it has shown.
 * @property {boolean} swapping
 * @property {boolean} fresh Whether it is still being acted out.
 * @property {boolean} suspense Whether its outcome is still to come: the die rolls, or the card is face down.
 */

/** All that events change on the table, as it stands. @param {View} view */
export const piecesOf = ({ players, tokens, surprise, surprises }) => ({
  players,
  tokens,
  surprise,
  surprisesLeft: surprises.length,
});

/** @param {View} view @param {Event[]} past @returns {BoardState} */
export const stateAtRest = (view, past) => ({
  ...piecesOf(view),
  turn: view.turn,
  hopping: null,
  event: past.filter(hasCaption).pop() ?? null,
  told: Infinity,
  card: null,
  swapping: false,
  fresh: false,
  suspense: false,
});

/** Whether it has a caption. @param {Event} event */
export const hasCaption = ({ type }) => !["dealt", "saw", "turn_began", "reshuffled"].includes(type);

/** @param {BoardState} state @param {Setup} setup @returns {{picture: Child, text: string}} */
function captionOf({ event, told, suspense, players }, setup) {
  const { seats, description } = setup;
  if (!event) {
    const { eggs_to_win, start_eggs } = description.rulebook;
    const start = start_eggs ? ` ${t("kitchen.start_eggs", { count: start_eggs })}` : "";
    const { win } = description.things.rules;
    const goal = win.changed ? win.text : t("kitchen.goal", { count: eggs_to_win });
    return { picture: art("props/egg"), text: goal + start };
  }
  if (suspense && event.type === "accused") {
    const names = { name: nameOf(seats[event.by]), other: nameOf(seats[event.seat]) };
    const room = description.rulebook.board[players[event.seat].space];
    const key = accusesOfChicken(room, description) ? "kitchen.accusing" : "kitchen.log.accuses";
    return { picture: icon("accuse"), text: t(key, names) };
  }
  const lines = narrate(event, setup).slice(0, told);
  const { picture, text } = lines[lines.length - 1];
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

/** Over the rooms, for as long as a card is on show. @param {BoardState} state @param {Setup} setup */
function spotlight({ event, card, fresh }, { seats, description }) {
  if (!fresh) return null;
  /** @param {Child[]} parts */
  const scene = (...parts) => h("div", { class: "kitchen-spotlight" }, parts);
  const face = card && cardFace(card.card, card.chicken, description);
  if (event?.type === "won") return scene(pawn(seats[event.seat]), art("props/trophy"));
  if (event?.type === "surprised") {
    const surprise = description.things.surprises[event.surprise];
    return scene(pawn(seats[event.seat]), picture(surprise, { frame: "card", named: true }));
  }
  if (event?.type !== "accused") return card && scene(pawn(seats[card.seat]), face);
  const back = art("props/secret_back", { class: "trembling" });
  return scene(pawn(seats[event.by]), icon("accuse"), face ?? back, pawn(seats[event.seat]));
}

/** For a player who will miss a turn. @param {PlayerView} player @param {string} [label] */
export const hourglass = ({ misses_turn }, label) =>
  misses_turn && art("icons/wait", { class: "kitchen-hourglass", label });

/** A pawn that can be tapped, to pick its player.
 * @typedef {{seat: number, picture: Child, label: string, onclick: () => void}} Target */

/** The seats whose pawns stand still on a space. @param {BoardState} state @param {number} space */
function standingOn({ players, hopping }, space) {
  return [...players.keys()].filter((seat) => players[seat].space === space && seat !== hopping);
}

/** Each pawn's box is its whole room. It stands on the floor there, and is tapped by its share of the room.
 * @param {BoardState} state @param {FloorPlan} plan @param {Setup} setup @param {Target[]} targets */
function pawns(state, plan, { seats }, targets) {
  return state.players.map((player, seat) => {
    const { space } = player;
    const crowd = seat === state.hopping ? [seat] : standingOn(state, space);
    const fitsAFinger = plan.cols * crowd.length <= MOST_TARGETS_ACROSS;
    const target = fitsAFinger && targets.find((each) => each.seat === seat);
    const order = crowd.indexOf(seat);
    // The large buttons offer the same choices, so these stay out of the keyboard's way.
    return h(
      "div",
      {
        class: [
          "house-box kitchen-pawn",
          seat === state.turn && "up",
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
 * @param {BoardState} state @param {View} view @param {Setup} setup
 * @param {{targets?: Target[], caption?: string, openLog?: () => void}} more */
export function drawBoard(state, view, setup, { targets = [], caption, openLog } = {}) {
  const { seats, description } = setup;
  const { picture, text } = captionOf(state, setup);
  const { board } = view;
  const standing = board.map((_, space) => standingOn(state, space).map((seat) => nameOf(seats[seat])));
  return house(board, description, {
    class: ["kitchen-board", state.swapping && "swapping"],
    crowds: standing.map((names) => names.length),
    attic: story(picture, caption || text, openLog),
    space: (at) => [
      h(
        "span",
        { class: "sr-only" },
        spaceName(board, at, description),
        standing[at].length > 0 && `: ${list(standing[at])}`,
      ),
      piles("spaces", at, state, description),
    ],
    inside: (plan) => [pawns(state, plan, setup, targets), spotlight(state, setup)],
  });
}
