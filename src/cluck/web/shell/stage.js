// Where a game's own screen is mounted, and fed its messages.
/** @import { Context, GameModule, Screen } from "../kit/screen.js" */
/** @import { Play } from "../kit/wire.js" */
/** @import { Visit } from "./visit.js" */
import { announce } from "../kit/announce.js";
import { t } from "../kit/text.js";

/** @param {Visit} visit */
export function openStage(visit) {
  const root = Object.assign(document.createElement("div"), { className: "stage" });
  /** @type {Screen | undefined} */
  let screen;
  /** All that a screen needs to start from: the latest `play`, and what came before it as a recap.
   * @type {Play | undefined} */
  let latest;
  let coached = "";

  /** @type {Context} */
  const context = {
    kind: visit.kind,
    get table() {
      return visit.table;
    },
    get seats() {
      return visit.mine.filter((seat) => visit.table.seats[seat].playing);
    },
    get live() {
      return visit.online && !visit.table.paused;
    },
    act: (seat, action, moment, ms) =>
      visit.ask("act", { seat, action, moment, ms }, action === "slap" || ms !== undefined),
    askHint: (seat) => visit.ask("ask_hint", { seat }, true),
    leave: () => visit.ask("leave"),
  };

  /** @param {Play} play */
  function update(play) {
    screen?.update(play);
    // A lesson's next words would give away how a replay ends.
    if (play.coach && play.coach !== coached && !["replay", "result"].includes(play.pace.stage)) {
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
    /** @param {any} message */
    hear(message) {
      if (message.type === "hint") screen?.hint?.(message);
      else {
        latest = {
          ...message,
          recap: message.recap ?? [...(latest?.recap ?? []), ...(latest?.events ?? [])],
        };
        if (screen) update(message);
      }
    },
    /** Another game has begun. */
    clear() {
      unmount();
      latest = undefined;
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
