// A worker that runs hosting/browser/host.py, started when it is first needed.

/** A cancelled job has this long to reach its next pause, before its worker is replaced. */
const GRACE_MS = 5000;

/** @typedef {{status: number, type: string, body: Uint8Array<ArrayBuffer>}} Reply */

/** Why Python cannot be had: a refusal's code. */
export class Unavailable extends Error {}

const canRun = "DecompressionStream" in self && "WebAssembly" in self && "Tag" in WebAssembly;
let lastNumber = 0;

/** Of a request or a connection. */
export const newNumber = () => ++lastNumber;

export class Python {
  /** How many bytes of the runtime have come. */
  loaded = 0;
  running = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {Map<number, {message: unknown[], resolve: (reply: Reply) => void, reject: (error: unknown) => void}>} */
  #asked = new Map();
  /** Each cancelled job's timer. @type {Map<number, number>} */
  #overdue = new Map();
  #idle = 0;
  #hear;
  #inTurn;
  #idleMs;

  /** @param {{hear: (name: string, ...parts: any[]) => unknown, inTurn: (work: () => unknown) => void,
   *   idleMs?: number}} options `hear` takes the messages that are no replies. All of them wait their turn.
   * With `idleMs`, the worker gives its memory back when it has had nothing to do for so long. */
  constructor({ hear, inTurn, idleMs }) {
    this.#hear = hear;
    this.#inTurn = inTurn;
    this.#idleMs = idleMs;
  }

  /** Throws `Unavailable`. After that, the next call tries afresh. */
  start() {
    if (!canRun) return Promise.reject(new Unavailable("too_old"));
    this.#ready ??= new Promise((resolve, reject) => {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const fail = (/** @type {string} */ code) => {
        if (worker !== this.#worker) return;
        this.#stop();
        reject(new Unavailable(code));
        for (const asked of this.#asked.values()) asked.reject(new Unavailable(code));
        this.#asked.clear();
        this.#hear("failed", code);
      };
      // With a message, the script came and could not be read.
      worker.onerror = (event) => this.running || fail(event.message ? "too_old" : "no_runtime");
      worker.onmessage = ({ data: [name, ...parts] }) => {
        if (name === "loaded") this.loaded += parts[0];
        else if (name === "cancelled") clearTimeout(this.#overdue.get(parts[0]));
        else if (name === "failed") fail(parts[0]);
        else if (name !== "ready") this.#inTurn(() => this.#take(name, parts));
        else {
          this.running = true;
          for (const { message } of this.#asked.values()) worker.postMessage(message);
          resolve();
        }
      };
      this.#worker = worker;
      this.loaded = 0;
    });
    return this.#ready;
  }

  /** Start it ahead of its first request, which will tell of any failure. */
  warmUp() {
    this.start().catch(() => {});
    this.#stopWhenIdle();
  }

  /** @param {unknown[]} message */
  tell(...message) {
    if (this.running) this.#worker?.postMessage(message);
  }

  /** @param {"request" | "job"} name @param {unknown[]} parts @param {AbortSignal | null} [signal]
   * @returns {Promise<Reply>} */
  ask(name, parts, signal) {
    const number = newNumber();
    const message = [name, number, ...parts];
    clearTimeout(this.#idle);
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(new Error("aborted"));
      this.#asked.set(number, { message, resolve, reject });
      signal?.addEventListener("abort", () => this.#cancel(number));
      if (this.running) this.tell(...message);
      else this.start().catch((error) => [this.#asked.delete(number), reject(error)]);
    });
  }

  /** @param {string} name @param {any[]} parts */
  #take(name, parts) {
    if (name !== "reply") return this.#hear(name, ...parts);
    const [number, status, type, body] = parts;
    this.#asked.get(number)?.resolve({ status, type, body });
    this.#forget(number);
  }

  /** @param {number} number */
  #cancel(number) {
    if (!this.#asked.has(number)) return;
    this.#asked.get(number)?.reject(new Error("aborted"));
    this.#forget(number);
    this.tell("cancel", number);
    if (!this.running || !this.#idleMs) return;
    const replace = () => {
      this.#stop();
      if (this.#asked.size) this.warmUp();
    };
    this.#overdue.set(number, setTimeout(replace, GRACE_MS));
  }

  /** @param {number} number */
  #forget(number) {
    this.#asked.delete(number);
    this.#stopWhenIdle();
  }

  #stopWhenIdle() {
    clearTimeout(this.#idle);
    if (this.#idleMs && !this.#asked.size) this.#idle = setTimeout(() => this.#stop(), this.#idleMs);
  }

  #stop() {
    for (const timer of this.#overdue.values()) clearTimeout(timer);
    this.#overdue.clear();
    this.#worker?.terminate();
    this.#worker = this.#ready = undefined;
    this.running = false;
  }
}
