// Where a game's own screen is mounted, and fed its messages.
/** @import { Context, GameModule, Screen } from "../lib/game_interface.js" */
/** @import { Log, Play } from "../lib/protocol.js" */
/** @import { TableClient } from "./client.js" */
import { announce } from "../lib/announce.js";
import { t } from "../lib/text.js";
import { EarlierEvents } from "./earlier_events.js";

/** @param {TableClient} client */
export function createGameArea(client) {
  const root = document.createElement("div");
  root.className = "game-area";
  /** @type {Screen | undefined} */
  let screen;
  /** All that a screen needs to start from: the latest `play`, and what came before it as a recap.
   * @type {Play | undefined} */
  let latest;
  let earlier = new EarlierEvents(client, 0);
  /** The key of what the coach last read out. */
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
      return client.playingSeats;
    },
    get live() {
      return client.online && !client.table.paused;
    },
    act(seat, action, moment, ms, once = ms !== undefined) {
      return client.ask("act", { seat, action, moment, ms }, once);
    },
    askHint: (seat) => client.ask("ask_hint", { seat }, true),
    get earlierEvents() {
      return earlier.events;
    },
    async fetchEarlierEvents() {
      if (await earlier.fetch()) screen?.refresh();
    },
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
    /** @param {Play} play */
    hearPlay(play) {
      if (play.recap) {
        earlier.stop();
        earlier = new EarlierEvents(client, play.recap_start ?? 0);
      }
      const recap = play.recap ?? eventsUpTo(latest);
      latest = /** @type {Play} */ ({ ...play, recap });
      if (screen) update(play);
    },
    /** @param {Log} page */
    hearLog(page) {
      earlier.hear(page);
    },
    /** @param {import("protocol").Hint} hint */
    hearHint(hint) {
      screen?.hint?.(hint);
    },
    busy: () => Boolean(screen?.busy?.()),
    /** Another game has begun. */
    clear() {
      unmount();
      latest = undefined;
      client.play = undefined;
    },
    /** @param {GameModule | undefined} game With none, the area is emptied. */
    show(game) {
      if (!game) return unmount();
      if (screen) return screen.refresh();
      const ownRoot = root.appendChild(document.createElement("div"));
      screen = game.mount(ownRoot, context);
      if (latest) update(latest);
    },
  };
}

/** Its own events, after those of its recap. @param {Play | undefined} play */
function eventsUpTo(play) {
  if (!play) return [];
  const before = play.recap ?? [];
  return [...before, ...play.events];
}
