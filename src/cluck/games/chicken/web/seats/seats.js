// The players' badges: each with a pawn, a name, an egg, and bubbles for what they have just done.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { ScreenState } from "../screen/types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { badge } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { artwork } from "../cards/artwork.js";
import { figure } from "../cards/cast.js";
import { isUntimed } from "../settings/options.js";
import { scoreEgg, signed } from "./score_egg.js";

/** Of the room that a badge has. @type {Queries} */
export const SEAT = { narrow: (width) => width <= 9.4 };

export const farmerMark = () =>
  figure({ name: "", picture: artwork.head_farmer }, { class: "ck-farmer", label: t("chicken.head_farmer") });

/** @param {number} gain How the score has just changed. @param {Child[]} bubbles */
export const bubbleRow = (gain, ...bubbles) =>
  h(
    "span",
    { class: ["ck-bubbles", gain !== 0 && "gained"] },
    bubbles,
    gain !== 0 && h("b", { key: "gain", class: ["gain", gain > 0 ? "good" : "bad"] }, signed(gain)),
  );

/** @param {Child[]} badges */
export function seatRow(badges) {
  const seats = badges.length;
  if (!seats) return null;
  const columns = seats > 4 ? Math.ceil(seats / 2) : seats;
  return h(
    "ul",
    { class: ["ck-seats plain", seats > 3 && "crowded"], vars: { "--seats": seats, "--columns": columns } },
    badges.map((each) => h("li", { container: SEAT }, each)),
  );
}

/** Who has which part in the round on show. The `active` seat is the one that all eyes are on.
 * @param {ScreenState} state */
export function rolesOf({ view, stage, seats }) {
  if (stage !== "replay" && stage !== "result") {
    const { farmer, slapper } = view;
    return { farmer, slapper, challengers: [], active: stage === "ready" ? farmer : slapper };
  }
  // The rules have already passed the Head Farmer's turn on, unless the game is over.
  const lastFarmer = (view.farmer + seats.length - 1) % seats.length;
  const farmer = view.phase === "over" ? view.farmer : lastFarmer;
  const slapper = view.result?.slapper;
  return { farmer, slapper, challengers: view.result?.challengers ?? [], active: slapper };
}

/** @param {ScreenState} state @param {number} seat */
export function drawSeat(state, seat) {
  const { farmer, active } = rolesOf(state);
  const player = state.seats[seat];
  const { score, gain } = scoreOnShow(state, seat);
  return badge(
    player,
    { active: seat === active, mine: seat === state.me },
    scoreEgg(player, score, state.cast.pieces),
    seat === farmer && farmerMark(),
    bubbleRow(gain, ...bubblesOf(state, seat)),
  );
}

/** The new scores would give away how a replay ends. @param {ScreenState} state @param {number} seat */
function scoreOnShow({ view, stage }, seat) {
  const score = view.scores[seat];
  if (!view.result) return { score, gain: 0 };
  const before = view.result.scores_before[seat];
  if (stage === "replay") return { score: before, gain: 0 };
  return { score, gain: score - before };
}

/** Whether the table waits for this seat, with no clock. @param {ScreenState} state @param {number} seat */
function isAwaited({ view, stage, seats, play, context }, seat) {
  // Once all have waited, it waits for the Head Farmer's hand.
  const allWaited = view.phase === "turning" && stage === "turning" && isUntimed(context.table.settings);
  if (allWaited) return seat === view.farmer && !seats[seat].bot;
  return play.pace.waiting_for?.includes(seat);
}

/** @param {ScreenState} state @param {number} seat @returns {Child[]} */
function bubblesOf(state, seat) {
  /** @type {{slapper?: number | null, challengers: number[]}} */
  const { slapper, challengers } = rolesOf(state);
  const quacks = state.quacks.filter((each) => each === seat);
  const missedQuack = state.missedQuack.includes(seat);
  const said = state.view.word ? icon("say", state.view.word) : icon("quack", t("chicken.do.quack"));
  const hasOtherWords = state.cast.words.some(Boolean);
  const missed = hasOtherWords
    ? icon("say", t("chicken.mark.word_missed"))
    : icon("quack", t("chicken.mark.unquacked"));
  const sitsOut =
    state.view.sitting_out?.includes(seat) && state.stage !== "replay" && state.stage !== "result";
  return [
    sitsOut && h("b", { class: "bad" }, icon("pause", t("chicken.mark.sitting_out"))),
    seat === slapper && h("b", {}, art("props/hand", { label: t("chicken.mark.slapped") })),
    challengers.includes(seat) && h("b", {}, icon("challenge", t("chicken.mark.challenged"))),
    isAwaited(state, seat) && h("b", {}, icon("wait", t("chicken.mark.choosing"))),
    state.play.pace.reading?.includes(seat) && h("b", {}, icon("rules", t("chicken.mark.reading"))),
    quacks.map(() => h("b", { class: "good" }, said)),
    missedQuack && h("b", { class: "bad" }, missed, icon("close")),
  ];
}
