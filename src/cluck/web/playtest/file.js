// A playtest that came as a file.
import { go } from "../lib/navigation.js";

/** No playtest's file is larger. */
const MOST_BYTES = 2 ** 20;

/** The tab's history holds the file, so that it outlasts a reload and a game. @param {File} file */
export async function openPlaytestFile(file) {
  go("playtest", { file: await file.slice(0, MOST_BYTES).text() });
}
