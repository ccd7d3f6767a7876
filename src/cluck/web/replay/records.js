// A finished game that the backend keeps. A private one opens for this device's tokens, or for a shared link's key.

import { openShare } from "../dialogs/share.js";
import { request, requestJson } from "../lib/backend.js";
import { tokensAt } from "../lib/own_games.js";

/** @typedef {{code: string, number: number}} StoredGame */
/** @typedef {{key: string, may_delete_game: boolean, may_delete_table: boolean, may_send: boolean}} Rights
 * `key` is for sharing it. */

/** @param {StoredGame} game */
export async function fetchRecord({ code, number }, key = "") {
  const response = await request("api/record", { code, number, key, tokens: tokensAt(code) });
  return response.blob();
}

/** @param {StoredGame} game @param {string} key @returns {Promise<Rights>} */
export function fetchRights({ code, number }, key) {
  return requestJson("api/record/rights", { code, number, key, tokens: tokensAt(code) });
}

/** @param {StoredGame} game @param {string} key */
export function shareGame({ code, number }, key) {
  const path = `t/${code}/games/${number}`;
  const headers = { "Cluck-Key": key };
  openShare({
    path,
    fragment: key && `#key=${key}`,
    async qr(link) {
      const response = await request(`${path}/qr.svg?link=${link}`, undefined, { headers });
      return response.blob();
    },
    label: "table.share.replay",
    about: "table.share.replay_note",
  });
}
