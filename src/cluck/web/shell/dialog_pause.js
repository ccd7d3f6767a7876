// A dialog hides the game. Where that can hold nobody else up, the game waits until it is closed.
/** @import { TableClient } from "./table_client.js" */
import { dialogIsOpen } from "../lib/dialog.js";

/** @param {TableClient} client */
export function pauseBehindDialogs(client) {
  /** Whether the table's pause is this one, and not one that the player asked for. */
  let holding = false;
  let releasing = false;

  const playsAlone = () =>
    client.isHost &&
    client.table.seats.every(
      ({ playing, bot, device }) => !playing || bot || (device ?? client.device) === client.device,
    );

  async function follow() {
    if (releasing || !client.online) return;
    if (
      !holding &&
      dialogIsOpen() &&
      client.table.phase === "playing" &&
      !client.table.paused &&
      playsAlone()
    ) {
      holding = true;
      client.connection.send("pause", { on: true });
    } else if (holding && !dialogIsOpen()) {
      releasing = true;
      await client.connection.send("pause", { on: false });
      holding = releasing = false;
      client.refresh();
    }
  }

  addEventListener("dialogchange", follow);
  return {
    /** Call this when the table or the connection has changed. */
    follow,
    get holding() {
      return holding;
    },
    stop: () => removeEventListener("dialogchange", follow),
  };
}
