// A replay or another page, visited from a table between games. The device keeps its seat and its crown, and is
// brought back when a game starts. The trip is kept in the tab's history: it outlasts a reload, and the same
// link in another tab does not take the seat over.

import { refreshDialogs } from "../lib/dialog.js";
import { readLink } from "../lib/links.js";
import { load } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { TableClient } from "./client.js";
import { stayAwake } from "./wake_lock.js";

/** A link's props, for a trip from the table that is on show. @param {string} href */
export const sideTrip = (href) => ({
  href,
  onclick(/** @type {MouseEvent} */ event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setOff(href);
  },
});

/** Leave the table that is on show. @param {string} path @param {object} [luggage] For the history's state. */
export function setOff(path, luggage) {
  const [, code, kind = "person"] = (readLink(location.href) ?? "").split(/[/?]/);
  go(path, { from: { code, kind }, ...luggage });
}

/** Connect to the table that this page was reached from, if any. */
export function stayAtTable() {
  /** @type {{code: string, kind: "person" | "screen"} | undefined} */
  const from = history.state?.from;
  if (!from) return undefined;
  const { code, kind } = from;
  const address = `t/${code}${kind === "screen" ? "?screen" : ""}`;
  let settle = () => {};
  const firstWord = new Promise((resolve) => {
    settle = () => resolve(null);
  });
  const client = new TableClient(code, kind, hear, refreshDialogs);
  const { connection } = client;
  let wasAsked = false;

  /** @param {import("../lib/protocol.js").Heard} said */
  async function hear(said) {
    settle();
    if (said.type === "welcome") client.device = said.device;
    if (said.type !== "table") return;
    client.table = said;
    if (said.phase === "playing") return go(address, {}, { replace: true });
    wasAsked ||= client.seatInQuestion;
    if (!wasAsked) return;
    const { askInDialog } = await load(import("./seat_requests.js"));
    refreshDialogs();
    askInDialog(client);
  }

  const letSleep = stayAwake();
  return {
    code,
    address,
    /** @type {import("../lib/protocol.js").Send} */
    send: (type, fields) => firstWord.then(() => connection.send(type, fields)),
    close() {
      connection.close();
      letSleep();
    },
  };
}
