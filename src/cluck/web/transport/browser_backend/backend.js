// Stands in for the server: requests and a table's messages go to Python in a worker.
//
// All that the workers say is taken in turn, so whatever follows a move waits until that move is stored.

import { showProgress } from "../../offline/status.js";
import { Database } from "./database.js";
import { newNumber, Python, Unavailable } from "./python.js";
import { askToPersist, Saving } from "./saving.js";
import { contents } from "./site_contents.js";

/** The second Python holds as much memory as the first. */
const IDLE_MS = 180_000;
/** After this, a simpler bot plays in place of the one that is still studying. */
const STUDY_MS = 120_000;
/** A page asks for these by itself, and can be used meanwhile. */
const UNHURRIED = ["api/history", "api/real_games", "api/report"];

const database = new Database();
/** Tells other tabs of the table that this one has opened or deleted. They would otherwise find out at their next move. */
const tabs = "BroadcastChannel" in self ? new BroadcastChannel("cluck.tables") : undefined;
/** @type {Map<number, WorkerSocket>} */
const sockets = new Map();
/** @type {Map<number, AbortController>} */
const studies = new Map();

/** @type {Promise<unknown>} */
let turn = Promise.resolve();
/** @param {() => unknown} work */
function inTurn(work) {
  turn = turn.then(work).catch(console.error);
}

const saving = new Saving(database, { inTurn, overtaken: giveUp });

/** @param {unknown} value */
const json = (value) => (value === undefined ? undefined : new TextEncoder().encode(JSON.stringify(value)));

/** What either Python may want of the database.
 * @param {Python} python @returns {Record<string, (...parts: any[]) => unknown>} */
const storing = (python) => ({
  async read(number, code) {
    const live = [...sockets.values()].some((socket) => socket.code === code && socket.heard);
    python.tell("answer", number, json(await database.read(code, live)));
  },
  codes: async (number) => python.tell("answer", number, json(await database.codes())),
  async save(code, text) {
    const changes = JSON.parse(text);
    await saving.save(code, changes);
    if (changes.table === null) tabs?.postMessage({ code, deleted: true });
  },
});

/** @type {Record<string, (...parts: any[]) => unknown>} */
const playing = {
  send: (number, data) => sockets.get(number)?.receive(data),
  closed: (number) => sockets.get(number)?.end(),
  failed(code) {
    for (const socket of sockets.values()) socket.end(code === "server_error" ? undefined : code);
  },
  job(number, call) {
    const control = new AbortController();
    studies.set(number, control);
    setTimeout(() => control.abort(), STUDY_MS);
    slow
      .ask("job", [call], control.signal)
      .catch(() => undefined)
      .then((reply) => {
        studies.delete(number);
        tables.tell("answer", number, reply?.status === 200 ? reply.body : undefined);
      });
  },
  cancel: (number) => studies.get(number)?.abort(),
};

/** @type {Python} */
export const tables = new Python({
  inTurn,
  hear: (name, ...parts) => (playing[name] ?? storing(tables)[name])(...parts),
});
/** @type {Python} */
const slow = new Python({
  inTurn,
  hear: (name, ...parts) => storing(slow)[name]?.(...parts),
  idleMs: IDLE_MS,
});

/** Another tab has this table now. One that has only just come to it reads it again, and tries once more.
 * @param {string} code @param {string} [reason] Where the other tab has said so itself. */
function giveUp(code, reason) {
  for (const socket of sockets.values())
    if (socket.code === code) socket.end(reason ?? (socket.heard ? "replaced" : undefined), true);
}
tabs?.addEventListener("message", ({ data }) => {
  inTurn(() => giveUp(data.code, data.deleted ? "unknown_table" : "replaced"));
});

/** As much of a WebSocket as the page uses. */
export class WorkerSocket {
  readyState = 0;
  heard = false;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #number = newNumber();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    sockets.set(this.#number, this);
    showProgress(tables, tables.start()).then(
      () => {
        if (!sockets.has(this.#number)) return;
        tabs?.postMessage({ code });
        tables.tell("open", this.#number, code);
        this.readyState = WebSocket.OPEN;
        this.onopen?.();
      },
      (error) => this.end(error.message),
    );
  }

  /** @param {string} text */
  send(text) {
    if (this.readyState === WebSocket.OPEN) tables.tell("message", this.#number, text);
  }

  /** @param {boolean} [lost] Whether another tab has the table. */
  close(lost = false) {
    if (this.readyState === WebSocket.OPEN) tables.tell("close", this.#number, lost);
    this.readyState = WebSocket.CLOSED;
    sockets.delete(this.#number);
  }

  /** @param {string} data */
  receive(data) {
    this.heard = true;
    this.onmessage?.({ data });
  }

  /** Close it from the table's side. Without a `code`, the page connects again.
   * @param {string} [code] @param {boolean} [lost] */
  end(code, lost) {
    this.close(lost);
    if (code) this.receive(JSON.stringify({ type: "bye", code, final: true }));
    this.onclose?.();
  }
}

/** Like `fetch`. Anything but a route that needs Python is a file. @param {string} path @param {RequestInit} init */
export async function ask(path, init) {
  const [bare, query] = path.split("?");
  const matches = contents.routes.map(
    ({ method, pattern, fixed }) =>
      !fixed && method === (init.method ?? "GET") && new RegExp(pattern).exec(bare),
  );
  const route = matches.findIndex(Boolean);
  const match = matches[route];
  if (!match) return fetch(path, init);
  const fields = { ...Object.fromEntries(new URLSearchParams(query)), ...match.groups };
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const python = contents.routes[route].slow ? slow : tables;
  try {
    const asking = python.ask("request", [route, JSON.stringify(fields), body], init.signal);
    const reply = await (UNHURRIED.includes(bare) ? asking : showProgress(python, asking));
    if (bare.startsWith("api/workshop/")) {
      // Figures will be wanted next, and there will be a draft to keep.
      slow.warmUp();
      askToPersist();
    }
    return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.type } });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return new Response(JSON.stringify({ code: error.message }), { status: 503 });
  }
}
