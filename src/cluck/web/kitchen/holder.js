/** @import { View } from "./types.js" */

/**
 * Who has the device in their hands. One that is passed round belongs to nobody, and offers no card and no
 * answer, until someone has said who they are. That lasts for one turn, or for one look at a new card.
 */
export class Holder {
  /** @type {number | null} */
  #seat = null;
  #guarded = false;
  /** @type {View[]} */
  #views = [];
  /** The seats that are owed a look. @type {Set<number>} */
  #newCards = new Set();

  /** @param {View[]} views This device's, once the screen has caught up with them.
   * @param {number[]} redrawn The seats that have drawn since. A reshuffle can bring the same card back,
   *   which must not show. */
  follow(views, redrawn) {
    const before = this.#views;
    this.#views = views;
    if (before.length !== views.length || before.some((view, at) => view.seat !== views[at].seat)) {
      // A device that is down to one seat may be in the hands of the player who has just left it.
      this.#guarded ||= views.length > 1;
      this.#seat = this.#guarded ? null : views[0].seat;
      this.#newCards.clear();
      return;
    }
    for (const seat of redrawn) if (views.some((view) => view.seat === seat)) this.#newCards.add(seat);
    if (views[0].turns !== before[0].turns && !this.#newCards.has(this.#seat ?? -1)) this.release();
  }

  /** Whether the device may be in anyone's hands. */
  get shared() {
    return this.#guarded;
  }

  /**
   * Whom the device is for now, and what for: to be passed to them, for their look at a new card, or to play.
   * @param {number | null} asked The seat here that has a question to answer.
   * @param {(seat: number) => boolean} present Whether a person is playing that seat.
   * @returns {{seat: number | null, held: boolean, look: boolean}}
   */
  next(asked, present) {
    if (!this.#guarded) return { seat: this.#seat, held: true, look: false };
    const owed = [...this.#newCards].filter((seat) => seat !== asked && present(seat));
    const seat = owed.find((seat) => seat === this.#seat) ?? owed[0] ?? asked;
    if (seat === null || !present(seat)) return { seat: null, held: true, look: false };
    if (seat !== this.#seat) this.release();
    return { seat, held: seat === this.#seat, look: seat !== asked };
  }

  /** @param {number} seat */
  take(seat) {
    this.#seat = seat;
    this.#guarded = this.#views.length > 1;
  }

  release() {
    if (this.#guarded) this.#seat = null;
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
