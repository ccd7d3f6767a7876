// The static site's backend: in place of a server, two workers run Python (hosting/browser/ is that half).
// One has the tables. The other does slow work, so that no move waits for it.
//
//   transport.js       how the page reaches its own tables
//   requests.js        what the page calls in place of `fetch`
//   worker_socket.js   what it uses in place of a WebSocket
//   python.js          a worker, as the page sees it; worker.js is the script inside
//   database.js        the tables' rows, in IndexedDB; saving.js tries again when a write fails
//   site_contents.js   what the site's build has written into the page
//
// This file makes the two workers, and answers what they ask of the page.
import { load } from "../../lib/loading.js";
import { forgetKeys, invitedCodes } from "../peers/invitations.js";
import { Database } from "./database.js";
import { inTurn, Python } from "./python.js";
import { Saving } from "./saving.js";
import {
  announceDeleted,
  endAllSockets,
  giveUpTable,
  isLive,
  sockets,
  WorkerSocket,
} from "./worker_socket.js";

/** The second Python holds as much memory as the first, so it stops when it has been idle this long. */
const IDLE_MS = 180_000;
/** If a slice of a study takes this long, a simpler bot plays in place of the one that is studying. */
const STUDY_MS = 120_000;

const database = new Database();
const saving = new Saving(database, { inTurn, overtaken: giveUpTable });
/** The bots' studies under way, by the number of the question that asked for each.
 * @type {Map<number, AbortController>} */
const studies = new Map();

/** @typedef {import("./python.js").Handlers} Handlers */

/** What either Python may ask of the database. @type {Handlers} */
const storageHandlers = {
  async read(python, number, code) {
    const rows = await database.read(code, isLive(code));
    python.tell("answer", number, rows && asJson(rows));
  },
  async codes(python, number) {
    // The page knows a table by its code alone, so those at which it has been a guest are taken too.
    const taken = [...(await database.codes()), ...invitedCodes()];
    python.tell("answer", number, asJson(taken));
  },
  async save(_, code, text) {
    const changes = JSON.parse(text);
    await saving.save(code, changes);
    if (changes.table !== null) return;
    announceDeleted(code);
    forgetKeys(code);
  },
};

/** What only the Python with the tables says. @type {Handlers} */
const tableHandlers = {
  send(_, number, text) {
    sockets.get(number)?.receive(text);
  },
  closed(_, number) {
    sockets.get(number)?.end();
  },
  call(python) {
    python.tell("awake");
  },
  failed(_, code) {
    // After a crash, the page connects again to a new Python. Any other failure would only repeat.
    endAllSockets(code === "server_error" ? undefined : code);
  },
  job(_, number, call) {
    // Not awaited, or every move would wait its turn behind the study.
    study(number, call);
  },
  cancel(_, number) {
    studies.get(number)?.abort();
  },
};

/** What only the Python for slow work says. @type {Handlers} */
const slowHandlers = {
  typeset(python, number, order) {
    // Not awaited, or every move would wait its turn behind the kit.
    load(import("../../offline/on_demand/work.js"))
      .then(({ typeset }) => typeset(order))
      .then((answer) => python.tell("answer", number, answer ?? undefined));
  },
};

export const tablesPython = new Python({ ...storageHandlers, ...tableHandlers });
export const slowPython = new Python({ ...storageHandlers, ...slowHandlers }, IDLE_MS);

/** Like `new WebSocket`. @param {string} code A table's. @param {string} invitedTo Given only for a guest. */
export function connect(code, invitedTo = "") {
  return new WorkerSocket(tablesPython, code, invitedTo);
}

/** Those of this browser's own tables and games. It needs no Python. */
export const storedCodes = () => database.codes();

/** Pass a bot's study from one Python to the other, and its notes back.
 * @param {number} number @param {Uint8Array} call */
async function study(number, call) {
  const control = new AbortController();
  studies.set(number, control);
  setTimeout(() => control.abort(), STUDY_MS);
  const reply = await slowPython.ask("job", [call], control.signal).catch(() => undefined);
  studies.delete(number);
  const notes = reply?.status === 200 ? reply.body : undefined;
  tablesPython.tell("answer", number, notes);
}

/** @param {unknown} value */
function asJson(value) {
  return new TextEncoder().encode(JSON.stringify(value));
}
