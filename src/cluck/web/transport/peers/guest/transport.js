// The transport to a table in somebody else's browser.
//
//   hosting_browser.js   the line to that browser, kept up; dial.js makes one, and guest_socket.js rides on it
//   requests.js          who answers each request; copies.js keeps past games for when the host is away
//   knock.js             the page of a device that has only the table's code
//   trouble.js           why the table is out of reach, in words
/** @import { TableClient } from "../../../table/client.js" */
/** @import { Screen, Transport } from "../../transport.js" */
import { nameOf } from "../../../lib/game_widgets.js";
import { load } from "../../../lib/loading.js";
import { carryInvitation, keepHostName, secretFor } from "../invitations.js";
import { TIPS, waysTo } from "../ways.js";
import { dropUnwantedCopies, updateCopies } from "./copies.js";
import { hostingBrowser } from "./hosting_browser.js";
import { explain } from "./trouble.js";

export { fetchAsGuest } from "./requests.js";

/** What each client's copies were last made of. @type {WeakMap<TableClient, string>} */
const copied = new WeakMap();

/** @param {string} code */
const mustKnock = (code) => !secretFor(code) || history.state?.knock;

/** @param {string} code */
export function dialAhead(code) {
  if (!mustKnock(code)) hostingBrowser(code).reach();
}

/** @param {() => Screen} open @param {string} [code] Of a table in another browser, if the screen is that table's. */
export async function prepare(open, code) {
  // With storage blocked there are none.
  dropUnwantedCopies().catch(() => {});
  if (!code || !mustKnock(code)) return open;
  const { knockPage } = await load(import("./knock.js"));
  return () => knockPage(code, open);
}

/** The table is in the browser that opened it, whoever has the crown. @param {TableClient} client */
function noteHostName({ code, table }) {
  const opener = table.devices.find((device) => device.opener);
  const seat = opener && table.seats.find(({ device }) => device === opener.id);
  if (seat) keepHostName(code, nameOf(seat));
}

/** @param {TableClient} client */
function keepCopies(client) {
  const { phase, number, game, seats } = client.table;
  const state = JSON.stringify([phase, number, game, seats.map(nameOf), client.watching]);
  if (!client.online || copied.get(client) === state) return;
  copied.set(client, state);
  // If the host has gone meanwhile, they are made when it is back.
  updateCopies(client).catch(() => hostingBrowser(client.code).isUp || copied.delete(client));
}

/** @type {Transport} */
export const guestTransport = {
  connect: (code) => hostingBrowser(code).connect(),
  failsSilently: false,
  invitation({ code, refresh }) {
    hostingBrowser(code).onNewLink = refresh;
    return { ways: waysTo(code, secretFor(code) ?? "", refresh), tips: TIPS };
  },
  follow(client) {
    noteHostName(client);
    for (const next of client.table.next_tables ?? []) carryInvitation(client.code, next);
    keepCopies(client);
  },
  explain,
};
