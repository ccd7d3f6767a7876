// Going from one screen to another. router.js hears of each change of address, and shows what it names.
import { backend, requestJson } from "./backend.js";
import { remember } from "./storage.js";

/** @param {string} code @param {string} kind Of the device: a "person" or a "screen". */
export const tableAddress = (code, kind) => (kind === "screen" ? `t/${code}?screen` : `t/${code}`);

/** Go to another of the page's addresses, such as `replay`, or "" for home. @param {string} path */
export function go(path, state = {}, { replace = false } = {}) {
  const address = new URL(backend.address(path), document.baseURI);
  if (replace) history.replaceState(state, "", address);
  else history.pushState(state, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** What designers tell and ask their testers. @typedef {{version: string, note?: string, questions?: string[]}} Playtest */

let opening = false;

/** Open a table as its host, and go there. A `lesson` starts by itself, and so does a game against a `bot`,
 * with so many `players` in all. Any other table is for friends, unless the host is `alone`.
 * @param {{game: string, settings?: object, as?: "lesson" | "screen", bot?: string, players?: number,
 *   alone?: boolean, playtest?: Playtest}} table */
export async function openTable({ game, settings, as, bot, players, alone, playtest }) {
  // A second tap, while the first is on its way, would leave an empty table behind.
  if (opening) return;
  opening = true;
  try {
    const { code, token } = await requestJson("api/tables", {
      game,
      settings,
      lesson: as === "lesson",
      playtest,
    });
    const kind = as === "screen" ? "screen" : "person";
    remember(`${kind}.${code}`, token);
    const invites = !alone && !bot && as !== "lesson";
    go(tableAddress(code, kind), { bot, players, invites });
  } finally {
    opening = false;
  }
}
