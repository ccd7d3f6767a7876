// On the static site, a table is either this browser's own, or in the browser of whoever invited this one.
// This file tells which, and loads a guest's part of the page only for a guest.
/** @import { Screen } from "./transport.js" */
import { load } from "../lib/loading.js";
import { ownTables, tokensAt } from "../lib/own_games.js";
import { storedCodes } from "./browser_backend/backend.js";
import { fetchFromPython } from "./browser_backend/requests.js";
import { contents } from "./browser_backend/site_contents.js";
import { ownTransport } from "./browser_backend/transport.js";
import { codeInAddress, invitedCodes, keptInvitation } from "./peers/invitations.js";

/** @type {typeof import("./peers/guest/transport.js") | undefined} */
let guestPart;
/** The codes that have been found to be of tables in other browsers. @type {Set<string>} */
const elsewhere = new Set();

async function loadGuestPart() {
  guestPart = await load(import("./peers/guest/transport.js"));
  return guestPart;
}

/** A guest has a token only once it has kept the invitation, so any other token is for a table of its own.
 * @param {string} code */
async function isElsewhere(code) {
  if (!contents.signalling) return false;
  if (keptInvitation(code)) return true;
  if (tokensAt(code).length) return false;
  const ownCodes = await storedCodes();
  return !ownCodes.includes(code);
}

/** Whether this page is of use with no Python: it is a guest's, or the home page of one who has only been a guest. */
export async function isGuestsPage() {
  const code = codeInAddress();
  if (code) return isElsewhere(code);
  if (/\/join\/$/.test(location.pathname)) return true;
  const isHome = !/\b(lab|replay|playtest)\b/.test(location.href.slice(document.baseURI.length));
  const hasOwnTable = ownTables().some((table) => !keptInvitation(table.code));
  return isHome && invitedCodes().length > 0 && !hasOwnTable;
}

/** Start to reach the table in the address, while the rest of the page is still on its way. */
export async function dialAhead() {
  const code = codeInAddress();
  const isReplay = location.search.includes("/games/");
  if (!code || isReplay || !(await isElsewhere(code))) return;
  const part = await loadGuestPart();
  part.dialAhead(code);
}

export const siteTransports = {
  /** @param {string} code */
  to(code) {
    const isGuest = elsewhere.has(code) || keptInvitation(code);
    return isGuest && guestPart ? guestPart.guestTransport : ownTransport;
  },

  /** @param {() => Screen} open @param {string} [code] */
  async prepare(open, code) {
    const isGuest = code !== undefined && (await isElsewhere(code));
    if (isGuest) elsewhere.add(code);
    const hasBeenGuest = contents.signalling && invitedCodes().length > 0;
    if (!isGuest && !hasBeenGuest) return open;
    const part = await loadGuestPart();
    return part.prepare(open, isGuest ? code : undefined);
  },
};

/** Like `fetch`. @param {string} address @param {RequestInit} init */
export function fetchOnSite(address, init) {
  return guestPart ? guestPart.fetchAsGuest(address, init) : fetchFromPython(address, init);
}
