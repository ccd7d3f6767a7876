// When a table is full, a newcomer can sit at the next one, which has the same rules. The backend picks the table
// and takes the seat in one step, so a whole class can ask at the same moment.
/** @import { TableClient } from "../table/client.js" */
import { backend, requestJson } from "../lib/backend.js";
import { go, tableAddress } from "../lib/navigation.js";
import { tokenOf } from "../lib/own_games.js";
import { remember } from "../lib/storage.js";
import { wholeCharacters } from "../lib/text.js";

/** Take a seat there, and go to it. Gives null, or the refusal's code.
 * @param {TableClient} client @param {{name: string, pawn: string}} player */
export async function sitAtNextTable(client, player) {
  const token = tokenOf(client);
  const name = wholeCharacters(player.name);
  try {
    const next = await requestJson("api/next_table", { code: client.code, token, name, pawn: player.pawn });
    remember(`person.${next.code}`, token);
    backend.carryInvitation(client.code, next.code);
    // Going back must not lead to a table that the player never sat at.
    go(tableAddress(next.code, "person"), {}, { replace: true });
    return null;
  } catch (/** @type {any} */ error) {
    return String(error.code);
  }
}
