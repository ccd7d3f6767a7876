// The browser that has the table, as a guest sees it. host/guest.js lists the messages between them.
//
// One line carries all of the guest's sockets and requests, and outlasts each of them. It is pinged every second.
// When it falls silent a new one is dialled, but the old one is kept: if the host's phone wakes soon enough, that
// comes back with no signalling server.
/** @import { Socket } from "../../transport.js" */
/** @import { Line } from "../line.js" */
import { keepInvitation, keptInvitation } from "../invitations.js";
import { toText, Unreachable } from "../line.js";
import { dialHost } from "./dial.js";
import { GuestSocket } from "./guest_socket.js";

const PING_MS = 1000;
/** They are counted, and not timed, so that this phone's own sleep is not put down to the host's. */
const MOST_UNANSWERED_PINGS = 3;
/** A line that nothing has needed for so many pings is closed. */
const IDLE_PINGS = 60;
const REDIAL_MS = 500;
/** Once so many tries have failed, the host has gone for a while, and the signalling server is spared. */
const EAGER_TRIES = 30;
const PATIENT_REDIAL_MS = 8000;
/** The replay of the longest game. */
const MOST_BYTES = 12_000_000;
/** Safari 15 cannot. */
const CAN_UNZIP = "DecompressionStream" in self;

/** @type {HostingBrowser | undefined} */
let current;

/** A page is the guest of one browser at a time. @param {string} code Of one of its tables. */
export function hostingBrowser(code) {
  const isSameHost = current?.hostKey && current.hostKey === keptInvitation(code)?.hostKey;
  if (!current || (current.code !== code && !isSameHost)) {
    current?.close();
    current = new HostingBrowser(code);
  }
  current.code = code;
  return current;
}

/** @param {string} code A refusal's. */
const refusalResponse = (code) => new Response(JSON.stringify({ code }), { status: 503 });

/** @param {Uint8Array<ArrayBuffer>} body @param {number} status @param {string} type */
function replyResponse(body, status, type) {
  const plain = CAN_UNZIP ? new Blob([body]).stream().pipeThrough(new DecompressionStream("gzip")) : body;
  return new Response(plain, { status, headers: { "Content-Type": type } });
}

class HostingBrowser {
  /** Why it is out of reach, if that is known: a refusal's code. */
  trouble = "";
  hostKey = "";
  /** Called when the host has made a new link. */
  onNewLink = () => {};
  /** @type {Line | undefined} */
  #line;
  /** @type {GuestSocket | undefined} */
  #socket;
  /** What takes each request's answer, by its number. @type {Map<number, (response: Response) => void>} */
  #requests = new Map();
  /** Those who wait for the line to be up, or to hear why it is not. @type {(() => void)[]} */
  #waiting = [];
  #lastNumber = 0;
  #unansweredPings = 0;
  #idlePings = 0;
  #isDialling = false;
  #isClosed = false;
  #pinger = setInterval(() => this.#ping(), PING_MS);

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  get isUp() {
    return Boolean(this.#line?.isOpen) && this.#unansweredPings <= MOST_UNANSWERED_PINGS;
  }

  get #isWanted() {
    const hasSocket = this.#socket !== undefined && !this.#socket.isClosed;
    return !this.#isClosed && (hasSocket || this.#waiting.length > 0 || this.#requests.size > 0);
  }

  /** Like `new WebSocket`, but it keeps trying for as long as it takes. @returns {Socket} */
  connect() {
    this.#lastNumber += 1;
    const socket = new GuestSocket(this.#lastNumber, this.code);
    this.#socket = socket;
    // Its handlers are yet to be set.
    queueMicrotask(() => this.#tellWhoWaits(Boolean(this.trouble)));
    this.#redial();
    return socket;
  }

  /** Settles once the line is up, or it is known why not. @returns {Promise<void>} */
  reach() {
    if (this.isUp) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#redial();
    });
  }

  /** Like `fetch`. If the host is out of reach, the status is 503. @param {string} path @param {RequestInit} init
   * @returns {Promise<Response>} */
  async fetch(path, init) {
    const body = new Uint8Array(await new Response(init.body).arrayBuffer());
    await this.reach();
    if (!this.isUp) return refusalResponse(this.trouble);
    this.#lastNumber += 1;
    const number = this.#lastNumber;
    this.#line?.send(["request", number, { method: init.method ?? "GET", path, gzip: CAN_UNZIP }], body);
    return new Promise((resolve) => this.#requests.set(number, resolve));
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#pinger);
    this.#lose();
    this.#line?.close();
  }

  #ping() {
    if (!this.#line?.isOpen) return;
    this.#idlePings = this.#isWanted ? 0 : this.#idlePings + 1;
    if (this.#idlePings > IDLE_PINGS) return this.#replaceLine(undefined);
    this.#unansweredPings += 1;
    if (this.#unansweredPings === MOST_UNANSWERED_PINGS + 1) this.#lose();
    this.#line.send(["ping"]);
  }

  #lose() {
    this.trouble = navigator.onLine ? "host_away" : "no_signalling";
    this.#socket?.end();
    for (const answer of this.#requests.values()) answer(refusalResponse(this.trouble));
    this.#requests.clear();
    this.#tellWhoWaits(true);
  }

  async #redial() {
    if (this.#isDialling) return;
    this.#isDialling = true;
    for (let tries = 1; this.#isWanted && !this.isUp; tries++) {
      try {
        const { line, hostKey } = await dialHost(this.code, () => this.#report("host_away"));
        this.hostKey = hostKey;
        if (this.isUp || this.#isClosed) line.close();
        else this.#replaceLine(line);
      } catch (error) {
        if (!(error instanceof Unreachable)) console.error(error);
        this.#report(error instanceof Unreachable ? error.message : "no_path");
        const restMs = tries < EAGER_TRIES ? REDIAL_MS : PATIENT_REDIAL_MS;
        await new Promise((resolve) => setTimeout(resolve, restMs));
      }
    }
    this.#isDialling = false;
  }

  /** @param {Line | undefined} line */
  #replaceLine(line) {
    const old = this.#line;
    this.#line = line;
    old?.close();
    if (!line) return;
    line.mostBytes = MOST_BYTES;
    line.onchunk = () => this.#heard();
    line.onmessage = (head, body) => this.#hear(head, body);
    line.closed.then(() => line === this.#line && this.#lose());
    this.#idlePings = 0;
    this.#heard();
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (this.isUp) return;
    this.trouble = trouble;
    this.#tellWhoWaits(true);
  }

  #heard() {
    this.#unansweredPings = 0;
    this.trouble = "";
    this.#tellWhoWaits(false);
  }

  /** @param {boolean} ofTrouble Whether there is a cause to tell of, should the line be down. */
  #tellWhoWaits(ofTrouble) {
    if (this.#line && this.isUp) this.#socket?.open(this.#line);
    else if (ofTrouble) this.#socket?.ontrouble?.(this.trouble);
    else return;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @param {any[]} head @param {Uint8Array<ArrayBuffer>} body */
  #hear([name, ...parts], body) {
    const [number, status, type] = parts;
    const socket = this.#socket?.number === number ? this.#socket : undefined;
    switch (name) {
      case "message":
        // On its own, so that a fault in the page is not taken for one of the line.
        return queueMicrotask(() => socket?.onmessage?.({ data: toText(body) }));
      case "closed":
        return socket?.end();
      case "reply":
        this.#requests.get(number)?.(replyResponse(body, status, type));
        return this.#requests.delete(number);
      case "new_secret":
        keepInvitation(this.code, this.hostKey, String(parts[0]));
        return this.onNewLink();
    }
  }
}
