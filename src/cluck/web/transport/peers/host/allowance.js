/** So much may be spent at once, and it comes back at an even pace. */
export class Allowance {
  #most;
  #perMs;
  #left;
  #countedAt = Date.now();

  /** @param {{most: number, perSecond: number}} limits */
  constructor({ most, perSecond }) {
    this.#most = most;
    this.#perMs = perSecond / 1000;
    this.#left = most;
  }

  /** Gives how long it will be until the debt is paid off, or 0 if there is none. @param {number} amount */
  spend(amount) {
    const now = Date.now();
    const regained = Math.max(0, now - this.#countedAt) * this.#perMs;
    this.#left = Math.min(this.#most, this.#left + regained) - amount;
    this.#countedAt = now;
    return Math.max(0, -this.#left / this.#perMs);
  }
}
