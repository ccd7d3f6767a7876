// PeerJS, with the servers that the site was built for. The signalling server passes on the offer and the answer
// by which two browsers find a path to each other. It sees their addresses, and nothing of the game.
import { contents } from "../browser_backend/site_contents.js";

const LIBRARY = new URL("../../../../libraries/peerjs.js", import.meta.url).href;

/** What the page uses of PeerJS's classes.
 * @typedef {{on: (event: string, listener: (detail: any) => void) => void}} Emitter
 * @typedef {Emitter & {send: (data: Uint8Array) => void, close: () => void, serialization: string,
 *   bufferSize: number, peerConnection: RTCPeerConnection | null}} DataConnection
 * @typedef {Emitter & {connect: (id: string, options: object) => DataConnection, disconnect: () => void,
 *   destroy: () => void}} Peer */

/** The code of the reason why this page can neither host nor join, or "" if it can. */
export function whyNoPeers() {
  if (!("RTCPeerConnection" in self)) return "no_webrtc";
  return isSecureContext ? "" : "needs_https";
}

/** Only with the `token` that took an id can it be taken over, as after a reload.
 * @param {string} id @param {string} token @returns {Promise<Peer>} */
export async function newPeer(id, token) {
  await import(LIBRARY);
  const { Peer } = /** @type {any} */ (self).peerjs;
  // Without `config`, PeerJS would use STUN and TURN servers of its own choosing.
  return new Peer(id, { ...contents.signalling, token, config: { iceServers: contents.ice } });
}

/** Where a device that has only a table's code asks to be let in. @param {string} code */
export const doorId = (code) => `cluck1-door-${code}`;
