/** @import { PlayerView } from "protocol" */
/** @import { BoardState } from "./board.js" */
/** @import { Event, Play } from "./types.js" */

import { sound } from "../lib/sound.js";
import { reducedMotion } from "../lib/storage.js";
import { isNews, stateOf } from "./board.js";
import { CLUCK, DRUM_ROLL, footstep, hop, RATTLE, throwEgg, tumble, WHOOSH } from "./effects.js";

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
   * @param {{root: Element, onevent: (event: Event) => void, onplay: (play: Play) => void, redraw: () => void}} page
   *   It hears of each event as it is shown, and of each `play` once all its events have been.
   */
  constructor(play, page) {
    this.page = page;
    this.logged = [...(play.recap ?? []), ...play.events];
    this.state = stateOf(play.views[0], this.logged);
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** @param {Play} play */
  animate(play) {
    const [{ players, board, phase }] = play.views;
    if (play.pace.story_ms) {
      this.#deadline = performance.now() + play.pace.story_ms;
      this.#firmDeadline = this.#deadline + OVERTIME_MS;
    }
    this.#keyframes.push(
      ...play.events.flatMap((event) => this.#keyframesOf(event, board.length)),
      this.#set(0, { players, fresh: phase === "over" }),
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

  /** @param {number} ms @param {Partial<BoardState>} state @param {Keyframe["effect"]} [effect] @returns {Keyframe} */
  #set(ms, state, effect) {
    return { ms, change: () => Object.assign(this.state, state), effect };
  }

  /** @param {number} seat @param {(player: PlayerView) => Partial<PlayerView>} change
   * @param {number} ms @param {Keyframe["effect"]} [effect] @returns {Keyframe} */
  #player(seat, change, ms = 0, effect) {
    const changed = () =>
      this.state.players.map((each, at) => (at === seat ? { ...each, ...change(each) } : each));
    return { ms, change: () => Object.assign(this.state, { players: changed() }), effect };
  }

  /** An egg flies to a seat's count, or away from it. @param {number} seat @param {1 | -1} by
   * @param {string} other Where it comes from, or goes. @returns {Keyframe[]} */
  #egg(seat, by, other = ".kitchen-spotlight") {
    const nest = `.badge[data-seat="${seat}"] .kitchen-eggs`;
    const count = this.#player(seat, ({ eggs }) => ({ eggs: eggs + by }));
    if (by < 0) return [count, { ms: 500, effect: (ms) => throwEgg(this.page.root, nest, other, ms) }];
    return [
      { ms: 500, effect: (ms) => throwEgg(this.page.root, other, nest, ms) },
      { ...count, effect: () => document.hidden || sound("good") },
    ];
  }

  /** @param {Event} event @param {number} spaces @returns {Keyframe[]} */
  #keyframesOf(event, spaces) {
    const told = {
      ms: 0,
      change: () => {
        this.logged.push(event);
        if (isNews(event)) Object.assign(this.state, { event, fresh: true, suspense: false });
        this.page.onevent(event);
      },
    };
    switch (event.type) {
      case "turn_began":
        return [told, this.#set(0, { turn: event.seat })];
      case "moved":
        return this.#move(event, spaces, told);
      case "redrew":
        return [told, { ms: 1000, effect: () => sound(WHOOSH) }];
      case "swapped": {
        const swap = () => {
          const { players } = this.state;
          const from = { [event.seat]: event.other, [event.other]: event.seat };
          this.state.players = players.map((each, at) => ({ ...each, space: players[from[at] ?? at].space }));
        };
        return [told, { ms: 1200, change: swap, effect: () => sound(WHOOSH) }];
      }
      case "showed":
        return firm(told, { ms: 700, effect: () => sound(CLUCK) }, ...this.#egg(event.seat, 1), { ms: 1000 });
      case "accused": {
        const eggs = [
          ...(event.lost ? this.#egg(event.chicken ? event.seat : event.by, -1) : []),
          ...(event.chicken ? this.#egg(event.by, 1) : []),
        ];
        return [
          this.#set(900, { event, fresh: true, suspense: true }, () => sound(DRUM_ROLL)),
          ...firm(told, { ms: 600, effect: () => sound(event.chicken ? CLUCK : "bad") }, ...eggs, {
            ms: eggs.reduce((left, { ms }) => left - ms, 1800),
          }),
        ];
      }
    }
    return [told];
  }

  /** @param {Event & {type: "moved"}} event @param {number} spaces @param {Keyframe} told @returns {Keyframe[]} */
  #move(event, spaces, told) {
    const { seat, start, end, egg } = event;
    const { root } = this.page;
    const steps = Array.from({ length: (end - start + spaces) % spaces }, (_, step) =>
      this.#player(
        seat,
        () => ({ space: (start + step + 1) % spaces }),
        150,
        (ms) => {
          sound(footstep(step + 1));
          hop(root, seat, ms);
        },
      ),
    );
    const rolled = this.#set(380, { event, suspense: true, hopping: seat }, (ms) => {
      sound(RATTLE);
      tumble(root, ms);
    });
    const arrived = this.#player(seat, () => ({ space: end }));
    const keyframes = reducedMotion()
      ? [told, arrived, { ms: 750 + 150 * steps.length, effect: () => sound(RATTLE) }]
      : [rolled, told, ...steps, this.#set(370, { hopping: null })];
    return egg ? [...keyframes, ...firm(...this.#egg(seat, 1, ".house-step .art"), { ms: 1000 })] : keyframes;
  }
}

/** @param {Keyframe[]} keyframes */
const firm = (...keyframes) => keyframes.map((keyframe) => ({ ...keyframe, firm: true }));
