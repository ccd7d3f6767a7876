/** @import { Child } from "../kit/dom.js" */
/** @import { Player } from "../kit/wire.js" */
/** @import { Scene } from "./types.js" */
import { art, icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { badge } from "../kit/pieces.js";
import { t } from "../kit/text.js";
import { figure } from "./pile.js";

/** @param {number} number */
const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** A player's egg. Pieces that are owed are drawn as grey ghosts. @param {Player} seat @param {number} score */
export const scoreEgg = (seat, score) =>
  h(
    "span",
    {
      class: ["ck-score", score < 0 && "owed"],
      "data-pieces": Math.abs(score),
      role: "img",
      "aria-label": t("chicken.pieces", { score }),
    },
    art(`eggs/${seat.pawn}`),
    score < 0 && h("b", {}, signed(score)),
  );

export const farmerMark = () => figure("farmer", { class: "ck-farmer", label: t("chicken.head_farmer") });

/** @param {Child[]} bubbles */
export const bubbleRow = (...bubbles) => h("span", { class: "ck-bubbles" }, bubbles);

/** @param {number} change */
export const gain = (change) =>
  change !== 0 && h("b", { key: "gain", class: ["gain", change > 0 ? "good" : "bad"] }, signed(change));

/** @param {Child[]} badges */
export const seatRow = (badges) =>
  badges.length > 0 &&
  h(
    "ul",
    {
      class: "ck-seats plain",
      vars: {
        "--seats": badges.length,
        "--columns": badges.length > 4 ? Math.ceil(badges.length / 2) : badges.length,
      },
    },
    badges.map((each) => h("li", {}, each)),
  );

/** A player, with their egg and whatever they have just done. @param {Scene} scene @param {number} seat */
export function drawSeat(scene, seat) {
  const { view, stage, seats, play } = scene;
  const { result } = view;
  const settling = stage === "replay" || stage === "result";
  // The rules are a round ahead of the replay, whose ending the scores would give away.
  const score = (stage === "replay" && result ? result.scores_before : view.scores)[seat];
  const farmer = (view.farmer + seats.length - (settling && view.phase !== "over" ? 1 : 0)) % seats.length;
  const slapper = settling ? result?.slapper : view.slapper;
  const awaited = play.pace.waiting_for?.includes(seat);
  return badge(
    seats[seat],
    { active: seat === (stage === "ready" ? farmer : slapper), mine: seat === scene.me },
    scoreEgg(seats[seat], score),
    seat === farmer && farmerMark(),
    bubbleRow(
      seat === slapper && h("b", {}, art("props/hand", { label: t("chicken.mark.slapped") })),
      settling &&
        result?.challengers.includes(seat) &&
        h("b", {}, icon("challenge", t("chicken.mark.challenged"))),
      awaited && h("b", {}, icon("wait", t("chicken.mark.choosing"))),
      scene.quacks.map(
        (each) => each === seat && h("b", { class: "good" }, icon("quack", t("chicken.do.quack"))),
      ),
      scene.unquacked.includes(seat) &&
        h("b", { class: "bad" }, icon("quack", t("chicken.mark.unquacked")), icon("close")),
      result && stage !== "replay" && gain(score - result.scores_before[seat]),
    ),
  );
}
