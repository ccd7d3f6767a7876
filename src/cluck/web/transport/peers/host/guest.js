// One guest who has proved that it is invited, as the host's page serves it. Its table's messages go to a session
// in the worker, and its requests to the routes. hosting/browser/contexts.py decides what either may reach.
//
//   from the guest                            to the guest
//   ping                                      pong
//   open SOCKET CODE
//   message SOCKET, and the text              message SOCKET, and the text
//   close SOCKET                              closed SOCKET
//   request NUMBER ASKED, and a body          reply NUMBER STATUS TYPE, and a body
//                                             new_secret SECRET
//
// ASKED is {method, path, gzip}. With `gzip`, the reply's body is compressed.
/** @import { WorkerSocket } from "../../browser_backend/worker_socket.js" */
/** @import { Line } from "../line.js" */
import { connect } from "../../browser_backend/backend.js";
import { answerGuest } from "../../browser_backend/requests.js";
import { CHUNK_BYTES, toBytes, toText } from "../line.js";
import { Allowance } from "./allowance.js";

/** The longest upload, and its head. */
const MOST_BYTES = 1_100_000;
/** In short messages. A session allows fewer, so only one who pays no heed to its `bye` is cut off by this. */
const TRAFFIC = { most: 240, perSecond: 60 };
/** Each arrival is stored, and everybody is told of it. */
const OPENING_COST = 20;
/** In milliseconds of the worker that has the tables. */
const WORK = { most: 1000, perSecond: 50 };
/** A request that took longer was mostly waiting behind other people's. */
const MOST_CHARGED_MS = 300;
const MOST_WAITING_REQUESTS = 20;

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function zipped(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export class Guest {
  #line;
  #invitedTo;
  #onArrival;
  /** A page is at one table at a time. @type {{number: number, socket: WorkerSocket, early: string[]} | undefined} */
  #visit;
  /** The latest `table` message of this visit. */
  #tableText = "";
  #traffic = new Allowance(TRAFFIC);
  #work = new Allowance(WORK);
  #waitingRequests = 0;
  #lastRequest = Promise.resolve();

  /** @param {Line} line @param {string} invitedTo A table's code.
   * @param {(code: string) => void} onArrival Hears of each table that answers the guest. */
  constructor(line, invitedTo, onArrival) {
    this.#line = line;
    this.#invitedTo = invitedTo;
    this.#onArrival = onArrival;
    line.mostBytes = MOST_BYTES;
    line.onchunk = (bytes) => this.#count(1 + bytes / CHUNK_BYTES);
    line.onmessage = (head, body) => this.#hear(head, body);
    line.closed.then(() => this.#endVisit());
  }

  /** A guest who is at a table gets the new link. One who was removed, or waits outside a lock, is cut off.
   * @param {string} secret */
  renew(secret) {
    /** @type {import("protocol").DeviceInfo[]} */
    const devices = this.#tableText ? JSON.parse(this.#tableText).devices : [];
    // One who waits outside is told of no device but itself.
    const isInside = devices.some((device) => !device.waiting);
    if (isInside) this.#line.send(["new_secret", secret]);
    else this.close();
  }

  close() {
    this.#line.close();
  }

  /** @param {number} cost */
  #count(cost) {
    const isFlood = this.#traffic.spend(cost) > 0;
    if (isFlood) this.close();
  }

  /** @param {any[]} head @param {Uint8Array<ArrayBuffer>} body */
  #hear([name, number, ...parts], body) {
    const isOfThisVisit = number === this.#visit?.number;
    switch (name) {
      case "ping":
        return this.#line.send(["pong"]);
      case "open":
        return this.#beginVisit(number, String(parts[0]));
      case "message":
        return isOfThisVisit && this.#passOn(toText(body));
      case "close":
        return isOfThisVisit && this.#endVisit();
      case "request":
        return this.#queueRequest(number, parts[0], body);
    }
  }

  /** @param {number} number @param {string} code */
  #beginVisit(number, code) {
    this.#endVisit();
    this.#count(OPENING_COST);
    if (!this.#line.isOpen) return;
    const socket = connect(code, this.#invitedTo);
    /** What is said while Python is still starting. @type {string[]} */
    const early = [];
    this.#visit = { number, socket, early };
    socket.onopen = () => {
      for (const text of early.splice(0)) socket.send(text);
    };
    socket.onmessage = ({ data }) => {
      this.#line.send(["message", number], toBytes(data));
      if (!data.startsWith('{"type":"table"')) return;
      if (!this.#tableText) this.#onArrival(JSON.parse(data).code);
      this.#tableText = data;
    };
    socket.onclose = () => {
      this.#line.send(["closed", number]);
      this.#endVisit();
    };
  }

  /** @param {string} text */
  #passOn(text) {
    if (this.#visit?.socket.readyState === WebSocket.OPEN) this.#visit.socket.send(text);
    else this.#visit?.early.push(text);
  }

  #endVisit() {
    this.#visit?.socket.close();
    this.#visit = undefined;
    this.#tableText = "";
  }

  /** One at a time.
   * @param {number} number @param {{method: string, path: string, gzip?: boolean}} asked @param {Uint8Array} body */
  #queueRequest(number, { method, path, gzip }, body) {
    if (typeof path !== "string") return this.close();
    this.#waitingRequests += 1;
    if (this.#waitingRequests > MOST_WAITING_REQUESTS) return this.close();
    this.#lastRequest = this.#lastRequest.then(async () => {
      if (!this.#line.isOpen) return;
      const began = performance.now();
      const { reply, slow } = await answerGuest(this.#invitedTo, method, path, body);
      const replyBody = gzip ? await zipped(reply.body) : reply.body;
      this.#line.send(["reply", number, reply.status, reply.type], replyBody);
      this.#waitingRequests -= 1;
      // Slow work is done in the other worker, where no table waits for it.
      const tookMs = slow ? 0 : Math.min(performance.now() - began, MOST_CHARGED_MS);
      const restMs = this.#work.spend(tookMs);
      if (restMs) await new Promise((resolve) => setTimeout(resolve, restMs));
    });
  }
}
