// A transport is how this device reaches one table. No screen knows which it has.
//
//   server.js          a table on a server, over a WebSocket
//   browser_backend/   a table in this browser's own worker, on the static site
//   peers/             a table in somebody else's browser, over WebRTC
//   site.js            chooses between the last two
//   connection.js      the protocol, and coming back, over any of them
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "../table/client.js" */
import { serverTransport } from "./server.js";

/**
 * As much of a WebSocket as the page uses. One that is slow to open may say why, with a refusal's code.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event?: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event?: any) => void) | null} onclose
 * @property {((cause: string) => void) | null} [ontrouble]
 */

/**
 * How others get to a table. Its texts are given as keys.
 * @typedef {object} Invitation
 * @property {{link: string, qr: string, address: string, label?: string}[]} ways The best first. `qr` is a picture's
 *   address, and `address` is where to type the code. A way goes by that, unless it has a `label`.
 * @property {string[]} tips For when a phone cannot connect.
 * @property {string} [advice] For this device.
 * @property {string} [problem] Why nobody can join just now.
 * @property {() => void} [begin] There until somebody is first invited, where that takes a step.
 * @property {() => Promise<void>} [renew] Makes a new link, in place of the old.
 */

/**
 * @typedef {object} Transport
 * @property {(code: string) => Socket} connect
 * @property {boolean} failsSilently Whether its sockets can hang or die without a word, and so must be watched.
 * @property {(client: TableClient) => Invitation} invitation It redraws the client when there is more to show.
 * @property {(code: string) => void} [invite] Start to take guests, where a table does not do so by itself.
 * @property {(client: TableClient) => void} [follow] Called when the table may have changed.
 * @property {(code: string, cause: string) => {line: string, page: Child} | undefined} [explain] Its own words for
 *   why the table is out of reach.
 */

/** @typedef {{refresh: () => void, unmount?: () => void}} Screen */

/** A server's, unless the static site has put its own here before the page starts. */
export const transports = {
  /** @type {(code: string) => Transport} */
  to: () => serverTransport,
  /** Get ready for a screen, which has a `code` if it is a table's. Gives what opens it, or a screen that comes first.
   * @type {(open: () => Screen, code?: string) => Promise<() => Screen>} */
  prepare: async (open) => open,
};
