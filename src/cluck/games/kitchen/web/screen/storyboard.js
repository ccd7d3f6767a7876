// How each event is acted out. games/kitchen/pacing.py allows the same times.

/** @import { PlayerView } from "protocol" */
/** @import { Keyframe } from "./animator.js" */
/** @import { BoardState } from "./board.js" */
/** @import { Cast, Change, Event } from "./types.js" */
import { announce } from "../../../../web/lib/announce.js";
import { sound } from "../../../../web/lib/sound.js";
import { reducedMotion } from "../../../../web/lib/storage.js";
import { isNews } from "./board.js";
import { CLUCK, DRUM_ROLL, footstep, hop, RATTLE, SNORE, throwEggs, tumble, WHOOSH } from "./flourishes.js";
import { changeHands, narrate, redrawn } from "./narration.js";

const CAPTION_MS = 1500;
const TUMBLE_MS = 380;
const HOP_MS = 150;
const FLIGHT_MS = 500;

/** @param {Keyframe[]} keyframes */
const firm = (...keyframes) => keyframes.map((keyframe) => ({ ...keyframe, firm: true }));

/** @param {number} seat */
const nest = (seat) => `.badge[data-seat="${seat}"] .kitchen-eggs`;

/** How much longer than its keyframes an event's caption takes to read.
 * @param {Event} event @param {Keyframe[]} keyframes */
function lingering({ type }, keyframes) {
  if (type === "declined") return CAPTION_MS;
  if (type !== "moved") return 0;
  const shown = keyframes.reduce((sum, { ms }) => sum + ms, 0) - TUMBLE_MS;
  return Math.max(0, CAPTION_MS - shown);
}

export class Storyboard {
  /** @param {BoardState} state @param {Event[]} logged The keyframes change both.
   * @param {Element} root @param {Cast} cast */
  constructor(state, logged, root, cast) {
    this.state = state;
    this.logged = logged;
    this.root = root;
    this.cast = cast;
  }

  /** The last caption stays until the next move, so only the others need time to be read.
   * @param {Event[]} events Those of one move. @returns {Keyframe[]} */
  keyframes(events) {
    const last = events.filter(isNews).pop();
    return events.flatMap((event) => {
      const keyframes = this.#event(event);
      return event === last ? keyframes : [...keyframes, { ms: lingering(event, keyframes) }];
    });
  }

  /** @param {Event} event @returns {Keyframe[]} */
  #event(event) {
    const lines = narrate(event, this.cast);
    const log = { ms: 0, change: () => this.logged.push(event) };
    /** @param {number} at */
    const tell = (at) => ({
      ms: 0,
      change: () => {
        Object.assign(this.state, { event, told: at + 1, fresh: true, suspense: false });
        announce(lines[at].text);
      },
    });
    const story = () =>
      lines.flatMap(({ changes }, at) => [
        tell(at),
        ...changes.flatMap((change, index) => this.#change(change, changes[index - 1], changes[index + 1])),
      ]);
    switch (event.type) {
      case "dealt":
        return [];
      case "reshuffled":
        return [log, { ms: 0, change: () => announce(lines[0].text) }];
      case "turn_began":
        return [log, this.set(0, { turn: event.seat })];
      case "turn_missed": {
        const rested = this.#player(event.seat, () => ({ misses_turn: false }));
        return [log, tell(0), ...firm(this.set(1500, { turn: event.seat }, () => sound(SNORE))), rested];
      }
      case "moved":
        return this.#roll(event, [log, tell(0)]);
      case "accused": {
        const told = story();
        const ms = told.reduce((left, { ms }) => left - ms, 2400);
        return [
          this.set(900, { event, card: null, fresh: true, suspense: true }, () => sound(DRUM_ROLL)),
          ...firm(log, ...told, { ms: Math.max(0, ms) }),
          ...redrawn([event]).map((seat) => this.#player(seat, () => ({ shown: false }))),
        ];
      }
      case "new_card":
        return [log, this.set(0, { card: null }), tell(0), { ms: 2500, effect: () => sound(WHOOSH) }];
      case "declined":
      case "won":
        return [log, this.set(0, { card: null }), tell(0)];
    }
    return [log, this.set(0, { card: null }), ...story(), { ms: lines[0].changes.length ? 0 : 1500 }];
  }

  /** @param {number} ms @param {Partial<BoardState>} state @param {Keyframe["effect"]} [effect] @returns {Keyframe} */
  set(ms, state, effect) {
    return { ms, change: () => Object.assign(this.state, state), effect };
  }

  /** @param {number} seat @param {(player: PlayerView) => Partial<PlayerView>} change
   * @param {number} ms @param {Keyframe["effect"]} [effect] @returns {Keyframe} */
  #player(seat, change, ms = 0, effect) {
    const changed = () =>
      this.state.players.map((each, at) => (at === seat ? { ...each, ...change(each) } : each));
    return { ms, change: () => Object.assign(this.state, { players: changed() }), effect };
  }

  /** @param {Change} change @param {Change} [before] @param {Change} [next] Its neighbours in one sentence.
   * @returns {Keyframe[]} */
  #change(change, before, next) {
    const { seat } = change;
    switch (change.type) {
      case "eggs": {
        const eggs = this.#eggs(change, `.kitchen-pawn[data-seat="${seat}"] .pawn`);
        return changeHands(change, next) && !changeHands(before, change) ? eggs : firm(...eggs, { ms: 900 });
      }
      case "shown": {
        const { chicken } = change;
        const shown = this.set(1200, { card: change }, () => sound(chicken ? CLUCK : "bad"));
        return firm(
          shown,
          this.#player(seat, () => ({ shown: true, chicken })),
        );
      }
      case "discarded":
        return [
          this.set(0, { card: null }),
          this.#player(
            seat,
            () => ({ shown: false }),
            CAPTION_MS,
            () => sound(WHOOSH),
          ),
        ];
      case "will_miss_turn":
        return firm(
          this.#player(
            seat,
            () => ({ misses_turn: true }),
            1500,
            () => sound(SNORE),
          ),
        );
    }
    const { space, steps = 0 } = change;
    const clear = this.set(0, { card: null, swapping: !steps });
    if (steps) return [clear, { ms: 600 }, ...this.#walk(seat, space, steps), { ms: 600 }];
    const placed = this.#player(seat, () => ({ space }));
    // Both pawns of a swap set off together.
    return before
      ? [placed, { ms: 1200, effect: () => sound(WHOOSH) }, this.set(0, { swapping: false })]
      : [clear, placed];
  }

  /** They fly to a seat's count, or away from it.
   * @param {Change & {type: "eggs"}} eggs @param {string} other Where they come from, or go. */
  #eggs({ seat, n }, other) {
    const count = this.#player(seat, ({ eggs }) => ({ eggs: eggs + n }));
    /** @type {(from: string, to: string) => Keyframe} */
    const flight = (from, to) => ({
      ms: FLIGHT_MS,
      effect: (ms) => throwEggs(this.root, from, to, Math.abs(n), ms),
    });
    if (n < 0) return firm(count, flight(nest(seat), other));
    return firm(flight(other, nest(seat)), { ...count, effect: () => document.hidden || sound("good") });
  }

  /** @param {number} seat @param {number} end @param {number} steps Below 0 is back.
   * @param {(step: number, space: number) => Keyframe[]} after What happens on the way. @returns {Keyframe[]} */
  #walk(seat, end, steps, after = () => []) {
    const [length, spaces] = [Math.abs(steps), this.cast.description.rulebook.board.length];
    const hops = Array.from({ length }, (_, at) => {
      const step = at + 1;
      const space = (((end - Math.sign(steps) * (length - step)) % spaces) + spaces) % spaces;
      const hopped = reducedMotion()
        ? this.#player(seat, () => ({ space: end }), HOP_MS)
        : this.#player(
            seat,
            () => ({ space }),
            HOP_MS,
            (ms) => {
              sound(footstep(steps > 0 ? step : length - at));
              hop(this.root, seat, ms);
            },
          );
      return [hopped, ...after(step, space)];
    });
    return [
      this.set(0, { hopping: reducedMotion() ? null : seat }),
      ...hops.flat(),
      this.set(0, { hopping: null }),
    ];
  }

  /** @param {Event & {type: "moved"}} event @param {Keyframe[]} told @returns {Keyframe[]} */
  #roll(event, told) {
    const { seat, end, steps = 0, changes = [] } = event;
    const rolled = this.set(TUMBLE_MS, { event, card: null, suspense: true }, (ms) => {
      sound(RATTLE);
      tumble(this.root, ms);
    });
    const walk = this.#walk(seat, end, steps, (step, space) =>
      changes
        .filter(({ after }) => after === step)
        .flatMap((eggs) =>
          this.#eggs(eggs, space ? `.house-space:nth-child(${space + 1})` : ".house-step .art"),
        ),
    );
    return [rolled, ...told, ...walk, { ms: 370 }, ...firm({ ms: changes.length && 1000 })];
  }
}
