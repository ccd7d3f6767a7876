/** @import { Context, GameModule, Screen } from "../../../../web/lib/game_interface.js" */
/** @import { ChickenPlay, Memory, ScreenState } from "./types.js" */

import { announce } from "../../../../web/lib/announce.js";
import { draw } from "../../../../web/lib/dom.js";
import { lazily, styleSheets } from "../../../../web/lib/loading.js";
import { vibrate } from "../../../../web/lib/sound.js";
import { castOf } from "./cast.js";
import { listen, refocus } from "./input.js";
import { layout } from "./layout.js";
import { createNarrator } from "./narrator.js";
import { explain } from "./new_cards.js";
import { createPile } from "./pile.js";
import { createReading } from "./reading.js";
import { scoreEgg } from "./score_egg.js";
import { noise } from "./sounds.js";
import { createStopwatch } from "./stopwatch.js";

export { prepare } from "./artwork.js";
export { paceForVariant as goesWithVariant } from "./pace.js";
export { helpForm, needsQuickSignal, settingsForm } from "./settings.js";
export const loadReplay = () => import("./replay_step.js");
export const styles = styleSheets(
  import.meta.url,
  "./screen.css",
  "./centre.css",
  "./yard.css",
  "./seats.css",
  "./settings.css",
);

// Most tables need none of these.
const zones = lazily(() => import("./zones.js"));
const introductions = lazily(() => import("./introductions.js"));
const numberPad = lazily(() => import("./number_pad.js"));

/** @type {GameModule["drawScore"]} */
export const drawScore = (seat, score, description) => scoreEgg(seat, score, castOf(description).pieces);

/** How long the buttons sleep after the cards stop: a hand that was already falling must find none. */
const ARMING_MS = 700;
const STOPPED = ["saying", "challenging"];

/** @param {HTMLElement} root @param {Context} context @returns {Screen} */
export function mount(root, context) {
  const pile = createPile();
  const stopwatch = createStopwatch(catchUp);
  const narrate = createNarrator();
  const reading = createReading(context, redraw);
  /** @type {Memory} */
  const memory = {
    quacks: [],
    unquacked: [],
    hands: new Set(),
    turnAfter: "",
    redealt: false,
    armed: true,
    countdown: 0,
    page: 0,
    typed: "",
  };
  /** @type {ChickenPlay} */
  let play;
  /** The decisions for which a choice is on its way. @type {Set<string>} */
  const decided = new Set();
  /** Until the player tabs to a button on purpose, the space bar may still be a slap. */
  let spaceSlaps = false;
  let timer = 0;
  /** What is left to do for the latest message. @type {(() => void) | null} */
  let behind = null;

  /** @returns {ScreenState} */
  function state() {
    const [view] = play.views;
    const shared = play.views.length > 1;
    const seats = context.table.seats.slice(0, view.scores.length);
    const cast = castOf(context.description);
    const newCards = reading.onShow(play);
    return {
      ...memory,
      newCards,
      cast,
      zones: shared ? zones(redraw) : undefined,
      introductions: newCards.length ? introductions(redraw) : undefined,
      pad: cast.deck.some((card) => card.ritual === "say_count") ? numberPad(redraw) : undefined,
      top: cast.cards[view.top ?? ""],
      context,
      play,
      view,
      seats,
      shared,
      stage: play.pace.stage,
      me: shared ? null : view.seat,
    };
  }

  function refresh() {
    if (!play || context.table.seats.length < play.views[0].scores.length) return;
    const now = state();
    if (now.zones || !now.shared) draw(root, layout(now, pile.node));
  }

  function redraw() {
    if (!root.isConnected) return;
    refresh();
    refocus(root);
  }

  /** @param {number} left */
  function countDown(left, beat = (play.pace.clock?.total_ms ?? 0) / 3) {
    memory.countdown = Math.max(1, Math.ceil(left / beat));
    noise("beep");
    const next = (memory.countdown - 1) * beat;
    if (!next) return;
    timer = setTimeout(() => {
      countDown(next, beat);
      refresh();
    }, left - next);
  }

  /** @param {string} stage */
  function enter(stage) {
    clearTimeout(timer);
    memory.armed = !STOPPED.includes(stage);
    spaceSlaps = !memory.armed || stage === "countdown" || stage === "turning";
    memory.typed = "";
    memory.page = 0;
    if (stage !== "turning" && memory.armed) memory.hands.clear();
    if (stage !== "turning" && stage !== "result") memory.unquacked = [];
    if (stage !== "turning") memory.quacks = [];
    if (stage === "countdown") countDown(play.pace.clock?.left_ms ?? 0);
    if (memory.armed) return;
    timer = setTimeout(() => {
      memory.armed = true;
      refresh();
    }, ARMING_MS);
  }

  function takeInEvents() {
    for (const event of play.events) {
      if (event.type === "quacked") memory.quacks.push(event.seat);
      if (event.type === "redealt" || event.type === "round_began") memory.redealt = event.type === "redealt";
      if (event.type !== "turned") continue;
      memory.quacks = [];
      memory.unquacked = [];
    }
    memory.unquacked = play.events.find((event) => event.type === "duck_passed")?.missed ?? memory.unquacked;
  }

  function catchUp() {
    const work = behind;
    behind = null;
    work?.();
  }

  /** @param {ChickenPlay} next */
  function update(next) {
    catchUp();
    const { stage } = next.pace;
    const fresh = stage !== play?.pace.stage || Boolean(next.recap);
    const newCard = stage === "turning" && next.moment !== play?.moment;
    play = next;
    pile.show(play.views[0], castOf(context.description).deck);
    stopwatch.show(stage === "turning" ? play.moment : "");
    behind = () => {
      pile.land();
      takeInEvents();
      reading.update(play);
      if (fresh) enter(stage);
      refresh();
      narrate(state());
      turnIfAllWaited();
      if (fresh || document.activeElement === document.body) refocus(root);
    };
    // A new card has its frame to itself. All else waits until it has been painted.
    if (!newCard || !pile.node.isConnected || document.hidden) catchUp();
  }

  /** @param {number} seat @param {Event} event */
  async function slap(seat, event) {
    const seen = stopwatch.read(event);
    if (!seen || memory.hands.has(seat)) return;
    if (play.views[0].house_rules.includes("calm")) return choose(seat, "slap", seen.moment);
    const verdict = context.act(seat, "slap", seen.moment, seen.ms);
    memory.hands.add(seat);
    vibrate(25);
    refresh();
    const refused = await verdict;
    if (!refused || refused === "beaten" || refused === "repeated") return;
    // The slap was lost or came too late, so the hand is free to try again.
    memory.hands.delete(seat);
    refresh();
  }

  /** @param {number} seat @param {string} action */
  async function choose(seat, action, moment = play.moment) {
    const decision = `${seat} ${moment} ${play.views.find((view) => view.seat === seat)?.legal}`;
    if (decided.has(decision)) return;
    decided.add(decision);
    if (action === "wait" && seat === play.views[0].farmer) memory.turnAfter = moment;
    await context.act(seat, action, moment);
    decided.delete(decision);
    // After a pause has cut a turn short, it takes a press of its own.
    if (action === "turn" && memory.turnAfter === play.moment) {
      memory.turnAfter = "";
      refresh();
    }
  }

  function turnIfAllWaited() {
    const farmer = play.views.find((view) => view.legal.includes("turn"));
    if (farmer && memory.turnAfter === play.moment) choose(farmer.farmer, "turn");
  }

  /** @param {string} key */
  function pressPad(key) {
    const numbers = Math.max(...play.views.map((view) => view.legal.length));
    Object.assign(memory, state().pad?.afterKey(memory, key, numbers));
  }

  /** @param {HTMLElement} button @param {Event} event */
  function press({ dataset }, event) {
    const [seat, action = ""] = [Number(dataset.seat), dataset.action];
    if (action === "slap") return slap(seat, event);
    if (action === "quack" || action === "replay_next") return context.act(seat, action, play.moment);
    if (action.startsWith("pad:")) pressPad(action.slice("pad:".length));
    else if (action === "meet") {
      reading.next(play);
      const [card] = reading.onShow(play);
      if (card) announce(explain(card));
    } else return choose(seat, action);
    refresh();
    if (document.activeElement === document.body) refocus(root);
  }

  /** Typing the count goes to its button, and Enter says it. @param {string} key */
  function claim(key) {
    if (key === "Tab" && !["countdown", "turning"].includes(play?.pace.stage)) spaceSlaps = false;
    if (play?.pace.stage !== "saying" || !/^(\d|Backspace)$/.test(key))
      return key === "Space" && spaceSlaps && !context.table.paused;
    pressPad(key === "Backspace" ? "erase" : key);
    refresh();
    /** @type {HTMLElement | null} */ (root.querySelector(`[data-action="say:${memory.typed}"]`))?.focus();
    return true;
  }

  /** @param {HTMLElement} button @param {Event} event */
  function onPress(button, event) {
    press(button, event);
    reading.notePresence(play);
  }

  const stopListening = listen(root, onPress, claim);
  return {
    update,
    refresh,
    // A lesson's next words would give away how a replay ends.
    holdsCoach: ({ pace }) => pace.stage === "replay" || pace.stage === "result",
    unmount() {
      stopListening();
      behind = null;
      clearTimeout(timer);
      stopwatch.show("");
    },
  };
}
