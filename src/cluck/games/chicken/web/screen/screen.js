// Chicken Chicken at a table. Each message from the table takes the same path:
//
//   1. The new card is shown at once, and its stopwatch starts when it has been painted.
//   2. recent_events.js notes what has just happened, beyond what the view holds.
//   3. layout.js draws the whole screen from one `ScreenState`, and narrator.js plays it for the ears.
//
// What the player does goes the other way, through controls/actions.js. The page knows no rules: it offers the
// view's legal actions, and never counts a pile itself.

/** @import { Context, GameModule, Screen } from "../../../../web/lib/game_interface.js" */
/** @import { ChickenPlay, ScreenState } from "./types.js" */

import { draw } from "../../../../web/lib/dom.js";
import { lazily, styleSheets } from "../../../../web/lib/loading.js";
import { castOf } from "../cards/cast.js";
import { createReading } from "../cards/introduction_timing.js";
import { createPile } from "../cards/pile.js";
import { noise } from "../cards/sounds.js";
import { createPresses } from "../controls/actions.js";
import { refocus } from "../controls/input.js";
import { createStopwatch } from "../controls/stopwatch.js";
import { scoreEgg } from "../seats/score_egg.js";
import { layout } from "./layout.js";
import { createNarrator } from "./narrator.js";
import { emptyMemory, noteEvents, noteStage } from "./recent_events.js";

export { prepare } from "../cards/artwork.js";
export { paceForVariant as goesWithVariant } from "../settings/kept_pace.js";
export { helpForm, needsQuickSignal, settingsForm } from "../settings/settings.js";
export const loadReplay = () => import("./replay_step.js");
export const styles = styleSheets(
  import.meta.url,
  "./screen.css",
  "./centre.css",
  "../yard/yard.css",
  "../seats/seats.css",
  "../settings/settings.css",
);

// Most tables need none of these.
const zones = lazily(() => import("../seats/zones.js"));
const introductions = lazily(() => import("../cards/introductions.js"));
const numberPad = lazily(() => import("../controls/number_pad.js"));

/** @type {GameModule["drawScore"]} */
export const drawScore = (seat, score, description) => scoreEgg(seat, score, castOf(description).pieces);

/** How long the buttons sleep after the cards stop: a hand that was already falling must find none. */
const ARMING_MS = 700;
const COUNTDOWN_FROM = 3;

/** @param {HTMLElement} root @param {Context} context @returns {Screen} */
export function mount(root, context) {
  /** The latest message. @type {ChickenPlay} */
  let play;
  /** What is left to do for it, once its card has been painted. @type {(() => void) | null} */
  let postponed = null;
  let timer = 0;

  const memory = emptyMemory();
  const pile = createPile();
  const stopwatch = createStopwatch(catchUp);
  const narrate = createNarrator();
  const reading = createReading(context, redraw);
  const presses = createPresses(root, context, {
    memory,
    stopwatch,
    reading,
    refresh,
    latest: () => play,
    loadedPad,
  });

  function loadedPad() {
    return castOf(context.description).asksForCount ? numberPad(redraw) : undefined;
  }

  /** @returns {ScreenState} */
  function state() {
    const [view] = play.views;
    const shared = play.views.length > 1;
    const cast = castOf(context.description);
    const newCards = reading.onShow(play);
    return {
      ...memory,
      context,
      play,
      view,
      stage: play.pace.stage,
      seats: context.table.seats.slice(0, view.scores.length),
      me: shared ? null : view.seat,
      shared,
      cast,
      top: cast.cards[view.top ?? ""],
      newCards,
      zones: shared ? zones(redraw) : undefined,
      introductions: newCards.length ? introductions(redraw) : undefined,
      pad: loadedPad(),
    };
  }

  function refresh() {
    if (!play) return;
    const knowsEverySeat = context.table.seats.length >= play.views[0].scores.length;
    if (!knowsEverySeat) return;
    const now = state();
    const waitsForZones = now.shared && !now.zones;
    if (!waitsForZones) draw(root, layout(now, pile.node));
  }

  /** For what comes later than a message, when the game may have been left. */
  function redraw() {
    if (!root.isConnected) return;
    refresh();
    refocus(root);
  }

  /** @param {number} leftMs @param {number} stepMs How long each number shows. */
  function countDown(leftMs, stepMs) {
    memory.countdown = Math.max(1, Math.ceil(leftMs / stepMs));
    noise("beep");
    const leftAtNext = (memory.countdown - 1) * stepMs;
    if (!leftAtNext) return;
    timer = setTimeout(() => {
      countDown(leftAtNext, stepMs);
      refresh();
    }, leftMs - leftAtNext);
  }

  function arm() {
    memory.armed = true;
    refresh();
  }

  function enterStage() {
    const { stage, clock } = play.pace;
    clearTimeout(timer);
    noteStage(memory, stage);
    presses.enterStage(stage);
    if (stage === "countdown") countDown(clock?.left_ms ?? 0, (clock?.total_ms ?? 0) / COUNTDOWN_FROM);
    if (!memory.armed) timer = setTimeout(arm, ARMING_MS);
  }

  /** All but showing the card. @param {boolean} isNewStage */
  function finishUpdate(isNewStage) {
    pile.land();
    noteEvents(memory, play.events);
    reading.update(play);
    if (isNewStage) enterStage();
    refresh();
    narrate(state());
    presses.turnIfAllWaited();
    if (isNewStage || document.activeElement === document.body) refocus(root);
  }

  function catchUp() {
    const work = postponed;
    postponed = null;
    work?.();
  }

  /** @param {ChickenPlay} next */
  function update(next) {
    catchUp();
    const isTurning = next.pace.stage === "turning";
    const isNewStage = next.pace.stage !== play?.pace.stage || Boolean(next.recap);
    const isNewCard = isTurning && next.moment !== play?.moment;
    play = next;
    pile.show(play.views[0], castOf(context.description).deck);
    stopwatch.show(isTurning ? play.moment : "");

    // A new card has its frame to itself. All else waits until it has been painted.
    const willBePainted = isNewCard && pile.node.isConnected && !document.hidden;
    if (willBePainted) postponed = () => finishUpdate(isNewStage);
    else finishUpdate(isNewStage);
  }

  return {
    update,
    refresh,
    // A lesson's next words would give away how a replay ends.
    holdsCoach: ({ pace }) => pace.stage === "replay" || pace.stage === "result",
    unmount() {
      presses.stop();
      postponed = null;
      clearTimeout(timer);
      stopwatch.show("");
    },
  };
}
