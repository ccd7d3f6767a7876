/** @import { Player } from "../kit/wire.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Event, PlayerView, View } from "./wire.js" */
import { reducedMotion } from "../kit/preferences.js";
import { sound, vibrate } from "../kit/sound.js";
import { t } from "../kit/text.js";
import { CLUCK, DRUM_ROLL, footstep, hop, RATTLE, throwEgg, tumble, WHOOSH } from "./effects.js";
import { present, sceneOf } from "./scene.js";
import { called } from "./story.js";

/** The house is never further behind the game than this: a longer queue is played faster. */
const LONGEST_MS = 3200;
/** The end screen comes two seconds after the last move. */
const FINALE_MS = 1900;

/** @typedef {{ms: number, change?: () => void, effect?: (ms: number) => void}} Beat */

/** Acts events out in the house, a beat at a time. The buttons never wait for it. */
export class Theatre {
  /** @type {Beat[]} */
  #beats = [];
  #timer = 0;
  #speed = 1;

  /**
   * @param {View} view @param {Event[]} told What has happened before.
   * @param {{root: Element, seats: () => Player[], mine: () => number[], redraw: () => void}} page
   */
  constructor(view, told, page) {
    this.page = page;
    this.scene = sceneOf(view);
    /** @type {Event[]} */
    this.told = [];
    for (const event of told) this.#tell(event);
  }

  /** @param {Event[]} events @param {View} view The game after them. */
  perform(events, view) {
    for (const event of events) this.#beats.push(...this.#script(event, view));
    this.#beats.push(this.#set(0, { players: view.players, fresh: view.phase === "over" }));
    const length = this.#beats.reduce((sum, beat) => sum + beat.ms, 0);
    this.#speed = Math.max(1, length / (view.phase === "over" ? FINALE_MS : LONGEST_MS));
    if (document.hidden) this.skip();
    else if (!this.#timer) this.#next();
  }

  /** Catch up with the game at once, in silence. */
  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const beat of this.#beats.splice(0)) beat.change?.();
  }

  #next() {
    /** @type {Beat[]} */
    const due = this.#beats.splice(0, this.#beats.findIndex((beat) => beat.ms) + 1 || Infinity);
    const ms = (due.at(-1)?.ms ?? 0) / this.#speed;
    for (const beat of due) beat.change?.();
    this.page.redraw();
    for (const beat of due) beat.effect?.(ms);
    this.#timer = ms && setTimeout(() => this.#next(), ms);
  }

  /** @param {Event} event */
  #tell(event) {
    this.told.push(event);
    present(this.scene, event, this.page.seats);
  }

  /** @param {number} ms @param {Partial<Scene>} scene @param {Beat["effect"]} [effect] @returns {Beat} */
  #set(ms, scene, effect) {
    return { ms, change: () => Object.assign(this.scene, scene), effect };
  }

  /** @param {number} seat @param {(player: PlayerView) => Partial<PlayerView>} change
   * @param {number} ms @param {Beat["effect"]} [effect] @returns {Beat} */
  #player(seat, change, ms = 0, effect) {
    const changed = () =>
      this.scene.players.map((each, at) => (at === seat ? { ...each, ...change(each) } : each));
    return { ms, change: () => Object.assign(this.scene, { players: changed() }), effect };
  }

  /** An egg flies to a seat's count, or away from it. @param {number} seat @param {1 | -1} by
   * @param {string} other Where it comes from, or goes. @returns {Beat[]} */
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

  /** @param {Event} event @param {View} view @returns {Beat[]} */
  #script(event, view) {
    const { seats, mine } = this.page;
    const told = { ms: 0, change: () => this.#tell(event) };
    switch (event.type) {
      case "turn_began":
        return [told, this.#set(0, { turn: event.seat }, () => mine().includes(event.seat) && chime())];
      case "moved":
        return this.#move(event, view.board.length, told);
      case "redrew":
        return [told, this.#set(900, { fresh: true }, () => sound(WHOOSH))];
      case "swapped": {
        const [here, there] = [event.seat, event.other].map((seat) => view.players[seat].space);
        return [
          told,
          this.#player(event.seat, () => ({ space: here })),
          this.#player(event.other, () => ({ space: there })),
          this.#set(1000, { fresh: true }, () => sound(WHOOSH)),
        ];
      }
      case "showed":
        return [
          told,
          this.#set(700, { fresh: true }, () => sound(CLUCK)),
          ...this.#egg(event.seat, 1, ".kitchen-tableau"),
          { ms: 300 },
        ];
      case "accused": {
        const caption = () =>
          t("kitchen.accusing", { name: called(seats()[event.by]), other: called(seats()[event.seat]) });
        return [
          this.#set(800, { deed: event, actor: event.by, fresh: true, suspense: true, caption }, () =>
            sound(DRUM_ROLL),
          ),
          told,
          this.#set(600, { suspense: false }, () => sound(event.chicken ? CLUCK : "bad")),
          ...(event.lost ? this.#egg(event.chicken ? event.seat : event.by, -1, ".kitchen-tableau") : []),
          ...(event.chicken ? this.#egg(event.by, 1, ".kitchen-tableau") : []),
          { ms: 500 },
        ];
      }
      case "won":
        return [told, this.#set(500, { fresh: true })];
    }
    return [told];
  }

  /** @param {Event & {type: "moved"}} event @param {number} spaces @param {Beat} told @returns {Beat[]} */
  #move({ seat, die, start, end, egg }, spaces, told) {
    const { root } = this.page;
    const still = reducedMotion();
    const beats = [
      this.#set(still ? 0 : 380, { die, actor: seat, deed: null, hopping: seat, caption: () => "" }, (ms) => {
        sound(RATTLE);
        tumble(root, ms);
      }),
      told,
    ];
    for (let step = 1, space = start; space !== end; step++) {
      space = (space + 1) % spaces;
      const now = { space };
      beats.push(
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
      ...beats,
      this.#set(still ? 500 : 150, { hopping: null }),
      ...(egg ? this.#egg(seat, 1, ".house-step .art") : []),
    ];
  }
}

function chime() {
  sound("turn");
  vibrate(60);
}
