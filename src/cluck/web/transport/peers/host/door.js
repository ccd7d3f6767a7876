// A TV has no camera, so it has only a table's code, which anybody could guess. It knocks, both screens show a
// number, and the host gives it the link's secret if they are the same.
//
//   from the guest    to the guest
//   knock             promise HASH          of the host's nonce
//   nonce NONCE       nonce NONCE
//                     verdict SECRET KIND   "person" or "screen"; both are null if it is not let in
//
// The number comes from the line's fingerprints and both nonces, so somebody in between would need the luck of
// one in ten thousand. The guest must give its nonce before it sees the host's: each try is shown to the host.
/** @import { Line } from "../line.js" */
import { button } from "../../../lib/controls.js";
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { sound } from "../../../lib/sound.js";
import { t } from "../../../lib/text.js";
import { bigNumber } from "../check_number.js";
import { checkNumber, hash, randomHex } from "../proof.js";

const REPLY_MS = 5000;
const MOST_WAITING = 12;
/** After each knock in a row that was not let in, the next waits so much longer. A stranger cannot pester a game. */
const REST_MS = 3000;

let waiting = 0;
let turnedAway = 0;
let lastKnock = Promise.resolve();

/** The host is asked about one at a time. @param {Line} line @param {() => string} secret */
export async function answerDoor(line, secret) {
  if (waiting >= MOST_WAITING) return line.close();
  waiting += 1;
  const hasKnocked = await line.expect("knock", REPLY_MS).catch(() => false);
  lastKnock = lastKnock.then(async () => {
    if (hasKnocked && line.isOpen) await judge(line, secret).catch(() => line.close());
    waiting -= 1;
  });
}

/** @param {Line} line @param {() => string} secret */
async function judge(line, secret) {
  const nonce = randomHex();
  line.send(["promise", await hash("promise", nonce)]);
  const [guestsNonce] = await line.expect("nonce", REPLY_MS);
  line.send(["nonce", nonce]);
  const number = await checkNumber(line.fingerprints, nonce, guestsNonce);
  const kind = await askHost(number, line);
  line.send(["verdict", kind && secret(), kind]);
  // Closing at once could lose the verdict.
  setTimeout(() => line.close(), REPLY_MS);
  turnedAway = kind ? 0 : turnedAway + 1;
  await new Promise((resolve) => setTimeout(resolve, turnedAway * REST_MS));
}

/** What the device is let in as. The host chooses, since a phone is easier to work than a TV's remote control.
 * @param {string} number @param {Line} line @returns {Promise<"person" | "screen" | null>} */
function askHost(number, line) {
  sound("join");
  return new Promise((settle) => {
    /** @param {"person" | "screen"} kind */
    function letIn(kind) {
      settle(kind);
      dialog.close();
    }
    const asPerson = () => letIn("person");
    const asScreen = () => letIn("screen");
    const dialog = openDialog(
      () => t("site.door.title"),
      (close) => [
        h("p", {}, t("site.door.compare")),
        bigNumber(number),
        button({ icon: "check", label: t("site.door.let_in"), kind: "go", onclick: asPerson }),
        button({ icon: "tv", label: t("site.door.as_screen"), onclick: asScreen }),
        button({ icon: "close", label: t("table.decline"), kind: "danger", onclick: close }),
      ],
      () => settle(null),
    );
    line.closed.then(dialog.close);
  });
}
