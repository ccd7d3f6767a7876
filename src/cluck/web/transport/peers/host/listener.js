// Keeps an id at the signalling server, and hands on each line that somebody opens to it.
// The lines do not need that server, so they outlast both it and this listener.
import { contents } from "../../browser_backend/site_contents.js";
import { Line } from "../line.js";

/** What the page uses of PeerJS's classes.
 * @typedef {{on: (event: string, listener: (detail: any) => void) => void}} Emitter
 * @typedef {Emitter & {close: () => void, serialization: string, peerConnection: RTCPeerConnection,
 *   dataChannel: RTCDataChannel}} DataConnection
 * @typedef {Emitter & {disconnect: () => void, destroy: () => void}} Peer */

const LIBRARY = new URL("../../../../../libraries/peerjs.js", import.meta.url).href;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 8000;
const WELCOME_MS = 4000;
const OPENING_MS = 15_000;
/** A page that wakes is sent all the offers that it slept through, and most of those have been given up. */
const MOST_OPENING = 40;

/** Only with the `token` that took an id can it be taken over, as after a reload.
 * @param {string} id @param {string} token @returns {Promise<Peer>} */
async function newPeer(id, token) {
  await import(LIBRARY);
  const { Peer } = /** @type {any} */ (self).peerjs;
  // Without `config`, PeerJS would use STUN and TURN servers of its own choosing.
  return new Peer(id, { ...contents.signalling, token, config: { iceServers: contents.ice } });
}

export class Listener {
  /** Why nobody can reach the id, if that is so. @type {"" | "no_signalling" | "taken"} */
  trouble = "";
  /** @type {Peer | undefined} */
  #peer;
  /** The oldest first. @type {Set<DataConnection>} */
  #opening = new Set();
  #failures = 0;
  #timer = 0;
  #listening = new AbortController();
  #options;

  /** @param {{id: string, token: string, onLine: (line: Line) => void, onTrouble?: () => void}} options */
  constructor(options) {
    this.#options = options;
    // On another network the old socket is dead, though it may be long before the browser says so.
    addEventListener("online", () => this.#peer?.disconnect(), { signal: this.#listening.signal });
    this.#listen();
  }

  close() {
    this.#listening.abort();
    clearTimeout(this.#timer);
    this.#peer?.disconnect();
    for (const connection of this.#opening) connection.close();
  }

  async #listen() {
    const peer = await newPeer(this.#options.id, this.#options.token).catch(() => undefined);
    if (this.#listening.signal.aborted) return peer?.destroy();
    if (!peer) return this.#retry("no_signalling");
    this.#peer = peer;
    let isTaken = false;
    // The server gives no welcome to one who takes an id over from a dead socket. After hanging up, it does.
    this.#timer = setTimeout(() => peer.disconnect(), WELCOME_MS * Math.min(1 + this.#failures, 4));
    peer.on("open", () => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#report("");
    });
    peer.on("error", (error) => {
      isTaken ||= error.type === "unavailable-id";
    });
    peer.on("disconnected", () => this.#retry(isTaken ? "taken" : "no_signalling"));
    peer.on("connection", (connection) => this.#answer(connection));
    peer.on("call", (call) => call.close());
  }

  /** @param {Listener["trouble"]} cause One failure is not worth a word. */
  #retry(cause) {
    clearTimeout(this.#timer);
    if (this.#listening.signal.aborted) return;
    if (this.#failures > 0) this.#report(cause);
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS);
    this.#failures += 1;
    this.#timer = setTimeout(() => this.#listen(), delayMs);
  }

  /** @param {Listener["trouble"]} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#options.onTrouble?.();
  }

  /** @param {DataConnection} connection */
  #answer(connection) {
    if (connection.serialization !== "raw") return connection.close();
    this.#opening.add(connection);
    const [oldest] = this.#opening;
    if (this.#opening.size > MOST_OPENING) this.#giveUp(oldest);
    setTimeout(() => this.#giveUp(connection), OPENING_MS);
    connection.on("open", () => {
      if (!this.#opening.delete(connection)) return;
      const line = new Line(connection.peerConnection, connection.dataChannel, "host");
      connection.on("close", () => line.close());
      line.closed.then(() => connection.close());
      this.#options.onLine(line);
    });
  }

  /** Unless it has opened. @param {DataConnection} connection */
  #giveUp(connection) {
    if (this.#opening.delete(connection)) connection.close();
  }
}
