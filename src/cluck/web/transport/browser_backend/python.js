// A worker that runs hosting/browser/backend.py, started when it is first needed.
//
// A message in either direction is an array: its name, and then its parts.

/** A cancelled job has this long to reach its next pause, before its worker is replaced. */
const GRACE_MS = 5000;

/** @typedef {{status: number, type: string, body: Uint8Array<ArrayBuffer>}} Reply */
/** @typedef {Record<string, (python: Python, ...parts: any[]) => unknown>} Handlers By a message's name. */
/** @typedef {{message: unknown[], resolve: (reply: Reply) => void, reject: (error: unknown) => void}} Question */

/** Python cannot be had. The message is a refusal's code. */
export class Unavailable extends Error {}

const canRun = "DecompressionStream" in self && "WebAssembly" in self && "Tag" in WebAssembly;
let lastNumber = 0;
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** For a request or a connection. */
export function newNumber() {
  lastNumber += 1;
  return lastNumber;
}

/** All that the workers say is taken in turn, so whatever follows a move waits until that move is stored.
 * @param {() => unknown} work */
export function inTurn(work) {
  lastTurn = lastTurn.then(work).catch(console.error);
}

export class Python {
  /** How many bytes of the runtime have come. */
  loaded = 0;
  running = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** Those that have had no reply yet, by number. @type {Map<number, Question>} */
  #questions = new Map();
  /** For each cancelled job, the timer that will replace the worker. @type {Map<number, number>} */
  #graceTimers = new Map();
  #idleTimer = 0;
  #handlers;
  #idleMs;

  /** @param {Handlers} handlers For the messages that are not replies.
   * @param {number} [idleMs] With this, the worker gives its memory back when it has been idle so long. */
  constructor(handlers, idleMs) {
    this.#handlers = handlers;
    this.#idleMs = idleMs;
  }

  get isLoading() {
    return this.#starting !== undefined && !this.running;
  }

  /** Throws `Unavailable`. After that, the next call tries afresh. */
  start() {
    if (!canRun) return Promise.reject(new Unavailable("too_old"));
    this.#starting ??= new Promise((resolve, reject) => this.#launch(resolve, reject));
    return this.#starting;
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
    clearTimeout(this.#idleTimer);
    return new Promise((resolve, reject) => {
      if (signal?.aborted) {
        reject(new Error("aborted"));
        return;
      }
      this.#questions.set(number, { message, resolve, reject });
      signal?.addEventListener("abort", () => this.#cancel(number));
      if (this.running) {
        this.tell(...message);
        return;
      }
      // The question is sent once the worker is ready.
      this.start().catch((error) => {
        this.#questions.delete(number);
        reject(error);
      });
    });
  }

  /** @param {() => void} started @param {(error: Unavailable) => void} couldNotStart */
  #launch(started, couldNotStart) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    this.loaded = 0;

    /** @param {string} code */
    const fail = (code) => {
      if (worker !== this.#worker) return;
      this.#stop();
      couldNotStart(new Unavailable(code));
      for (const question of this.#questions.values()) question.reject(new Unavailable(code));
      this.#questions.clear();
      this.#handlers.failed?.(this, code);
    };
    worker.onerror = (event) => {
      // With a message, the script came and could not be read.
      if (!this.running) fail(event.message ? "too_old" : "no_runtime");
    };
    worker.onmessage = ({ data: [name, ...parts] }) => {
      switch (name) {
        case "loaded":
          this.loaded += parts[0];
          break;
        case "ready":
          this.running = true;
          for (const { message } of this.#questions.values()) worker.postMessage(message);
          started();
          break;
        case "failed":
          fail(parts[0]);
          break;
        case "cancelled":
          clearTimeout(this.#graceTimers.get(parts[0]));
          break;
        case "reply":
          inTurn(() => this.#takeReply(parts));
          break;
        default:
          inTurn(() => this.#handlers[name]?.(this, ...parts));
      }
    };
  }

  /** @param {any[]} parts */
  #takeReply([number, status, type, body]) {
    this.#questions.get(number)?.resolve({ status, type, body });
    this.#forget(number);
  }

  /** @param {number} number */
  #cancel(number) {
    const question = this.#questions.get(number);
    if (!question) return;
    question.reject(new Error("aborted"));
    this.#forget(number);
    this.tell("cancel", number);
    // Only a worker that may stop when idle has nothing that would be lost with it.
    if (this.running && this.#idleMs) {
      const timer = setTimeout(() => this.#replaceWorker(), GRACE_MS);
      this.#graceTimers.set(number, timer);
    }
  }

  #replaceWorker() {
    this.#stop();
    if (this.#questions.size) this.warmUp();
  }

  /** @param {number} number */
  #forget(number) {
    this.#questions.delete(number);
    this.#stopWhenIdle();
  }

  #stopWhenIdle() {
    clearTimeout(this.#idleTimer);
    if (this.#idleMs && !this.#questions.size) this.#idleTimer = setTimeout(() => this.#stop(), this.#idleMs);
  }

  #stop() {
    for (const timer of this.#graceTimers.values()) clearTimeout(timer);
    this.#graceTimers.clear();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#starting = undefined;
    this.running = false;
  }
}
