/** @import { Player } from "../lib/wire.js" */
/** @import { PlayerView } from "protocol" */
/** @import { BoardState } from "./board.js" */
/** @import { Event, View } from "./types.js" */

import { nameOf } from "../lib/game_widgets.js";
import { sound, vibrate } from "../lib/sound.js";
import { reducedMotion } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { showEvent, stateOf } from "./board.js";
import { CLUCK, DRUM_ROLL, footstep, hop, RATTLE, throwEgg, tumble, WHOOSH } from "./effects.js";

/** The house is never further behind the game than this: a longer queue is played faster. */
const LONGEST_MS = 3200;
/** The end screen comes two seconds after the last move. */
const FINALE_MS = 1900;

/** @typedef {{ms: number, change?: () => void, effect?: (ms: number) => void}} Keyframe */

/** Acts events out in the house, a keyframe at a time. The buttons never wait for it. */
export class Animator {
  /** @type {Keyframe[]} */
  #keyframes = [];
  #timer = 0;
  #speed = 1;

  /**
   * @param {View} view @param {Event[]} logged What has happened before.
   * @param {{root: Element, seats: () => Player[], mine: () => number[], redraw: () => void}} page
   */
  constructor(view, logged, page) {
    this.page = page;
    this.state = stateOf(view);
    /** @type {Event[]} */
    this.logged = [];
    for (const event of logged) this.#log(event);
  }

  /** @param {Event[]} events @param {View} view The game after them. */
  animate(events, view) {
    for (const event of events) this.#keyframes.push(...this.#keyframesOf(event, view));
    this.#keyframes.push(this.#set(0, { players: view.players, fresh: view.phase === "over" }));
    const length = this.#keyframes.reduce((sum, keyframe) => sum + keyframe.ms, 0);
    this.#speed = Math.max(1, length / (view.phase === "over" ? FINALE_MS : LONGEST_MS));
    if (document.hidden) this.skip();
    else if (!this.#timer) this.#next();
  }

  /** Catch up with the game at once, in silence. */
  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const keyframe of this.#keyframes.splice(0)) keyframe.change?.();
  }

  #next() {
    /** @type {Keyframe[]} */
    const due = this.#keyframes.splice(
      0,
      this.#keyframes.findIndex((keyframe) => keyframe.ms) + 1 || Infinity,
    );
    const ms = (due[due.length - 1]?.ms ?? 0) / this.#speed;
    for (const keyframe of due) keyframe.change?.();
    this.page.redraw();
    for (const keyframe of due) keyframe.effect?.(ms);
    this.#timer = ms && setTimeout(() => this.#next(), ms);
  }

  /** @param {Event} event */
  #log(event) {
    this.logged.push(event);
    showEvent(this.state, event, this.page.seats);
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
  #egg(seat, by, other) {
    const nest = `.badge[data-seat="${seat}"] .kitchen-eggs`;
    const count = this.#player(
      seat,
      ({ eggs }) => ({ eggs: eggs + by }),
      0,
      () => by > 0 && sound("good"),
    );
    if (by > 0) return [{ ms: 500, effect: (ms) => throwEgg(this.page.root, other, nest, ms) }, count];
    return [count, { ms: 400, effect: (ms) => throwEgg(this.page.root, nest, other, ms) }];
  }

  /** @param {Event} event @param {View} view @returns {Keyframe[]} */
  #keyframesOf(event, view) {
    const { seats, mine } = this.page;
    const logged = { ms: 0, change: () => this.#log(event) };
    switch (event.type) {
      case "turn_began":
        return [logged, this.#set(0, { turn: event.seat }, () => mine().includes(event.seat) && chime())];
      case "moved":
        return this.#move(event, view.board.length, logged);
      case "redrew":
        return [logged, this.#set(900, { fresh: true }, () => sound(WHOOSH))];
      case "swapped": {
        const [here, there] = [event.seat, event.other].map((seat) => view.players[seat].space);
        return [
          logged,
          this.#player(event.seat, () => ({ space: here })),
          this.#player(event.other, () => ({ space: there })),
          this.#set(1000, { fresh: true }, () => sound(WHOOSH)),
        ];
      }
      case "showed":
        return [
          logged,
          this.#set(700, { fresh: true }, () => sound(CLUCK)),
          ...this.#egg(event.seat, 1, ".kitchen-last-event"),
          { ms: 300 },
        ];
      case "accused": {
        const caption = () =>
          t("kitchen.accusing", {
            name: nameOf(seats()[event.by]),
            other: nameOf(seats()[event.seat]),
          });
        return [
          this.#set(800, { lastEvent: event, actor: event.by, fresh: true, suspense: true, caption }, () =>
            sound(DRUM_ROLL),
          ),
          logged,
          this.#set(600, { suspense: false }, () => sound(event.chicken ? CLUCK : "bad")),
          ...(event.lost ? this.#egg(event.chicken ? event.seat : event.by, -1, ".kitchen-last-event") : []),
          ...(event.chicken ? this.#egg(event.by, 1, ".kitchen-last-event") : []),
          { ms: 500 },
        ];
      }
      case "won":
        return [logged, this.#set(500, { fresh: true })];
    }
    return [logged];
  }

  /** @param {Event & {type: "moved"}} event @param {number} spaces @param {Keyframe} logged @returns {Keyframe[]} */
  #move({ seat, die, start, end, egg }, spaces, logged) {
    const { root } = this.page;
    const still = reducedMotion();
    const keyframes = [
      this.#set(
        still ? 0 : 380,
        { die, actor: seat, lastEvent: null, hopping: seat, caption: () => "" },
        (ms) => {
          sound(RATTLE);
          tumble(root, ms);
        },
      ),
      logged,
    ];
    for (let step = 1, space = start; space !== end; step++) {
      space = (space + 1) % spaces;
      const now = { space };
      keyframes.push(
        this.#player(
          seat,
          () => now,
          still ? 0 : 150,
          (ms) => {
            if (!still) sound(footstep(step));
            hop(root, seat, ms);
          },
        ),
      );
    }
    return [
      ...keyframes,
      this.#set(still ? 500 : 150, { hopping: null }),
      ...(egg ? this.#egg(seat, 1, ".house-step .art") : []),
    ];
  }
}

function chime() {
  sound("turn");
  vibrate(60);
}
