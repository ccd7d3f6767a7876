// A side trip is a visit to a replay or the workshop, from a table between games. The device keeps its seat and its
// crown, and is brought back when a game starts. The trip is kept in the tab's history: it outlasts a reload, and
// the same link in another tab does not take the seat over.
import { refreshDialogs } from "../lib/dialog.js";
import { load } from "../lib/loading.js";
import { go, tableAddress } from "../lib/navigation.js";
import { TableClient } from "./client.js";
import { stayAwake } from "./wake_lock.js";

/** @param {TableClient} client @param {string} path @param {object} [state] More for the history's state. */
export function startSideTrip({ code, kind }, path, state) {
  go(path, { from: { code, kind }, ...state });
}

/** The props of a link that starts one. @param {TableClient} client @param {string} href */
export function sideTripLink(client, href) {
  return {
    href,
    onclick(/** @type {MouseEvent} */ event) {
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (opensElsewhere) return;
      event.preventDefault();
      startSideTrip(client, href);
    },
  };
}

/** Connect to the table that this page was reached from, if any. */
export function stayAtTable() {
  /** @type {{code: string, kind: "person" | "screen"} | undefined} */
  const from = history.state?.from;
  if (!from) return undefined;
  const { code, kind } = from;
  const address = tableAddress(code, kind);
  let markHeard = () => {};
  const firstMessage = new Promise((resolve) => {
    markHeard = () => resolve(null);
  });
  const client = new TableClient(code, kind, hear, refreshDialogs);
  const letSleep = stayAwake();
  let seatWasInQuestion = false;

  /** @param {import("../lib/protocol.js").Heard} message */
  async function hear(message) {
    markHeard();
    if (message.type === "welcome") client.device = message.device;
    if (message.type !== "table") return;
    client.table = message;
    if (message.phase === "playing") return go(address, {}, { replace: true });
    seatWasInQuestion ||= client.seatInQuestion;
    if (!seatWasInQuestion) return;
    const { followRequest } = await load(import("./seat_requests.js"));
    refreshDialogs();
    followRequest(client, { barIsHidden: true });
  }

  return {
    code,
    address,
    /** @type {import("../lib/protocol.js").Send} */
    async send(type, fields) {
      await firstMessage;
      return client.connection.send(type, fields);
    },
    close() {
      client.connection.close();
      letSleep();
    },
  };
}
