// One try at a line to the host's browser. How far it gets tells what is wrong:
//
//   no_signalling   the signalling server did not answer
//   host_away       it did, but the host did not
//   no_path         the host did too, but the two networks do not let them meet
/** @import { DataConnection } from "../signalling.js" */
import { keepInvitation, keptInvitation, secretFor } from "../invitations.js";
import { Line, Unreachable } from "../line.js";
import { guestProof, hostId, isHostProof, randomHex } from "../proof.js";
import { newPeer, whyNoPeers } from "../signalling.js";

/** A guest is told within 15 seconds. */
const DIAL_MS = 12_000;
/** A host who is there has nearly always answered by the first of these. At the second, it is time to try afresh. */
const SLOW_ANSWER_MS = 2500;
const ANSWER_MS = 6000;
const PROOF_MS = 8000;

/** Throws `Unreachable`. @param {string} id @param {() => void} [onSlowAnswer] @returns {Promise<Line>} */
export async function dial(id, onSlowAnswer) {
  if (whyNoPeers()) throw new Unreachable(whyNoPeers());
  const peer = await newPeer(`cluck1-guest-${randomHex()}`, randomHex()).catch(() => {
    throw new Unreachable("no_runtime");
  });
  /** @type {DataConnection | undefined} */
  let connection;
  /** @type {number[]} */
  const timers = [];
  const isAnswered = () => Boolean(connection?.peerConnection?.remoteDescription);

  const opening = new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ cause) => reject(new Unreachable(cause));
    /** @param {number} ms @param {() => void} then */
    const unlessAnsweredIn = (ms, then) => timers.push(setTimeout(() => isAnswered() || then(), ms));
    const giveUp = () => {
      if (!connection) fail("no_signalling");
      else fail(isAnswered() ? "no_path" : "host_away");
    };
    timers.push(setTimeout(giveUp, DIAL_MS));
    peer.on("error", (error) => {
      if (error.type === "peer-unavailable") fail("host_away");
    });
    peer.on("disconnected", () => isAnswered() || fail("no_signalling"));
    peer.on("open", () => {
      const opened = peer.connect(id, { serialization: "raw", reliable: true });
      connection = opened;
      opened.on("open", () => resolve(new Line(opened, "guest")));
      opened.on("error", () => fail("no_path"));
      unlessAnsweredIn(SLOW_ANSWER_MS, () => onSlowAnswer?.());
      unlessAnsweredIn(ANSWER_MS, () => fail("host_away"));
    });
  });

  try {
    const line = await opening;
    peer.disconnect();
    return line;
  } catch (error) {
    peer.destroy();
    throw error;
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}

/** A line to the real host of a table. Nothing of this device has been said on it yet. Throws `Unreachable`.
 * @param {string} code @param {() => void} onSlowAnswer */
export async function dialHost(code, onSlowAnswer) {
  if (whyNoPeers()) throw new Unreachable(whyNoPeers());
  const secret = secretFor(code) ?? "";
  const line = await dial(await hostId(secret), onSlowAnswer);
  line.send(["proof", await guestProof(secret, line.fingerprints)]);
  const [proof] = await line.expect("proof", PROOF_MS);
  const isProved = await isHostProof(proof, secret, line.fingerprints).catch(() => false);
  // Anybody can make a link with this code. The tokens that this device has for it are for one host alone.
  const knownKey = keptInvitation(code)?.hostKey;
  if (!isProved || (knownKey && knownKey !== proof.publicKey)) {
    line.close();
    throw new Unreachable("false_host");
  }
  keepInvitation(code, proof.publicKey, secret);
  return { line, hostKey: String(proof.publicKey) };
}
