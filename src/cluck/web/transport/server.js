// The transport to a table on a server.
/** @import { TableClient } from "../table/client.js" */
/** @import { Invitation, Transport } from "./transport.js" */
import { requestJson } from "../lib/backend.js";
import { offer } from "../lib/games.js";
import { addressToType, isLocal } from "../lib/links.js";

const TIPS = ["table.trouble.wifi", "table.trouble.guest", "table.trouble.firewall", "table.trouble.far"];

/** The table's link by each of the server's addresses. `far` is the one among them that leads through the server's
 * tunnel. `version` is that of the links last asked for.
 * @typedef {{all: string[], far?: string, version?: number}} Links */

/** @type {WeakMap<TableClient, Links>} */
const knownLinks = new WeakMap();

/** @type {Transport} */
export const serverTransport = {
  connect(code) {
    const address = new URL(`t/${code}/ws`, document.baseURI);
    return new WebSocket(address.href.replace("http", "ws"));
  },
  failsSilently: true,
  invitation,
};

/** @param {TableClient} client @returns {Invitation} */
function invitation(client) {
  const { all, far } = linksOf(client);
  // A browser fetches a picture again only if its address changes.
  const version = client.linksVersion ? `&version=${client.linksVersion}` : "";
  // The tunnel's link is too long to type.
  const nearLink = all.find((link) => link !== far) ?? "";
  const ways = all.map((link, index) => ({
    link,
    qr: `t/${client.code}/qr.svg?link=${index}${version}`,
    address: addressToType(link === far ? nearLink : link),
    label: link === far ? "table.far.link" : undefined,
  }));
  // A visitor from far away can do nothing about the server's own network.
  if (offer.invited_to) return { ways, tips: [] };
  return { ways, tips: isLocal(all[0] ?? "") ? ["table.trouble.local", ...TIPS] : TIPS };
}

/** The server knows which addresses phones can reach, where this page may be on `localhost`. @param {TableClient} client */
function linksOf(client) {
  const links = knownLinks.get(client) ?? { all: [] };
  knownLinks.set(client, links);
  if (links.version !== client.linksVersion && client.online) fetchLinks(client, links);
  return links;
}

/** @param {TableClient} client @param {Links} links */
async function fetchLinks(client, links) {
  const version = client.linksVersion;
  links.version = version;
  try {
    const info = await requestJson(`t/${client.code}/info`);
    if (links.version !== version) return;
    links.all = info.links;
    links.far = info.far_link;
  } catch {
    links.version = undefined;
    return;
  }
  client.refresh();
}
