// Where that can hold nobody else up, a game waits while its player cannot see it.
/** @import { TableClient } from "./client.js" */
import { dialogIsOpen } from "../lib/dialog.js";

/** @param {TableClient} client */
export function pauseWhileUnseen(client) {
  const listening = new AbortController();
  /** Whether the table's pause is for a dialog, and not one that the player asked for. */
  let holding = false;
  let releasing = false;

  const playsAlone = () => client.table.phase === "playing" && !client.othersPlay;

  async function follow() {
    if (releasing || !client.online) return;
    if (document.hidden && playsAlone() && client.isPlaying) {
      // A table stops for a player who is gone. Unlike a pause, that ends by itself after a reload too.
      client.connection.rest();
    } else if (!holding && dialogIsOpen() && playsAlone() && client.isHost && !client.table.paused) {
      holding = true;
      client.connection.send("pause", { on: true });
    } else if (holding && !dialogIsOpen()) {
      releasing = true;
      await client.connection.send("pause", { on: false });
      holding = false;
      releasing = false;
      client.refresh();
    }
  }

  addEventListener("dialogchange", follow, { signal: listening.signal });
  document.addEventListener("visibilitychange", follow, { signal: listening.signal });
  return {
    /** Call this when the table or the connection has changed. */
    follow,
    get holding() {
      return holding;
    },
    stop: () => listening.abort(),
  };
}
