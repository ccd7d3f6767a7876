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
  "./prompt.css",
  "./screen.css",
  "./settings.css",
);

/** @type {GameModule["mount"]} */
export const mount = (root, context) => new LiveScreen(root, context);
