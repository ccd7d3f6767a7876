// The transport to a table in this browser's own worker. It contacts nobody until somebody is invited.
/** @import { Transport } from "../transport.js" */
import { lazily, load } from "../../lib/loading.js";
import { carryInvitation, keysOf } from "../peers/invitations.js";
import { connect } from "./backend.js";

const importReception = () => import("../peers/host/reception.js");
const receptionPart = lazily(importReception);

/** @param {string} code */
async function invite(code) {
  const { openReception } = await load(importReception());
  openReception(code);
}

/** @type {Transport} */
export const ownTransport = {
  connect(code) {
    // Its link has been given out, so guests may be waiting.
    if (keysOf(code)) invite(code);
    return connect(code);
  },
  failsSilently: false,
  invite,
  invitation: (client) => receptionPart(client.refresh)?.invitation(client) ?? { ways: [], tips: [] },
  follow({ code, table }) {
    for (const next of table.next_tables ?? []) carryInvitation(code, next);
  },
};
