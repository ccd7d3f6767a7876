/** @import { GameModule } from "../../../../web/lib/game_interface.js" */
import { LiveScreen } from "./live_screen.js";

export { ownFile, settingsForm } from "./settings.js";

export const loadReplay = () => import("./replay_step.js");
export const styles = ["house", "board", "scoreboard", "prompt", "screen", "settings"].map(
  (name) => `games/kitchen/web/screen/${name}.css`,
);

/** @type {GameModule["mount"]} */
export const mount = (root, context) => new LiveScreen(root, context);
