// One try at a line to the host's browser. How far it gets tells what is wrong:
//
//   no_signalling   the signalling server did not answer
//   host_away       it did, but the host did not
//   no_path         the host did too, but the two networks do not let them meet
import { keepInvitation, keptInvitation, secretFor } from "../invitations.js";
import { Line, Unreachable } from "../line.js";
import { guestProof, hostId, isHostProof } from "../proof.js";
import { whyNoPeers } from "../signalling.js";
import { offerTo } from "./offer.js";

/** A guest is told within 15 seconds. */
const DIAL_MS = 12_000;
/** A host who is there has nearly always answered by the first of these. At the second, it is time to try afresh. */
const SLOW_ANSWER_MS = 2500;
const ANSWER_MS = 6000;
const PROOF_MS = 8000;

/** Throws `Unreachable`. @param {string} id @param {() => void} [onSlowAnswer] @returns {Promise<Line>} */
export function dial(id, onSlowAnswer) {
  if (whyNoPeers()) return Promise.reject(new Unreachable(whyNoPeers()));
  return new Promise((resolve, reject) => {
    let isWelcome = false;
    let isOver = false;
    const { connection, channel, leaveServer } = offerTo(id, {
      onWelcome() {
        isWelcome = true;
        setTimeout(() => isUnanswered() && onSlowAnswer?.(), SLOW_ANSWER_MS);
        setTimeout(() => isUnanswered() && fail("host_away"), ANSWER_MS);
      },
      onAbsent: () => fail("host_away"),
      onHangUp: () => isUnanswered() && fail("no_signalling"),
    });
    const isUnanswered = () => !isOver && !connection.remoteDescription;

    /** @param {string} cause */
    function fail(cause) {
      if (isOver) return;
      isOver = true;
      leaveServer();
      connection.close();
      reject(new Unreachable(cause));
    }

    function giveUp() {
      if (!isWelcome) fail("no_signalling");
      else fail(isUnanswered() ? "host_away" : "no_path");
    }

    setTimeout(giveUp, DIAL_MS);
    connection.oniceconnectionstatechange = () => {
      if (connection.iceConnectionState === "failed" && !isUnanswered()) fail("no_path");
    };
    channel.onopen = () => {
      isOver = true;
      leaveServer();
      resolve(new Line(connection, channel, "guest"));
    };
  });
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
