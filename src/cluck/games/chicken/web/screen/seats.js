/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { ScreenState } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { badge } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { artwork } from "./artwork.js";
import { figure } from "./cast.js";
import { scoreEgg, signed } from "./score_egg.js";
import { isUntimed } from "./settings.js";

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
export const seatRow = (badges) =>
  badges.length > 0 &&
  h(
    "ul",
    {
      class: ["ck-seats plain", badges.length > 3 && "crowded"],
      vars: {
        "--seats": badges.length,
        "--columns": badges.length > 4 ? Math.ceil(badges.length / 2) : badges.length,
      },
    },
    badges.map((each) => h("li", { container: SEAT }, each)),
  );

/** Whose deal it is, whose slap is being judged, and of these the one that all eyes are on.
 * @param {ScreenState} state */
export function rolesOf({ view, stage, seats }) {
  const settling = stage === "replay" || stage === "result";
  const farmer = (view.farmer + seats.length - (settling && view.phase !== "over" ? 1 : 0)) % seats.length;
  const slapper = settling ? view.result?.slapper : view.slapper;
  return { settling, farmer, slapper, active: stage === "ready" ? farmer : slapper };
}

/** A player, with their egg and whatever they have just done. @param {ScreenState} state @param {number} seat */
export function drawSeat(state, seat) {
  const { view, stage, seats, play } = state;
  const { result } = view;
  const { settling, farmer, slapper, active } = rolesOf(state);
  // The rules are a round ahead of the replay, whose ending the scores would give away.
  const score = (stage === "replay" && result ? result.scores_before : view.scores)[seat];
  // In calm mode, once all have waited, the table waits for the Head Farmer's hand.
  const toTurn = view.phase === "turning" && stage === "turning" && isUntimed(state.context.table.settings);
  const awaited = toTurn ? seat === farmer && !seats[seat].bot : play.pace.waiting_for?.includes(seat);
  return badge(
    seats[seat],
    { active: seat === active, mine: seat === state.me },
    scoreEgg(seats[seat], score, state.cast.pieces),
    seat === farmer && farmerMark(),
    bubbleRow(
      result && stage !== "replay" ? score - result.scores_before[seat] : 0,
      seat === slapper && h("b", {}, art("props/hand", { label: t("chicken.mark.slapped") })),
      settling &&
        result?.challengers.includes(seat) &&
        h("b", {}, icon("challenge", t("chicken.mark.challenged"))),
      awaited && h("b", {}, icon("wait", t("chicken.mark.choosing"))),
      play.pace.reading?.includes(seat) && h("b", {}, icon("rules", t("chicken.mark.reading"))),
      state.quacks.map(
        (each) => each === seat && h("b", { class: "good" }, icon("quack", t("chicken.do.quack"))),
      ),
      state.unquacked.includes(seat) &&
        h("b", { class: "bad" }, icon("quack", t("chicken.mark.unquacked")), icon("close")),
    ),
  );
}
