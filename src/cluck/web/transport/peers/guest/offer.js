// Offers a data channel to an id at the signalling server, in the messages that PeerJS sends for a "raw" connection.
/** @import { Signalling } from "../../browser_backend/site_contents.js" */
import { contents } from "../../browser_backend/site_contents.js";
import { randomHex } from "../proof.js";

/** @param {string} id
 * @param {{onWelcome: () => void, onAbsent: () => void, onHangUp: () => void}} server What it may do: take this
 *   browser in, say that nobody has the id, or close. */
export function offerTo(id, { onWelcome, onAbsent, onHangUp }) {
  const connection = new RTCPeerConnection({ iceServers: contents.ice });
  const connectionId = `dc_${randomHex()}`;
  const channel = connection.createDataChannel(connectionId, { ordered: true });
  const socket = new WebSocket(serverAddress());
  /** What is ready before the server's welcome. @type {string[] | undefined} */
  let early = [];

  /** @param {string} type @param {object} fields */
  function send(type, fields) {
    const text = JSON.stringify({ type, payload: { ...fields, type: "data", connectionId }, dst: id });
    if (early) early.push(text);
    else if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  async function makeOffer() {
    const sdp = await connection.createOffer();
    await connection.setLocalDescription(sdp);
    send("OFFER", { sdp, label: connectionId, reliable: true, serialization: "raw" });
  }

  /** @param {{type: string, payload: any}} message */
  async function hear({ type, payload }) {
    switch (type) {
      case "OPEN":
        for (const text of early ?? []) socket.send(text);
        early = undefined;
        return onWelcome();
      case "ANSWER":
        return connection.setRemoteDescription(payload.sdp);
      case "CANDIDATE":
        return connection.addIceCandidate(payload.candidate);
      case "EXPIRE":
        return onAbsent();
    }
  }

  connection.onicecandidate = ({ candidate }) => {
    if (candidate?.candidate) send("CANDIDATE", { candidate });
  };
  // Whatever goes wrong here, the channel does not open, and the caller's deadline tells of that.
  socket.onmessage = ({ data }) => hear(JSON.parse(data)).catch(console.warn);
  socket.onclose = onHangUp;
  makeOffer().catch(console.warn);
  return { connection, channel, leaveServer: () => socket.close() };
}

function serverAddress() {
  const { secure, host, port, path, version } = /** @type {Signalling} */ (contents.signalling);
  const query = new URLSearchParams({
    key: "peerjs",
    id: `cluck1-guest-${randomHex()}`,
    token: randomHex(),
    version,
  });
  return `${secure ? "wss" : "ws"}://${host}:${port}${path}peerjs?${query}`;
}
