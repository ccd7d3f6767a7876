// Plays the keyframes of each message from the table, and hurries when it falls behind.

/** @import { Event, Play, Setup } from "../screen/types.js" */
import { piecesOf, stateAtRest } from "../screen/house_in_play.js";
import { Storyboard } from "./storyboard.js";

/** No screen would show a shorter keyframe. */
const SHORTEST_MS = 16;
/** When messages come in a burst, important keyframes may take this much longer than the table allows. */
const OVERTIME_MS = 3000;
const WIN_MS = 1500;

/**
 * One step of an animation.
 * @typedef {object} Keyframe
 * @property {number} ms How long it lasts, unless the screen has to hurry.
 * @property {boolean} [important] Such as one about an egg. These are the last to be hurried.
 * @property {() => void} [change] Changes what is drawn. It always runs.
 * @property {(ms: number) => void} [flourish] A sound or a movement. A keyframe that is skipped has none.
 */

/** Acts events out, a keyframe at a time, within the time that the table allows for it. */
export class Animator {
  /** @type {Keyframe[]} */
  #keyframes = [];
  #timer = 0;
  #deadline = 0;
  #importantDeadline = 0;

  /**
   * @param {Play} play Where to start from, at rest.
   * @param {{root: Element, setup: Setup, onplay: (play: Play) => void, redraw: () => void}} page
   *   It hears of each `play` once all its events have been shown.
   */
  constructor(play, page) {
    this.page = page;
    /** @type {Event[]} */
    this.logged = [...(play.recap ?? []), ...play.events];
    this.state = stateAtRest(play.views[0], this.logged);
    this.storyboard = new Storyboard(this.state, this.logged, page.root, page.setup);
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** @param {Play} play */
  animate(play) {
    const [view] = play.views;
    const won = play.events.some((event) => event.type === "won");
    if (play.pace.story_ms) {
      this.#deadline = performance.now() + play.pace.story_ms;
      this.#importantDeadline = this.#deadline + OVERTIME_MS;
    }
    this.#keyframes.push(
      ...this.storyboard.keyframes(play.events),
      this.storyboard.set({ ...piecesOf(view), fresh: view.phase === "over" }),
      { ms: 0, change: () => this.page.onplay(play) },
      { ms: won ? WIN_MS : 0, important: true },
    );
    if (document.hidden) {
      // A hidden page's timers are slowed down, and nobody is watching.
      this.#deadline = 0;
      this.#importantDeadline = 0;
    }
    if (document.hidden || !this.busy) this.#next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Show the next keyframe that is long enough to be seen, with all that come before it. */
  #next() {
    this.stop();
    const lengths = this.#lengths();
    const visible = lengths.findIndex((ms) => ms >= SHORTEST_MS);
    const due = this.#keyframes.splice(0, visible < 0 ? Infinity : visible + 1);
    const ms = visible < 0 ? 0 : lengths[visible];
    if (ms) this.#timer = setTimeout(() => this.#next(), ms);
    for (const keyframe of due) keyframe.change?.();
    this.page.redraw();
    for (const [at, keyframe] of due.entries()) {
      const skipped = keyframe.ms > 0 && at !== visible;
      if (!skipped) keyframe.flourish?.(ms);
    }
  }

  /** How long each waiting keyframe can last, if all are to end in time. */
  #lengths() {
    let importantMs = 0;
    let otherMs = 0;
    for (const { ms, important } of this.#keyframes) {
      if (important) importantMs += ms;
      else otherMs += ms;
    }
    const now = performance.now();
    const importantShare = Math.min(1, (this.#importantDeadline - now) / importantMs);
    const otherShare = Math.min(1, (this.#deadline - now - importantMs) / otherMs);
    return this.#keyframes.map(({ ms, important }) => {
      if (!ms) return 0;
      return ms * (important ? importantShare : otherShare);
    });
  }
}
