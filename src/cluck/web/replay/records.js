// A finished game that the host keeps. A private one opens for this device's tokens, or for a shared link's key.

import { openShare } from "../dialogs/share.js";
import { request } from "../lib/backend.js";
import { tokensAt } from "../lib/history.js";

/** @typedef {{code: string, number: number}} StoredGame */
/** @typedef {{key: string, may_delete_game: boolean, may_delete_table: boolean}} Rights `key` is for sharing it. */

/** @param {string} path @param {StoredGame} game @param {string} key */
const ask = (path, { code, number }, key) => request(path, { code, number, key, tokens: tokensAt(code) });

/** @param {StoredGame} game */
export const fetchRecord = async (game, key = "") => (await ask("api/record", game, key)).blob();

/** @param {StoredGame} game @param {string} key @returns {Promise<Rights>} */
export const fetchRights = async (game, key) => (await ask("api/record/rights", game, key)).json();

/** @param {StoredGame} game @param {string} key */
export function shareGame({ code, number }, key) {
  const path = `t/${code}/games/${number}`;
  const headers = { "Cluck-Key": key };
  openShare({
    path,
    fragment: key && `#key=${key}`,
    qr: async (link) => (await request(`${path}/qr.svg?link=${link}`, undefined, { headers })).blob(),
    label: "table.share.replay",
    about: "table.share.replay_note",
  });
}
