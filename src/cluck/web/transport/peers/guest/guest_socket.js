// A guest's connection to a table: one of the things that its line to the host's browser carries.
/** @import { Socket } from "../../transport.js" */
/** @import { Line } from "../line.js" */
import { toBytes } from "../line.js";

/** @implements {Socket} */
export class GuestSocket {
  readyState = 0;
  /** @type {Socket["onopen"]} */
  onopen = null;
  /** @type {Socket["onmessage"]} */
  onmessage = null;
  /** @type {Socket["onclose"]} */
  onclose = null;
  /** @type {Socket["ontrouble"]} */
  ontrouble = null;
  /** @type {Line | undefined} */
  #line;

  /** @param {number} number @param {string} code */
  constructor(number, code) {
    this.number = number;
    this.code = code;
  }

  get isClosed() {
    return this.readyState === WebSocket.CLOSED;
  }

  /** @param {Line} line */
  open(line) {
    if (this.readyState !== WebSocket.CONNECTING) return;
    this.#line = line;
    this.readyState = WebSocket.OPEN;
    line.send(["open", this.number, this.code]);
    this.onopen?.();
  }

  /** @param {string} text */
  send(text) {
    this.#line?.send(["message", this.number], toBytes(text));
  }

  close() {
    this.#line?.send(["close", this.number]);
    this.#line = undefined;
    this.readyState = WebSocket.CLOSED;
  }

  /** Close it from the table's side, if it is open. */
  end() {
    if (this.readyState !== WebSocket.OPEN) return;
    this.close();
    this.onclose?.();
  }
}
