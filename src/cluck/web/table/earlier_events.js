// The events from before a recap. A table sends only the end of a long game's log, until it is asked for the rest.
/** @import { Log, Play } from "../lib/protocol.js" */
/** @import { TableClient } from "./client.js" */

/** Between two requests. A table cuts off a device that sends more than 40 messages a second. */
const PAUSE_MS = 50;

/** Those before one recap. */
export class EarlierEvents {
  /** Empty until all of them have come. @type {Play["events"][number][]} */
  events = [];
  #client;
  #count;
  /** @type {Play["events"][number][]} */
  #received = [];
  #isFetching = false;
  #isStopped = false;

  /** @param {TableClient} client @param {number} count How many there are. */
  constructor(client, count) {
    this.#client = client;
    this.#count = count;
  }

  /** After a failure, another call goes on from where this one got to.
   * @returns {Promise<boolean>} Whether `events` has changed. */
  async fetch() {
    if (this.#isFetching || this.events.length === this.#count) return false;
    this.#isFetching = true;
    const hasAll = await this.#fetchPages();
    this.#isFetching = false;
    if (hasAll) this.events = this.#received.slice(0, this.#count);
    return hasAll;
  }

  async #fetchPages() {
    while (!this.#isStopped) {
      const start = this.#received.length;
      await this.#client.connection.send("ask_log", { start }, true);
      if (this.#received.length === start) return false;
      if (this.#received.length >= this.#count) return true;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    return false;
  }

  /** A page comes just before the answer to its request. @param {Log} page */
  hear(page) {
    if (page.start === this.#received.length) this.#received.push(...page.events);
  }

  stop() {
    this.#isStopped = true;
  }
}
