// Where a game's own screen is mounted, and fed its messages.
/** @import { Context, GameModule, Screen } from "../lib/game_interface.js" */
/** @import { Play } from "../lib/protocol.js" */
/** @import { TableClient } from "./client.js" */
import { announce } from "../lib/announce.js";
import { t } from "../lib/text.js";

/** @param {TableClient} client */
export function createGameArea(client) {
  const root = Object.assign(document.createElement("div"), { className: "game-area" });
  /** @type {Screen | undefined} */
  let screen;
  /** All that a screen needs to start from: the latest `play`, and what came before it as a recap.
   * @type {Play | undefined} */
  let latest;
  let coached = "";

  /** @type {Context} */
  const context = {
    kind: client.kind,
    get table() {
      return client.table;
    },
    get description() {
      return /** @type {Context["description"]} */ (client.description);
    },
    get seats() {
      return client.mine.filter((seat) => client.table.seats[seat].playing);
    },
    get live() {
      return client.online && !client.table.paused;
    },
    act: (seat, action, moment, ms, once = ms !== undefined) =>
      client.ask("act", { seat, action, moment, ms }, once),
    askHint: (seat) => client.ask("ask_hint", { seat }, true),
    leave: () => client.leave(),
  };

  /** @param {Play} play */
  function update(play) {
    screen?.update(play);
    if (play.coach && play.coach !== coached && !screen?.holdsCoach?.(play)) {
      coached = play.coach;
      announce(t(coached));
    }
  }

  function unmount() {
    screen?.unmount();
    screen = undefined;
    root.replaceChildren();
  }

  return {
    root,
    /** @param {Play | import("protocol").Hint} message */
    hear(message) {
      if (message.type === "hint") screen?.hint?.(message);
      else {
        const recap = message.recap ?? [...(latest?.recap ?? []), ...(latest?.events ?? [])];
        latest = /** @type {Play} */ ({ ...message, recap });
        if (screen) update(message);
      }
    },
    busy: () => Boolean(screen?.busy?.()),
    /** Another game has begun. */
    clear() {
      unmount();
      latest = client.play = undefined;
    },
    /** @param {GameModule | undefined} game */
    show(game) {
      if (!game) unmount();
      else if (screen) screen.refresh();
      else {
        const own = root.appendChild(document.createElement("div"));
        screen = game.mount(own, context);
        if (latest) update(latest);
      }
    },
  };
}
