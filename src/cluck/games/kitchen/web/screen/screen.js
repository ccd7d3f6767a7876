// The Kitchen's screen. This file is what the page loads, and live_screen.js is the game as it is played.
//
// Each message from the table goes to animator.js, which acts its events out by the keyframes of storyboard.js
// and the sentences of narration.js. At each keyframe the screen is drawn again: scoreboard.js, the house with
// its pawns (board.js, on house.js), and log.js. Once it has caught up, question.js works out what to ask and
// prompt.js draws that. On a shared device, device_holder.js and hand_over.js keep each card secret.
//
// settings.js is the game's part of the lobby, and replay_step.js draws a step of a finished game.

/** @import { GameModule } from "../../../../web/lib/game_interface.js" */
import { styleSheets } from "../../../../web/lib/loading.js";
import { LiveScreen } from "./live_screen.js";

export { ownFile, settingsForm } from "./settings.js";

export const loadReplay = () => import("./replay_step.js");
export const styles = styleSheets(
  import.meta.url,
  "./house.css",
  "./board.css",
  "./scoreboard.css",
  "./pieces.css",
  "./prompt.css",
  "./screen.css",
  "./settings.css",
);

/** @type {GameModule["mount"]} */
export const mount = (root, context) => new LiveScreen(root, context);
