// A game for one device waits while its player cannot see it: behind a dialog, or in a hidden tab.
/** @import { TableClient } from "./client.js" */
import { dialogIsOpen } from "../lib/dialog.js";

/** @param {TableClient} client */
export function pauseWhileUnseen(client) {
  const listening = new AbortController();
  /** Whether the table's pause is for a dialog, and not one that the player asked for. */
  let holding = false;
  let releasing = false;

  async function follow() {
    if (releasing || !client.online) return;
    const playsAlone = client.table.phase === "playing" && !client.othersPlay;
    const canPause = playsAlone && client.isHost && !client.table.paused;
    if (document.hidden && playsAlone && client.isPlaying) {
      // A table stops for a player who is gone. Unlike a pause, that ends by itself after a reload too.
      client.connection.rest();
    } else if (!holding && dialogIsOpen() && canPause) {
      holding = true;
      client.connection.send("pause", { on: true });
    } else if (holding && !dialogIsOpen()) {
      await release();
    }
  }

  async function release() {
    releasing = true;
    await client.connection.send("pause", { on: false });
    holding = false;
    releasing = false;
    client.refresh();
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
