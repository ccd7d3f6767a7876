// A browser keeps drafts and past games by address, and the server's own machine has several. So a page that is
// opened under another goes to the one address, and takes along a copy of all that it keeps.
// That copy is its luggage, which hosting/server/http/one_address.py holds on the way.
import { isAllSaved, recall, remember, rememberedNames } from "./storage.js";

/** The digests of the luggage that has been unpacked here. What was deleted since must not come back. */
const UNPACKED = "unpacked";

/** @param {string} path @param {object} body */
async function post(path, body) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
  return response.ok ? response.json() : undefined;
}

/** It never settles: this page goes no further. @param {string} address */
const leaveFor = (address) => new Promise(() => location.replace(address));

/** If the luggage is not taken, the page stays where it is. @param {string} home */
export async function moveTo(home) {
  /** @type {Record<string, string>} */
  const items = {};
  for (const name of rememberedNames()) items[name] = JSON.stringify(recall(name, null));
  const path = location.pathname + location.search + location.hash;
  const taken = await post("api/luggage", { path, items });
  if (taken) await leaveFor(`${home}?luggage=${taken.ticket}`);
}

/** The page then loads again, since its language and theme may have come along. */
export async function moveIn() {
  const ticket = new URLSearchParams(location.search).get("luggage");
  const luggage = await post("api/luggage/collect", { ticket });
  if (luggage) unpack(luggage);
  const hasPath = luggage?.path.startsWith("/");
  await leaveFor(hasPath ? location.origin + luggage.path : location.pathname);
}

/** @param {{items: Record<string, string>, digest: string}} luggage */
function unpack({ items, digest }) {
  const unpacked = [recall(UNPACKED, [])].flat().map(String);
  if (unpacked.includes(digest)) return;
  const brought = new Map(Object.entries(items).map(([name, text]) => [name, JSON.parse(text)]));
  for (const [name, value] of brought) {
    const isToken = /^(person|screen)\./.test(name);
    if (isToken) chooseToken(name, value, brought.get(`visit.${name}`));
  }
  for (const [name, value] of brought) {
    remember(name, merge(name, recall(name, null), value));
  }
  if (isAllSaved()) remember(UNPACKED, [...unpacked, digest]);
}

/** Lists are joined, and the better score counts. Otherwise what is here stays.
 * @param {string} name @param {any} here @param {any} brought */
function merge(name, here, brought) {
  if (here === null) return brought;
  const isList = name === "games" || name.startsWith("tokens.");
  if (isList) return [...new Set([here, brought].flat())];
  const isBestScore = /_best(_|$)/.test(name);
  return isBestScore ? Math.max(here, brought) : here;
}

/** A table may know this browser as two devices. It goes on as the one that has a seat, or else was there last.
 * The other's token still opens its games.
 * @param {string} name @param {string} token @param {{at?: number, seated?: number}} [visit] */
function chooseToken(name, token, visit = {}) {
  const tokenHere = recall(name, token);
  if (tokenHere === token) return;
  const [, code] = name.split(".");
  const tokens = `tokens.${code}`;
  remember(tokens, merge(tokens, recall(tokens, []), [tokenHere, token]));
  /** @type {typeof visit} */
  const visitHere = recall(`visit.${name}`, {});
  const isSeated = visit.seated !== undefined;
  const isSeatedHere = visitHere.seated !== undefined;
  const isLater = (visit.at ?? 0) > (visitHere.at ?? 0);
  const takesOver = isSeated === isSeatedHere ? isLater : isSeated;
  if (takesOver) {
    remember(name, token);
    remember(`visit.${name}`, visit);
  }
}
