// What each button and key does. buttons.js draws them, input.js hears them, and this sends their actions.

/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Memory } from "../screen/recent_events.js" */
/** @import { ChickenPlay, LateParts, Stage } from "../screen/types.js" */

import { announce } from "../../../../web/lib/announce.js";
import { vibrate } from "../../../../web/lib/sound.js";
import { explain } from "../cards/new_cards.js";
import { isSlapped } from "../screen/recent_events.js";
import { listen, refocus } from "./input.js";

/**
 * What the screen lends to its buttons.
 * @typedef {object} ScreenParts
 * @property {() => ChickenPlay} latest The latest message from the table.
 * @property {Memory} memory
 * @property {ReturnType<typeof import("./stopwatch.js").createStopwatch>} stopwatch
 * @property {ReturnType<typeof import("../cards/introduction_timing.js").createReading>} reading
 * @property {() => LateParts["pad"]} loadedPad
 * @property {() => void} refresh
 */

/** @param {Stage | undefined} stage */
const cardsAreComing = (stage) => stage === "countdown" || stage === "turning";

/** @param {HTMLElement} root @param {Context} context @param {ScreenParts} screen */
export function createPresses(root, context, { latest, memory, stopwatch, reading, loadedPad, refresh }) {
  /** The decisions for which a choice is on its way. @type {Set<string>} */
  const decided = new Set();
  /** Until the player tabs to a button on purpose, the space bar may still be a slap. */
  let spaceSlaps = false;

  /** @param {HTMLElement} button @param {Event} event */
  function press(button, event) {
    const seat = Number(button.dataset.seat);
    const action = button.dataset.action ?? "";
    if (action === "slap") {
      slap(seat, event);
    } else if (action === "quack" || action === "replay_next") {
      // These may be pressed twice running.
      context.act(seat, action, latest().moment);
    } else if (action.startsWith("pad:")) {
      pressPad(action.slice("pad:".length));
      showChange();
    } else if (action === "meet") {
      meetNextCard();
      showChange();
    } else {
      choose(seat, action, latest().moment);
    }
    reading.notePresence(latest());
  }

  function showChange() {
    refresh();
    if (document.activeElement === document.body) refocus(root);
  }

  /** @param {number} seat @param {Event} event */
  async function slap(seat, event) {
    const seen = stopwatch.read(event);
    if (!seen || memory.hands.has(seat)) return;
    if (latest().views[0].house_rules.includes("calm")) {
      choose(seat, "slap", seen.moment);
      return;
    }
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

  /** Send one choice for a decision. @param {number} seat @param {string} action @param {string} moment */
  async function choose(seat, action, moment) {
    const { views } = latest();
    const offered = views.find((view) => view.seat === seat)?.legal;
    const decision = `${seat} ${moment} ${offered}`;
    if (decided.has(decision)) return;
    decided.add(decision);
    if (action === "wait" && seat === views[0].farmer) memory.turnAfter = moment;
    await context.act(seat, action, moment);
    decided.delete(decision);
    // After a pause has cut a turn short, it takes a press of its own.
    if (action === "turn" && memory.turnAfter === latest().moment) {
      memory.turnAfter = "";
      refresh();
    }
  }

  function meetNextCard() {
    reading.next(latest());
    const [card] = reading.onShow(latest());
    if (card) announce(explain(card));
  }

  /** @param {string} key */
  function pressPad(key) {
    const speaker = latest().views.find((view) => view.legal.length);
    if (speaker) Object.assign(memory, loadedPad()?.afterKey(memory, key, speaker.legal));
  }

  /** Typing the count goes to its button, and Enter then says it. @param {string} key */
  function typeCount(key) {
    pressPad(key === "Backspace" ? "erase" : key);
    refresh();
    const button = root.querySelector(`[data-action="say:${memory.typed}"]`);
    if (button instanceof HTMLElement) button.focus();
  }

  /** Hears a key that no button has, and gives whether to keep it from the browser. @param {string} key */
  function claimKey(key) {
    const stage = latest()?.pace.stage;
    if (key === "Tab" && !cardsAreComing(stage)) spaceSlaps = false;
    if (stage === "saying" && /^(\d|-|Backspace)$/.test(key)) {
      typeCount(key);
      return true;
    }
    return key === "Space" && spaceSlaps && !context.table.paused;
  }

  return {
    stop: listen(root, press, claimKey),

    /** @param {Stage} stage */
    enterStage(stage) {
      spaceSlaps = cardsAreComing(stage) || isSlapped(stage);
    },

    /** In calm mode, the Head Farmer's Wait also turns the next card. */
    turnIfAllWaited() {
      const { views, moment } = latest();
      const view = views.find((each) => each.legal.includes("turn"));
      if (view && memory.turnAfter === moment) choose(view.farmer, "turn", moment);
    },
  };
}
