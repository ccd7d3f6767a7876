/** @import { GameModule } from "../kit/screen.js" */
import { LiveScreen } from "./live.js";

export { drawStep } from "./replay.js";
export { settingsForm } from "./settings.js";

export const styles = ["house", "scene", "scoreboard", "dock", "screen", "settings"].map(
  (name) => `kitchen/${name}.css`,
);

/** @type {GameModule["mount"]} */
export const mount = (root, context) => new LiveScreen(root, context);
