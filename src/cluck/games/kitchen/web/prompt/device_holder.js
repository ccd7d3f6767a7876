// Whose turn it is to hold a device that is passed round.

/** @import { Play, View } from "../screen/types.js" */

/** A device that is put down in the middle of a look guards the card again after this long. */
const LOOK_MS = 10_000;

/**
 * Who has the device in their hands. One that is passed round belongs to nobody, and offers no card and no
 * answer, until someone has said who they are. That lasts for one turn, or for one look at a new card.
 */
export class DeviceHolder {
  /** @type {number | null} */
  #seat = null;
  #shared = false;
  /** @type {View[]} */
  #views = [];
  /** The seats that are owed a look. @type {Set<number>} */
  #newCards = new Set();
  /** Runs while the device is held for a look, which other people's turns do not interrupt. */
  #lookTimer = 0;
  /** Whether the turn clock has no more time for looks. */
  #hurried = false;
  #hurryTimer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** A look that would keep a player from their turn while their clock runs is put off.
   * @param {Play["pace"]} pace The latest from the table. */
  followClock({ clock, looks_ms }) {
    clearTimeout(this.#hurryTimer);
    this.#hurried = Boolean(clock && !looks_ms);
    if (!looks_ms) return;
    this.#hurryTimer = setTimeout(() => {
      this.#hurried = true;
      this.redraw();
    }, looks_ms);
  }

  /** @param {View[]} views This device's, once the screen has caught up with them.
   * @param {number[]} redrawn The seats that have drawn since, or seen another's card.
   *   A reshuffle can bring the same card back,
   *   which must not show. */
  follow(views, redrawn) {
    const before = this.#views;
    this.#views = views;
    const sameSeats =
      before.length === views.length && before.every((view, at) => view.seat === views[at].seat);
    if (!sameSeats) {
      // A device that is down to one seat may be in the hands of the player who has just left it.
      if (views.length > 1) this.#shared = true;
      this.#seat = this.#shared ? null : views[0].seat;
      this.#newCards.clear();
    } else if (views[0].turns !== before[0].turns && !this.#lookTimer) {
      this.release();
    }
    for (const seat of redrawn) {
      const isHere = views.some((view) => view.seat === seat);
      if (isHere) this.#newCards.add(seat);
    }
  }

  /** Whether the device may be in anyone's hands. */
  get shared() {
    return this.#shared;
  }

  /**
   * Whom the device is for now, and what for: to be passed to them, for their look at a new card, or to play.
   * @param {number | null} asked The seat here that has a question to answer.
   * @param {(seat: number) => boolean} present Whether a person is playing that seat.
   * @returns {{seat: number | null, held: boolean, look: boolean}}
   */
  next(asked, present) {
    if (!this.#shared) return { seat: this.#seat, held: true, look: false };
    if (asked !== null && this.#hurried) this.#newCards.clear();
    const owed = [...this.#newCards].filter((seat) => seat !== asked && present(seat));
    // Whoever has the device finishes their look, then come the other looks, and then the question.
    const seat = owed.find((seat) => seat === this.#seat) ?? owed[0] ?? asked;
    if (seat === null || !present(seat)) return { seat: null, held: true, look: false };
    if (seat !== this.#seat) this.release();
    if (seat === asked) this.#stopLookTimer();
    return { seat, held: seat === this.#seat, look: seat !== asked };
  }

  /** @param {number} seat @param {boolean} look Whether it is only for a look at a new card. */
  take(seat, look) {
    this.#seat = seat;
    this.#shared = this.#views.length > 1;
    this.#stopLookTimer();
    if (!look) return;
    this.#lookTimer = setTimeout(() => {
      this.release();
      this.redraw();
    }, LOOK_MS);
  }

  /** A shared device belongs to nobody again. */
  release() {
    this.#stopLookTimer();
    if (this.#shared) this.#seat = null;
  }

  #stopLookTimer() {
    clearTimeout(this.#lookTimer);
    this.#lookTimer = 0;
  }

  /** Whoever answers a question has had the chance of a look. @param {number} seat */
  answered(seat) {
    this.#newCards.delete(seat);
  }

  /** @param {number} seat */
  endLook(seat) {
    this.#newCards.delete(seat);
    this.release();
  }
}
