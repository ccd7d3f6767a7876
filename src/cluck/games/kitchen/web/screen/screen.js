// The Kitchen's screen. This file is what the page loads, and live_screen.js is the game as it is played.
//
// Each message from the table goes to ../story/, which acts its events out as keyframes and sentences. At each
// keyframe the screen is drawn again: scoreboard.js, and house_in_play.js, which puts the pawns and pieces.js in
// the empty house.js. Once it has caught up, ../prompt/ works out what to ask, and keeps each card secret on a
// shared device.
//
// ../settings/ is the game's part of the lobby, and replay_step.js draws a step of a finished game.

/** @import { GameModule } from "../../../../web/lib/game_interface.js" */
import { styleSheets } from "../../../../web/lib/loading.js";
import { LiveScreen } from "./live_screen.js";

export { ownFile, settingsForm } from "../settings/settings.js";

export const loadReplay = () => import("./replay_step.js");
export const styles = styleSheets(
  import.meta.url,
  "./house.css",
  "./house_in_play.css",
  "./scoreboard.css",
  "./pieces.css",
  "../prompt/prompt.css",
  "./screen.css",
  "../settings/settings.css",
);

/** @type {GameModule["mount"]} */
export const mount = (root, context) => new LiveScreen(root, context);
