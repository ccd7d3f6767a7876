// The signalling server is a PeerServer. It passes on the offer and the answer by which two browsers find a path to
// each other. It sees their addresses, and nothing of the game.
//
// The host speaks to it through PeerJS, in host/listener.js. A guest only ever makes one offer, and cannot afford
// PeerJS's 23 KB on a first visit, so guest/offer.js sends what PeerJS would.

/** The code of the reason why this page can neither host nor join, or "" if it can. */
export function whyNoPeers() {
  if (!("RTCPeerConnection" in self)) return "no_webrtc";
  return isSecureContext ? "" : "needs_https";
}

/** Where a device that has only a table's code asks to be let in. @param {string} code */
export const doorId = (code) => `cluck1-door-${code}`;
