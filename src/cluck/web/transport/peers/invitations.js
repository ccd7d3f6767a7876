// Play from a link: a table runs in the host's browser, and its guests reach that over WebRTC.
//
//   signalling.js   the server through which two browsers find each other
//   line.js         messages of any length, over the data channel that they then have
//   proof.js        how a guest shows that it is invited, and the host that it is the real one
//   ways.js         the link, the QR code and the address, as a lobby shows them
//   host/           the browser that has the table: start at reception.js
//   guest/          any other: start at transport.js
//
// This file has the link's format, and what each browser remembers of an invitation:
//
//   invitation.CODE   a guest's {secret, hostKey, hostName, oldSecrets}
//   keys.CODE         the host's {privateKey, publicKey, salt, secret, signallingToken}
//   first_table.CODE  in the host's browser, the table whose keys open this next table too
//   guests_at         in the host's browser, the first table of the guests who were there when it last looked
import { readLink } from "../../lib/links.js";
import { lastTable, tokensAt, visitOf } from "../../lib/own_games.js";
import { recall, remember, rememberedNames } from "../../lib/storage.js";

/** @typedef {{secret: string, hostKey: string, hostName?: string, oldSecrets: string[]}} KeptInvitation */
/** @typedef {{privateKey: JsonWebKey, publicKey: string, salt: string, secret: string, signallingToken: string}} Keys */

const FRAGMENT = /^#invite=1&key=([\da-f]{32})/;
const MOST_OLD_SECRETS = 20;
/** So long after a game began or ended, nobody is waiting any more. */
const EVENING_MS = 3 * 3_600_000;

/** The number is the format's version. @param {string} secret */
export const fragmentFor = (secret) => `#invite=1&key=${secret}`;

/** The page's address, rid of what came along with a pasted link. */
const tidyAddress = () => readLink(`/${location.search}${location.hash}`) ?? "";

/** The table that this page is at, or shows a game of. */
export const codeInAddress = () => /^t\/(\w+)/.exec(tidyAddress())?.[1];

/** @param {string} code */
function secretInAddress(code) {
  if (code !== codeInAddress()) return undefined;
  const fragment = tidyAddress().replace(/^[^#]*/, "");
  return FRAGMENT.exec(fragment)?.[1];
}

// A guest

/** @param {string} code @returns {KeptInvitation | undefined} */
export function keptInvitation(code) {
  /** @type {any} */
  const kept = recall(`invitation.${code}`, {});
  return kept.secret ? kept : undefined;
}

export function invitedCodes() {
  const names = rememberedNames().filter((name) => name.startsWith("invitation."));
  return names.map((name) => name.split(".")[1]);
}

/** The link's, unless the host is known to have replaced that. @param {string} code */
export function secretFor(code) {
  const kept = keptInvitation(code);
  const linked = secretInAddress(code);
  return linked && !kept?.oldSecrets.includes(linked) ? linked : kept?.secret;
}

/** Call it only with what the host has proved. The secret then counts for all the tables that share the host's key.
 * @param {string} code @param {string} hostKey @param {string} secret */
export function keepInvitation(code, hostKey, secret) {
  if (!keptInvitation(code)) remember(`invitation.${code}`, { secret, hostKey, oldSecrets: [] });
  for (const each of invitedCodes()) {
    const kept = keptInvitation(each);
    if (kept?.hostKey !== hostKey || kept.secret === secret) continue;
    const oldSecrets = [kept.secret, ...kept.oldSecrets].slice(0, MOST_OLD_SECRETS);
    remember(`invitation.${each}`, { ...kept, secret, oldSecrets });
  }
}

/** @param {string} code @param {string} hostName */
export function keepHostName(code, hostName) {
  const kept = keptInvitation(code);
  if (kept && kept.hostName !== hostName) remember(`invitation.${code}`, { ...kept, hostName });
}

// The host

/** @param {string} code */
export const firstTableOf = (code) => recall(`first_table.${code}`, code);

/** Nothing, until somebody has been invited. @param {string} code @returns {Keys | undefined} */
export function keysOf(code) {
  /** @type {any} */
  const keys = recall(`keys.${firstTableOf(code)}`, {});
  return keys.secret ? keys : undefined;
}

/** @param {string} code @param {Keys} keys */
export const keepKeys = (code, keys) => remember(`keys.${code}`, keys);

/** @param {string} code Of a table that has been deleted. */
export function forgetKeys(code) {
  remember(`keys.${code}`, null);
  remember(`first_table.${code}`, null);
}

/** @param {string | null} code A first table's, or null once the last guest has gone. */
export const noteGuests = (code) => remember("guests_at", code);

/** The code of the table that this browser was lately at, if it left guests there. */
export function tableWithGuests() {
  const table = lastTable();
  if (!table || firstTableOf(table.code) !== recall("guests_at", "")) return undefined;
  const isRecent = Date.now() - (visitOf(table).at ?? 0) < EVENING_MS;
  return isRecent ? table.code : undefined;
}

// Either

/** One invitation covers a table and its next tables. @param {string} from @param {string} to */
export function carryInvitation(from, to) {
  // Or a host could have a guest send it the tokens of any table whose code it knew.
  const hasOtherTokens = tokensAt(to).some((token) => !tokensAt(from).includes(token));
  if (hasOtherTokens || keptInvitation(to) || keysOf(to)) return;
  const kept = keptInvitation(from);
  if (kept) remember(`invitation.${to}`, kept);
  else if (keysOf(from)) remember(`first_table.${to}`, firstTableOf(from));
}
