/** @import { Cast, Event, Play } from "./types.js" */
import { stateOf } from "./board.js";
import { Storyboard } from "./storyboard.js";

/** No screen would show a shorter keyframe. */
const SHORTEST_MS = 16;
/** When messages come in a burst, eggs may keep the screen this much longer than the table allows. */
const OVERTIME_MS = 3000;

/** A `firm` one is about an egg, and is the last to be hurried.
 * @typedef {{ms: number, firm?: boolean, change?: () => void, effect?: (ms: number) => void}} Keyframe */

/** Acts events out, a keyframe at a time, within the time that the table allows for it. */
export class Animator {
  /** @type {Keyframe[]} */
  #keyframes = [];
  #timer = 0;
  #deadline = 0;
  #firmDeadline = 0;

  /**
   * @param {Play} play Where to start from, at rest.
   * @param {{root: Element, cast: Cast, onplay: (play: Play) => void, redraw: () => void}} page
   *   It hears of each `play` once all its events have been shown.
   */
  constructor(play, page) {
    this.page = page;
    /** @type {Event[]} */
    this.logged = [...(play.recap ?? []), ...play.events];
    this.state = stateOf(play.views[0], this.logged);
    this.storyboard = new Storyboard(this.state, this.logged, page.root, page.cast);
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** @param {Play} play */
  animate(play) {
    const [{ players, phase }] = play.views;
    if (play.pace.story_ms) {
      this.#deadline = performance.now() + play.pace.story_ms;
      this.#firmDeadline = this.#deadline + OVERTIME_MS;
    }
    this.#keyframes.push(
      ...this.storyboard.keyframes(play.events),
      this.storyboard.set(0, { players, fresh: phase === "over" }),
      { ms: 0, change: () => this.page.onplay(play) },
      { ms: play.events.some((event) => event.type === "won") ? 1500 : 0, firm: true },
    );
    // A hidden page's timers are slowed down, and nobody is watching.
    if (document.hidden) this.#deadline = this.#firmDeadline = 0;
    if (document.hidden || !this.busy) this.#next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #next() {
    this.stop();
    const [firm, loose] = [true, false].map((kind) =>
      this.#keyframes.reduce((sum, { ms, firm = false }) => sum + (firm === kind ? ms : 0), 0),
    );
    const now = performance.now();
    /** @param {Keyframe} keyframe */
    const lengthOf = ({ ms, firm: isFirm }) =>
      ms &&
      ms * Math.min(1, isFirm ? (this.#firmDeadline - now) / firm : (this.#deadline - now - firm) / loose);
    const last = this.#keyframes.findIndex((keyframe) => lengthOf(keyframe) >= SHORTEST_MS);
    const due = this.#keyframes.splice(0, last + 1 || Infinity);
    const ms = last < 0 ? 0 : lengthOf(due[last]);
    if (ms) this.#timer = setTimeout(() => this.#next(), ms);
    for (const keyframe of due) keyframe.change?.();
    this.page.redraw();
    for (const keyframe of due) if (!keyframe.ms || keyframe === due[last]) keyframe.effect?.(ms);
  }
}
