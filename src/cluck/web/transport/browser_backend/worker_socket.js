// Connections to the tables in the worker. Only one tab at a time may play at a table.
/** @import { Python } from "./python.js" */
import { showProgress } from "../../offline/status.js";
import { inTurn, newNumber } from "./python.js";

/** This tab's, by the number under which Python knows each. @type {Map<number, WorkerSocket>} */
export const sockets = new Map();

/** Tells other tabs of a table that this one has opened or deleted, ahead of their next move. */
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel("cluck.tables") : undefined;
otherTabs?.addEventListener("message", ({ data }) => {
  inTurn(() => giveUpTable(data.code, data.deleted ? "unknown_table" : "replaced"));
});

/** As much of a WebSocket as the page uses. */
export class WorkerSocket {
  readyState = 0;
  /** Whether the table has said anything yet. */
  heard = false;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #number = newNumber();
  #python;

  /** @param {Python} python @param {string} code
   * @param {string} invitedTo For a guest's socket, the table that the guest was invited to. */
  constructor(python, code, invitedTo) {
    this.#python = python;
    this.code = code;
    this.invitedTo = invitedTo;
    sockets.set(this.#number, this);
    showProgress(python, python.start()).then(
      () => this.#open(),
      (error) => this.end(error.message),
    );
  }

  #open() {
    const closedMeanwhile = !sockets.has(this.#number);
    if (closedMeanwhile) return;
    // A guest may name any code, and must not take a table from another tab with it.
    if (!this.invitedTo) otherTabs?.postMessage({ code: this.code });
    this.#python.tell("open", this.#number, this.code, this.invitedTo);
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
  }

  /** @param {string} text */
  send(text) {
    if (this.readyState === WebSocket.OPEN) this.#python.tell("message", this.#number, text);
  }

  /** @param {boolean} [lost] Whether another tab has the table. */
  close(lost = false) {
    if (this.readyState === WebSocket.OPEN) this.#python.tell("close", this.#number, lost);
    this.readyState = WebSocket.CLOSED;
    sockets.delete(this.#number);
  }

  /** @param {string} data */
  receive(data) {
    this.heard = true;
    this.onmessage?.({ data });
  }

  /** Close it from the table's side. Without a `byeCode`, the page connects again.
   * @param {string} [byeCode] @param {boolean} [lost] */
  end(byeCode, lost) {
    this.close(lost);
    // What has become of this tab, or of its Python, is no reason for a guest to give up.
    const isFinal = this.invitedTo ? byeCode === "unknown_table" : Boolean(byeCode);
    if (isFinal) this.receive(JSON.stringify({ type: "bye", code: byeCode, final: true }));
    this.onclose?.();
  }
}

/** Whether this tab is playing at a table. @param {string} code */
export function isLive(code) {
  return [...sockets.values()].some((socket) => socket.code === code && socket.heard);
}

/** @param {string} [byeCode] */
export function endAllSockets(byeCode) {
  for (const socket of sockets.values()) socket.end(byeCode);
}

/** Another tab has this table now. @param {string} code @param {string} [byeCode] If that tab has said why. */
export function giveUpTable(code, byeCode) {
  for (const socket of sockets.values()) {
    if (socket.code !== code) continue;
    // A socket that has only just come to the table gets no `bye`, so it reads the table again.
    const usualCode = socket.heard ? "replaced" : undefined;
    socket.end(byeCode ?? usualCode, true);
  }
  // Its guests are to dial that tab.
  if (byeCode !== "unknown_table") dispatchEvent(new CustomEvent("tabletaken", { detail: code }));
}

/** @param {string} code */
export function announceDeleted(code) {
  otherTabs?.postMessage({ code, deleted: true });
}
