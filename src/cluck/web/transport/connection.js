// A connection to one table that reconnects by itself. Phones lock between turns, so coming back is the normal case.
// Its sockets come from the table's transport: see transport.js.
/** @import { Heard, Send } from "../lib/protocol.js" */
/** @import { Socket, Transport } from "./transport.js" */

import { request } from "../lib/backend.js";
import { games } from "../lib/games.js";
import { recall, remember } from "../lib/storage.js";
import { wholeCharacters } from "../lib/text.js";

const PROTOCOL = 1;
/** The server pings more often than this, so a socket that is quiet for longer is dead. */
const SILENCE_MS = 20_000;
/** Less will do when an answer is due, or in a race, where it pings every second. */
const SHORT_SILENCE_MS = 6000;
/** A command that has had no answer by now is given up. */
const ANSWER_MS = 20_000;
/** A page that wakes trusts its socket only if it has heard from it this recently. */
const FRESH_MS = 1000;
/** One socket that fails while the server answers may be a restart. This many in a row are blocked. */
const BLOCKED_SOCKETS = 2;
/** After these, the table has forgotten the device, so its token is of no more use. */
const FORGOTTEN = ["unknown_table", "removed", "left"];

/** @param {object} message */
const encode = (message) =>
  JSON.stringify(message, (_, value) => (typeof value === "string" ? wholeCharacters(value) : value));

/** @param {Transport} transport @param {string} code @param {"person" | "screen"} kind
 * @param {(message: Heard) => void} hear A `bye` that it hears is final. */
export function connect(transport, code, kind, hear) {
  const tokenName = `${kind}.${code}`;
  const thisTab = [tokenName, Math.random()];
  /** The commands, by id. @type {Map<number, {text: string, once: boolean, settle: (refused: string | null) => void}>} */
  const unanswered = new Map();
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {Socket | undefined} */
  let socket;
  let token = recall(tokenName, "");
  let welcomed = false;
  let racing = false;
  let lastId = 0;
  let failures = 0;
  let blocked = 0;
  let probing = false;
  let heardAt = 0;
  let timer = 0;

  /** There is one timer: for the next try, or for the silence after which a socket is dead.
   * @param {number} ms @param {() => void} then */
  function wait(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function open() {
    hangUp();
    if (!document.hidden) remember("tab", thisTab);
    // A forgotten tab must not take the seat from the one in use. It comes back when it is looked at.
    if (document.hidden && String(recall("tab", null)) !== String(thisTab)) return;
    socket = transport.connect(code);
    let opened = false;
    const fail = () => {
      retry();
      if (!opened && transport.failsSilently) diagnose();
    };
    socket.onopen = () => {
      opened = true;
      blocked = 0;
      socket?.send(
        encode({ type: "hello", protocol: PROTOCOL, token: token || null, kind, wait_if_locked: true }),
      );
    };
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = fail;
    socket.ontrouble = (cause) => hear({ type: "lost", code: cause });
    // Any other takes as long as it takes to open, and says so if it cannot.
    clearTimeout(timer);
    if (transport.failsSilently) wait(SHORT_SILENCE_MS * (1 + Math.min(failures, 2)), fail);
  }

  /** A page is not told why a socket would not open, so see whether a plain request gets through. */
  async function diagnose() {
    // Several that hung, and came through together with the network, would count as several blocked sockets.
    if (probing) return;
    probing = true;
    // An empty POST, since its origin is checked just as a socket's is.
    const refused = await request("api/history", {}, { signal }).then(
      () => null,
      (error) => error.code,
    );
    probing = false;
    if (signal.aborted || socket?.readyState === WebSocket.OPEN) return;
    const wasBlocked = blocked >= BLOCKED_SOCKETS;
    blocked = refused ? 0 : blocked + 1;
    if (refused === "bad_origin") hear({ type: "lost", code: refused });
    else if (blocked >= BLOCKED_SOCKETS) hear({ type: "lost", code: "no_socket" });
    else if (wasBlocked) hear({ type: "lost", code: "lost" });
  }

  function hangUp() {
    if (socket) {
      Object.assign(socket, { onopen: null, onmessage: null, onclose: null, ontrouble: null });
      socket.close();
    }
    socket = undefined;
    welcomed = false;
    for (const [id, { once }] of unanswered) {
      if (once) answer(id, "late");
    }
  }

  /** @param {string} [code] That of the table's `bye`, if it sent one. */
  function retry(code) {
    hangUp();
    let delayMs = 3000;
    if (!code) {
      delayMs = Math.min(150 * 2 ** failures, 2000);
      failures += 1;
    }
    // Spread out, so that a whole class does not come back in the same instant.
    wait(delayMs * (0.5 + Math.random()), open);
    hear({ type: "lost", code });
  }

  /** @param {number} id @param {string | null} refused */
  function answer(id, refused) {
    unanswered.get(id)?.settle(refused);
    unanswered.delete(id);
  }

  /** @param {import("protocol").FromTable} message */
  function receive(message) {
    if (message.type === "ping") socket?.send(`{"type":"pong","n":${message.n}}`);
    if (message.type === "table") racing = !!games[message.game].realTime && message.phase === "playing";
    heardAt = Date.now();
    wait(racing ? SHORT_SILENCE_MS : SILENCE_MS, retry);
    if (message.type === "welcome") {
      takeWelcome(message);
    } else if (message.type === "done") {
      answer(message.id, null);
    } else if (message.type === "refused") {
      answer(message.id ?? lastId, message.code);
    } else if (message.type === "bye") {
      // One of these may be the cause, so none is sent again.
      for (const id of unanswered.keys()) answer(id, message.final ? "late" : message.code);
      if (!message.final) {
        retry(message.code);
        return;
      }
      if (FORGOTTEN.includes(message.code)) remember(tokenName, null);
      close();
    }
    hear(message);
  }

  /** Commands that the table never got are sent again. @param {import("protocol").Welcome} welcome */
  function takeWelcome(welcome) {
    token = welcome.token;
    remember(tokenName, token);
    welcomed = true;
    failures = 0;
    lastId = Math.max(lastId, welcome.last_id);
    for (const [id, { text }] of unanswered) {
      if (id > welcome.last_id) socket?.send(text);
      else answer(id, "repeated");
    }
  }

  function close() {
    listening.abort();
    clearTimeout(timer);
    hangUp();
    for (const id of unanswered.keys()) answer(id, "late");
  }

  function reopen() {
    open();
    hear({ type: "lost" });
  }

  function wake() {
    // Date, unlike performance.now, keeps running while a phone sleeps.
    const isStale = transport.failsSilently && Date.now() - heardAt > FRESH_MS;
    if (!document.hidden && (!welcomed || isStale)) reopen();
  }

  function changeNetwork() {
    if (transport.failsSilently && !document.hidden) reopen();
  }

  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", changeNetwork, { signal });
  open();

  return {
    close,
    /** Hang up until the page is looked at again. */
    rest() {
      clearTimeout(timer);
      hangUp();
    },
    /** Gives null, or the refusal's code. A command is sent again after a reconnect, unless it is `once`.
     * @type {Send} */
    send(type, fields, once = false) {
      if (!welcomed) return Promise.resolve(once ? "late" : "offline");
      lastId += 1;
      const id = lastId;
      const text = encode({ type, id, ...fields });
      socket?.send(text);
      if (!unanswered.size) wait(SHORT_SILENCE_MS, retry);
      setTimeout(() => answer(id, once ? "late" : "offline"), ANSWER_MS);
      return new Promise((settle) => unanswered.set(id, { text, once, settle }));
    },
  };
}
