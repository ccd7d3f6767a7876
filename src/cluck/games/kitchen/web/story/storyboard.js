// How each event is acted out, as keyframes for the animator.

/** @import { PlayerView } from "protocol" */
/** @import { Keyframe } from "./animator.js" */
/** @import { BoardState } from "../screen/house_in_play.js" */
/** @import { Line } from "./narration.js" */
/** @import { Change, Event, Setup } from "../screen/types.js" */
import { announce } from "../../../../web/lib/announce.js";
import { sound } from "../../../../web/lib/sound.js";
import { reducedMotion } from "../../../../web/lib/storage.js";
import { hasCaption } from "../screen/house_in_play.js";
import { tokenOf } from "../screen/rule_lookup.js";
import { CLUCK, DRUM_ROLL, footstep, hop, RATTLE, SNORE, throwEggs, tumble, WHOOSH } from "./flourishes.js";
import { changeHands, narrate } from "./narration.js";

// The table allows the same times. games/kitchen/pacing.py says what each is.
const CAPTION_MS = 1500;
const TUMBLE_MS = 380;
const HOP_MS = 150;
const ARRIVAL_MS = 370;
const FLIGHT_MS = 500;
const AFTER_EGGS_MS = 900;
const AFTER_ROLLED_EGGS_MS = 1000;
const PLACING_MS = 600;
const SHOWN_CARD_MS = 1200;
const DRUM_ROLL_MS = 900;
const VERDICT_MS = 2400;
const NEW_CARD_MS = 2500;
const SURPRISE_MS = 3000;

/** @param {Keyframe[]} keyframes */
const important = (...keyframes) => keyframes.map((keyframe) => ({ ...keyframe, important: true }));

/** @param {Keyframe[]} keyframes */
const totalMs = (keyframes) => keyframes.reduce((sum, { ms }) => sum + ms, 0);

/** The selector of a seat's eggs on the scoreboard. @param {number} seat */
const nest = (seat) => `.badge[data-seat="${seat}"] .kitchen-eggs`;

const whoosh = () => sound(WHOOSH);
const snore = () => sound(SNORE);

/** How much longer than its keyframes an event's caption takes to read.
 * @param {Event} event @param {Keyframe[]} keyframes */
function lingeringMs(event, keyframes) {
  if (event.type === "declined") return CAPTION_MS;
  if (event.type !== "rolled" && event.type !== "moved") return 0;
  const tumbles = event.type === "rolled" || !event.resumed;
  const captionedMs = totalMs(keyframes) - (tumbles ? TUMBLE_MS : 0);
  return Math.max(0, CAPTION_MS - captionedMs);
}

export class Storyboard {
  /** @param {BoardState} state @param {Event[]} logged The keyframes change both.
   * @param {Element} root @param {Setup} setup */
  constructor(state, logged, root, setup) {
    this.state = state;
    this.logged = logged;
    this.root = root;
    this.setup = setup;
  }

  /** The last caption stays until the next move, so only the others need time to be read.
   * @param {Event[]} events Those of one move. @returns {Keyframe[]} */
  keyframes(events) {
    const last = events.filter(hasCaption).pop();
    return events.flatMap((event) => {
      const keyframes = this.#event(event);
      if (event === last) return keyframes;
      return [...keyframes, { ms: lingeringMs(event, keyframes) }];
    });
  }

  /** A keyframe that changes the board's state.
   * @param {Partial<BoardState>} state @param {Keyframe["flourish"]} [flourish] @returns {Keyframe} */
  set(state, ms = 0, flourish = undefined) {
    return { ms, change: () => Object.assign(this.state, state), flourish };
  }

  /** A keyframe that changes one player.
   * @param {number} seat @param {Partial<PlayerView>} fields @param {Keyframe["flourish"]} [flourish]
   * @returns {Keyframe} */
  #setPlayer(seat, fields, ms = 0, flourish = undefined) {
    return { ms, change: () => this.#changePlayer(seat, fields), flourish };
  }

  /** @param {number} seat @param {Partial<PlayerView>} fields */
  #changePlayer(seat, fields) {
    const players = [...this.state.players];
    players[seat] = { ...players[seat], ...fields };
    this.state.players = players;
  }

  /** A keyframe that makes one of an event's lines the caption.
   * @param {Event} event @param {Line[]} lines @returns {Keyframe} */
  #caption(event, lines, at = 0) {
    const change = () => {
      Object.assign(this.state, { event, told: at + 1, fresh: true, suspense: false });
      announce(lines[at].text);
    };
    return { ms: 0, change };
  }

  /** @param {Event} event @returns {Keyframe[]} */
  #event(event) {
    const lines = narrate(event, this.setup);
    const log = { ms: 0, change: () => this.logged.push(event) };
    const caption = this.#caption(event, lines);
    const hideCard = this.set({ card: null });
    switch (event.type) {
      case "dealt":
      case "saw":
        return [];
      case "reshuffled":
        return [log, { ms: 0, change: () => announce(lines[0].text) }];
      case "turn_began":
        return [log, this.set({ turn: event.seat })];
      case "turn_missed": {
        const sleep = this.set({ turn: event.seat }, CAPTION_MS, snore);
        const wake = this.#setPlayer(event.seat, { misses_turn: false });
        return [log, caption, ...important(sleep), wake];
      }
      case "rolled":
        return [this.#tumble(event), log, caption, { ms: ARRIVAL_MS }];
      case "moved":
        return [event.resumed ? hideCard : this.#tumble(event), log, caption, ...this.#move(event)];
      case "surprised":
        return [log, hideCard, caption, ...important(this.#turnOver(event))];
      case "accusing":
        return [log, hideCard, caption, { ms: CAPTION_MS }];
      case "used": {
        const pause = { ms: lines[0].changes.length ? 0 : CAPTION_MS };
        return [log, hideCard, ...this.#story(event, lines), pause];
      }
      case "accused": {
        const faceDown = { event, card: null, fresh: true, suspense: true };
        const drumRoll = this.set(faceDown, DRUM_ROLL_MS, () => sound(DRUM_ROLL));
        const story = this.#story(event, lines);
        const pause = { ms: Math.max(0, VERDICT_MS - totalMs(story)) };
        const replaced = event.changes.some(({ type, seat }) => type === "discarded" && seat === event.seat);
        return [
          drumRoll,
          ...important(log, ...story, pause),
          this.#setPlayer(event.seat, { shown: !replaced }),
        ];
      }
      case "new_card":
        return [log, hideCard, caption, { ms: NEW_CARD_MS, flourish: whoosh }];
      case "declined":
      case "won":
        return [log, hideCard, caption];
    }
  }

  /** Each line as the caption, followed by the changes that it tells of.
   * @param {Event} event @param {Line[]} lines */
  #story(event, lines) {
    /** @type {Keyframe[]} */
    const keyframes = [];
    for (const [at, { changes }] of lines.entries()) {
      keyframes.push(this.#caption(event, lines, at));
      for (const [index, change] of changes.entries()) {
        keyframes.push(...this.#change(change, changes[index - 1], changes[index + 1]));
      }
    }
    return keyframes;
  }

  /** @param {Change} change @param {Change} [before] @param {Change} [next] Its neighbours in one sentence.
   * @returns {Keyframe[]} */
  #change(change, before, next) {
    const { seat } = change;
    switch (change.type) {
      case "eggs": {
        const flight = this.#eggs(change, `.kitchen-pawn[data-seat="${seat}"] .pawn`);
        const fliesOn = changeHands(change, next) && !changeHands(before, change);
        return fliesOn ? flight : important(...flight, { ms: AFTER_EGGS_MS });
      }
      case "shown": {
        const { chicken } = change;
        const show = this.set({ card: change }, SHOWN_CARD_MS, () => sound(chicken ? CLUCK : "bad"));
        return important(show, this.#setPlayer(seat, { shown: true, chicken }));
      }
      case "discarded":
        // A group draws together.
        if (next) return [this.#setPlayer(seat, { shown: false })];
        return [this.set({ card: null }), this.#setPlayer(seat, { shown: false }, CAPTION_MS, whoosh)];
      case "traded":
        return [
          this.set({ card: null }),
          { ms: CAPTION_MS, change: () => this.#trade(change), flourish: whoosh },
        ];
      case "tokens":
        return [
          this.set({ card: null }),
          { ms: next ? 0 : CAPTION_MS, change: () => this.#changePile(change) },
        ];
      case "surprises_shuffled":
        return [
          this.set({ card: null, surprise: null, surprisesLeft: this.#surprisesInAll() }, CAPTION_MS, whoosh),
        ];
      case "peeked":
      case "will_play_again":
      case "steps_changed":
      case "accusation_dropped":
        return [this.set({ card: null }, CAPTION_MS)];
      case "will_miss_turn":
        return important(this.#setPlayer(seat, { misses_turn: true }, CAPTION_MS, snore));
      case "placed":
        return this.#place(change, before !== undefined);
    }
  }

  /** What the table knows of a card goes with it. @param {Change & {type: "traded"}} change */
  #trade({ seats }) {
    const before = this.state.players;
    for (const [at, giver] of seats.entries()) {
      const { shown, chicken } = before[giver];
      this.#changePlayer(seats[(at + 1) % seats.length], { shown, chicken });
    }
  }

  /** @param {Change & {type: "tokens"}} change */
  #changePile({ token, pile, n }) {
    const tokens = this.state.tokens.map((piles) => [...piles]);
    tokens[tokenOf(token, this.setup.description).number][pile] += n;
    this.state.tokens = tokens;
  }

  #surprisesInAll() {
    /** @type {{copies: number}[]} */
    const surprises = Object.values(this.setup.description.rulebook.surprises);
    return surprises.reduce((sum, { copies }) => sum + copies, 0);
  }

  /** @param {Event & {type: "surprised"}} event @returns {Keyframe} */
  #turnOver({ surprise, reshuffled }) {
    const change = () => {
      const before = reshuffled ? this.#surprisesInAll() : this.state.surprisesLeft;
      Object.assign(this.state, { surprise, surprisesLeft: before - 1 });
    };
    return { ms: SURPRISE_MS, change, flourish: whoosh };
  }

  /** @param {Change & {type: "placed"}} change @param {boolean} second Whether it completes a swap.
   * @returns {Keyframe[]} */
  #place({ seat, space, steps }, second) {
    if (steps) {
      const pause = { ms: PLACING_MS };
      return [this.set({ card: null, swapping: false }), pause, ...this.#walk(seat, space, steps), pause];
    }
    // Both pawns of a swap set off together.
    const placed = this.#setPlayer(seat, { space });
    if (!second) return [this.set({ card: null, swapping: true }), placed];
    return [placed, { ms: 2 * PLACING_MS, flourish: whoosh }, this.set({ swapping: false })];
  }

  /** Eggs fly to a seat's count, or away from it.
   * @param {Change & {type: "eggs"}} eggs @param {string} other The selector of where they come from, or go. */
  #eggs({ seat, n }, other) {
    const count = {
      ms: 0,
      change: () => this.#changePlayer(seat, { eggs: this.state.players[seat].eggs + n }),
    };
    /** @type {(from: string, to: string) => Keyframe} */
    const flight = (from, to) => ({
      ms: FLIGHT_MS,
      flourish: (ms) => throwEggs(this.root, from, to, Math.abs(n), ms),
    });
    if (n < 0) return important(count, flight(nest(seat), other));
    const chime = () => {
      if (!document.hidden) sound("good");
    };
    return important(flight(other, nest(seat)), { ...count, flourish: chime });
  }

  /** @param {number} seat @param {number} end @param {number} steps Below 0 is back.
   * @param {(step: number, space: number) => Keyframe[]} after What happens on the way. @returns {Keyframe[]} */
  #walk(seat, end, steps, after = () => []) {
    const hops = Math.abs(steps);
    const lap = this.setup.description.rulebook.board.length;
    const keyframes = [this.set({ hopping: reducedMotion() ? null : seat })];
    for (let step = 1; step <= hops; step++) {
      const stepsLeft = Math.sign(steps) * (hops - step);
      const space = (((end - stepsLeft) % lap) + lap) % lap;
      if (reducedMotion()) {
        keyframes.push(this.#setPlayer(seat, { space: end }, HOP_MS));
      } else {
        // The notes go down on the way back.
        const note = steps > 0 ? step : hops - step + 1;
        const flourish = (/** @type {number} */ ms) => {
          sound(footstep(note));
          hop(this.root, seat, ms);
        };
        keyframes.push(this.#setPlayer(seat, { space }, HOP_MS, flourish));
      }
      keyframes.push(...after(step, space));
    }
    keyframes.push(this.set({ hopping: null }));
    return keyframes;
  }

  /** @param {Event} event */
  #tumble(event) {
    return this.set({ event, card: null, suspense: true }, TUMBLE_MS, (ms) => {
      sound(RATTLE);
      tumble(this.root, ms);
    });
  }

  /** @param {Event & {type: "moved"}} event @returns {Keyframe[]} */
  #move({ seat, end, steps, changes }) {
    const walk = this.#walk(seat, end, steps, (step, space) => {
      // At the first space, the eggs come from Mama Chicken on the doorstep.
      const giver = space ? `.house-space:nth-child(${space + 1})` : ".house-step .art";
      const gains = changes.filter(({ after }) => after === step);
      return gains.flatMap((eggs) => this.#eggs(eggs, giver));
    });
    const afterEggs = { ms: changes.length ? AFTER_ROLLED_EGGS_MS : 0, important: true };
    return [...walk, { ms: ARRIVAL_MS }, afterEggs];
  }
}
