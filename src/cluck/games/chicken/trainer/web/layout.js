// Draws the trainer's screen.

/** @import { Child, Props } from "../../../../web/lib/dom.js" */
/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Play } from "../../../../web/lib/protocol.js" */
/** @import { Card, Cast } from "../../web/cards/cast.js" */
/** @import { Beat, Counters } from "../../web/screen/types.js" */

import { complain } from "../../../../web/lib/announce.js";
import { art, icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { clockBar, coach } from "../../../../web/lib/game_widgets.js";
import { openTable } from "../../../../web/lib/navigation.js";
import { recall } from "../../../../web/lib/storage.js";
import { t } from "../../../../web/lib/text.js";
import { effectOf } from "../../web/cards/card_captions.js";
import { face, figure } from "../../web/cards/cast.js";
import { meetButton } from "../../web/controls/buttons.js";
import { centre, frame, heading, tableGrid } from "../../web/screen/frame.js";
import { drawCount, drawYard } from "../../web/yard/yard.js";

/**
 * @typedef {{counters_before: Counters, count_before: number, beat: Beat, said: number | null}} Miss
 * @typedef {{legal: string[], phase: string, bonus: string[], top: string | null, number: number,
 *   score: number, lives: number, limit_ms: number, miss: Miss | null}} TrainerView
 * @typedef {Pick<Play, "moment" | "pace" | "coach"> & {views: TrainerView[]}} TrainerPlay
 */

/**
 * All that one drawing of the screen is made from.
 * @typedef {object} TrainerState
 * @property {Context} context
 * @property {TrainerPlay} play
 * @property {TrainerView} view
 * @property {Cast} cast
 * @property {string[]} answers The actions that say a count. They stay in place between cards.
 * @property {boolean} isRecord Whether this run has beaten the best score.
 * @property {boolean} armed Whether a press can be meant for what is on show.
 * @property {Card[]} newCards The bonus cards still to be introduced, before the clock starts.
 * @property {typeof import("../../web/cards/introductions.js")} [introductions] Once it has loaded.
 */

/** The button that carries on. */
const MAIN_BUTTON = /** @type {const} */ ({ kind: "go", icon: "play", "data-focus": true });

/** Each deck has a best score of its own, under this name in the browser's storage. @param {boolean} withBonus */
export const bestScoreName = (withBonus) => (withBonus ? "trainer_best_bonus" : "trainer_best");

/** @param {TrainerState} state @param {Node} pile */
export function layout(state, pile) {
  const { context, play, view } = state;
  const [headline, line] = captionsFor(state);
  const coached = view.phase === "ready";
  const table = tableGrid(
    drawMeters(view),
    heading(headline, coached ? coach(line) : h("p", {}, line), coached),
    clockBar(context.live ? play.pace.clock : null, play.moment),
    centre(drawCentre(state, pile)),
    h("div", { class: "ck-buttons" }, drawButtons(state)),
  );
  return frame({ class: "ck trainer", "data-stage": view.phase }, table);
}

/** @param {TrainerState} state @returns {[headline: string, line: string]} */
export function captionsFor({ view, isRecord }) {
  const { phase, miss, score, number } = view;
  if (phase === "ready") return [t("chicken.trainer.title"), t("chicken.trainer.how")];
  if (phase === "pile_done") return [t("chicken.trainer.pile_done"), ""];
  if (phase === "over") {
    return [t("chicken.trainer.total", { count: score }), isRecord ? t("chicken.trainer.record") : ""];
  }
  if (!miss) return [t("chicken.how_many"), number === 1 ? t("chicken.trainer.new_pile") : ""];
  const slip =
    miss.said === null ? t("chicken.trainer.too_slow") : t("chicken.you.said", { count: miss.said });
  const truth = t("chicken.true_count", { count: miss.beat.count });
  return [t("chicken.trainer.lost_count", { number }), `${slip} ${truth}`];
}

/** @param {TrainerView} view */
function drawMeters(view) {
  const best = recall(bestScoreName(view.bonus.length > 0), 0);
  const seconds = Math.round(view.limit_ms / 100) / 10;
  return h(
    "ul",
    { class: "ck-meters plain" },
    meter("check", t("chicken.trainer.score"), view.score),
    meter("star", t("chicken.trainer.best"), best),
    meter("again", t("chicken.trainer.lives"), view.lives),
    meter("clock", t("chicken.settings.pace"), t("chicken.settings.short_seconds", { seconds })),
  );
}

/** @param {string} picture @param {string} label @param {Child} value */
const meter = (picture, label, value) => h("li", {}, h("small", {}, label), h("b", {}, icon(picture), value));

// The centre

/** @param {TrainerState} state @param {Node} pile @returns {Child} */
function drawCentre({ view, cast, newCards, introductions, isRecord }, pile) {
  if (newCards.length) return introductions?.introduce(cast, newCards.slice(0, 1));
  if (view.phase === "over") return drawEnd(view.score, isRecord);
  if (view.miss) return drawMiss(cast, view.miss);
  if (!view.top) return drawLegend(cast);
  const wasRight = view.phase === "right" || view.phase === "pile_done";
  return h(
    "div",
    { class: "ck-spot", container: true, role: "img", "aria-label": cast.cards[view.top].name },
    pile,
    wasRight && h("div", { class: "ck-stamp right" }, icon("check")),
  );
}

/** The cards of the base deck, and what they do to the count. @param {Cast} cast */
function drawLegend({ deck }) {
  const rows = deck.map((card) => h("li", {}, figure(card), card.text));
  return h("ul", { class: "ck-key plain" }, rows);
}

/** The yard before the card on which the count was lost, and after it. @param {Cast} cast @param {Miss} miss */
function drawMiss(cast, miss) {
  const { beat } = miss;
  const before = { counters: miss.counters_before, count: miss.count_before };
  return h(
    "div",
    { class: "ck-miss" },
    h("div", { class: "ck-help" }, drawYard(cast, before), drawCount(cast, before)),
    h("p", {}, face(cast.cards[beat.card]), icon("down"), h("b", {}, effectOf(cast, beat))),
    h("div", { class: "ck-help" }, drawYard(cast, beat), drawCount(cast, beat)),
  );
}

/** @param {number} score @param {boolean} isRecord */
function drawEnd(score, isRecord) {
  return h(
    "div",
    { class: "ck-spot ck-end" },
    art(isRecord ? "props/trophy" : "props/mama"),
    h("b", {}, score),
  );
}

// The buttons

/** @param {TrainerState} state @returns {Child} */
function drawButtons(state) {
  const { view, newCards, context } = state;
  if (newCards.length) {
    return meetButton(newCards[0], t(newCards.length > 1 ? "chicken.got_it" : "chicken.do.start"));
  }
  switch (view.phase) {
    case "ready":
      return [
        button({
          ...MAIN_BUTTON,
          label: withBest(t("chicken.do.start"), false),
          ...actionProps(state, "start"),
        }),
        button({
          icon: "star",
          label: withBest(t("chicken.settings.bonus"), true),
          ...actionProps(state, "start_bonus"),
        }),
      ];
    case "missed":
      return button({
        ...MAIN_BUTTON,
        label: t("chicken.trainer.carry_on"),
        ...actionProps(state, "carry_on"),
      });
    case "over":
      return [
        button({ icon: "home", label: t("chicken.trainer.leave"), onclick: context.leave }),
        button({ ...MAIN_BUTTON, icon: "again", label: t("chicken.trainer.again"), onclick: trainAgain }),
      ];
    default:
      return drawAnswers(state);
  }
}

const trainAgain = () => openTable({ game: "trainer", as: "lesson" }).catch(complain);

/** @param {string} label @param {boolean} withBonus */
function withBest(label, withBonus) {
  const score = recall(bestScoreName(withBonus), 0);
  return `${label}\n${t("chicken.trainer.best_of", { score })}`;
}

/** @param {TrainerState} state @param {string} action @returns {Props} */
function actionProps({ armed, context, view }, action) {
  const offered = armed && context.live && view.legal.includes(action);
  return { key: action, "data-action": action, "aria-disabled": !offered };
}

/** Each has its number, and as many dots. @param {TrainerState} state */
function drawAnswers(state) {
  const buttons = state.answers.map((action, count) => {
    const dots = Array.from({ length: count }, () => h("i"));
    const props = { type: "button", class: "button primary", "data-key": count, "data-swift": true };
    return h("button", { ...props, ...actionProps(state, action) }, count, h("span", {}, dots));
  });
  return h(
    "div",
    {
      class: "ck-answers",
      "data-meaning": state.play.moment,
      role: "group",
      "aria-label": t("chicken.how_many"),
    },
    buttons,
  );
}
