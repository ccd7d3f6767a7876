// Takes guests to a table in this browser, and to its next tables. It opens when somebody is invited, or the host
// comes back to a table whose link was given out. It lasts as long as the page, unless another tab takes the table.
//
//   listener.js   keeps an id at the signalling server
//   guest.js      serves one guest, within its allowance.js
//   door.js       asks the host about a device that has only the table's code
/** @import { TableClient } from "../../../table/client.js" */
/** @import { Invitation } from "../../transport.js" */
/** @import { Keys } from "../invitations.js" */
/** @import { Line } from "../line.js" */
import { stayAwake } from "../../../table/wake_lock.js";
import { contents } from "../../browser_backend/site_contents.js";
import { firstTableOf, keepKeys, keysOf, noteGuests } from "../invitations.js";
import { hash, hostId, hostProof, isGuestProof, newKeys, withNewSecret } from "../proof.js";
import { doorId, whyNoPeers } from "../signalling.js";
import { TIPS, waysTo } from "../ways.js";
import { answerDoor } from "./door.js";
import { Guest } from "./guest.js";
import { Listener } from "./listener.js";

const PROOF_MS = 10_000;
/** A browser has room for a few hundred connections. */
const MOST_LINES = 120;
const PROBLEMS = { "": undefined, no_signalling: "site.invite.no_signalling", taken: "site.invite.taken" };

/** By the code of the first table. @type {Map<string, Reception>} */
const receptions = new Map();
/** Draws the page that last showed an invitation. */
let redraw = () => {};

class Reception {
  /** Unset for the moment that it takes to make them. @type {Keys | undefined} */
  keys;
  /** For those who have the link. @type {Listener | undefined} */
  listener;
  #code;
  /** For those who have only a code, by that code. @type {Map<string, Listener>} */
  #doors = new Map();
  /** Each has its guest, once it has proved itself. @type {Map<Line, Guest | undefined>} */
  #lines = new Map();
  #isOpen = true;
  /** Set while the screen is kept on for guests. @type {(() => void) | undefined} */
  #letSleep;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    /** @type {Promise<void>} */
    this.ready = Promise.resolve(keysOf(code) ?? newKeys()).then((keys) => this.#listen(keys));
  }

  async renew() {
    if (!this.keys) return;
    const keys = await withNewSecret(this.keys);
    await this.#listen(keys);
    for (const [line, guest] of this.#lines) {
      if (guest) guest.renew(keys.secret);
      else line.close();
    }
  }

  /** @param {string} code */
  async openDoor(code) {
    await this.ready;
    // It must outlast a new link, and be nothing that a guest knows.
    const token = await hash("door", this.keys?.privateKey.d ?? "");
    if (this.#doors.has(code) || !this.#isOpen) return;
    const onLine = (/** @type {Line} */ line) => answerDoor(line, () => this.keys?.secret ?? "");
    this.#doors.set(code, new Listener({ id: doorId(code), token, onLine }));
  }

  close() {
    this.#isOpen = false;
    receptions.delete(this.#code);
    for (const listener of [this.listener, ...this.#doors.values()]) listener?.close();
    for (const line of this.#lines.keys()) line.close();
  }

  /** @param {Keys} keys */
  async #listen(keys) {
    const id = await hostId(keys.secret);
    if (!this.#isOpen) return;
    this.keys = keys;
    keepKeys(this.#code, keys);
    this.listener?.close();
    this.listener = new Listener({
      id,
      token: keys.signallingToken,
      onLine: (line) => this.#admit(line, keys).catch(() => line.close()),
      onTrouble: () => redraw(),
    });
    redraw();
  }

  /** @param {Line} line @param {Keys} keys Those of the link that it came by. */
  async #admit(line, keys) {
    if (this.#lines.size >= MOST_LINES) return line.close();
    this.#lines.set(line, undefined);
    line.closed.then(() => this.#forget(line));
    const [guestsProof] = await line.expect("proof", PROOF_MS);
    if (!(await isGuestProof(guestsProof, keys.secret, line.fingerprints))) return line.close();
    const proof = await hostProof(keys, line.fingerprints);
    if (!line.isOpen) return;
    this.#lines.set(line, new Guest(line, this.#code, (code) => this.openDoor(code)));
    noteGuests(this.#code);
    // The host may go to the home page, and the others play on.
    this.#letSleep ??= stayAwake();
    line.send(["proof", proof]);
  }

  /** @param {Line} line */
  #forget(line) {
    this.#lines.delete(line);
    if (this.#lines.size) return;
    // If it is this page that has gone, they are waiting for it.
    if (this.#isOpen) noteGuests(null);
    this.#letSleep?.();
    this.#letSleep = undefined;
  }
}

/** Nothing happens where guests cannot be had. @param {string} code */
export function openReception(code) {
  if (!contents.signalling || whyNoPeers()) return;
  const first = firstTableOf(code);
  const reception = receptions.get(first) ?? new Reception(first);
  receptions.set(first, reception);
  reception.openDoor(code);
}

/** @param {TableClient} client @returns {Invitation} */
export function invitation({ code, refresh }) {
  redraw = refresh;
  const reception = receptions.get(firstTableOf(code));
  if (whyNoPeers()) return { ways: [], tips: [], problem: `refusal.${whyNoPeers()}` };
  if (!reception) return { ways: [], tips: TIPS, begin: () => openReception(code) };
  return {
    ways: reception.keys ? waysTo(code, reception.keys.secret, refresh) : [],
    tips: TIPS,
    advice: "site.invite.keep_open",
    problem: PROBLEMS[reception.listener?.trouble ?? ""],
    renew: () => reception.renew(),
  };
}

addEventListener("tabletaken", (event) => {
  const code = /** @type {CustomEvent<string>} */ (event).detail;
  receptions.get(firstTableOf(code))?.close();
});

// Guests then learn at once that the page has gone. One that may come back from the browser's cache only sleeps.
addEventListener("pagehide", ({ persisted }) => {
  if (persisted) return;
  for (const reception of receptions.values()) reception.close();
});
