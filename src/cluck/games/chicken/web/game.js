// Chicken Chicken's entry in the page: all that is needed before it is played. Its texts are in `home.json`.
//
// screen/ is the game at a table, drawn from these parts: cards/, yard/, seats/ and controls/. settings/ is its part
// of the lobby, editor/ its part of the workshop, and art/ its drawings.
/** @import { Game } from "../../../web/lib/game_interface.js" */
import { t } from "../../../web/lib/text.js";

/** @type {NonNullable<Game["awaited"]>} */
function awaited({ pace, views }) {
  const { phase, farmer, scores } = views[0];
  if (pace.reading) return [];
  if (pace.replay_paused) {
    // During a replay the rules have already passed the Head Farmer's turn on, unless the game is over.
    const lastFarmer = (farmer + scores.length - 1) % scores.length;
    return [phase === "over" ? farmer : lastFarmer];
  }
  if (pace.waiting_for) return pace.waiting_for;
  return pace.stage === "ready" || pace.stage === "turning" ? [farmer] : [];
}

/** @type {NonNullable<Game["marks"]>} */
function marks(seat) {
  const found = [];
  if (seat.head_start_ms) {
    const seconds = seat.head_start_ms / 1000;
    found.push({ icon: "head_start", text: t("table.mark.head_start", { seconds }) });
  }
  if (seat.yard) found.push({ icon: "yard", text: t("table.mark.yard") });
  return found;
}

/** @type {Game} */
export const game = {
  screen: () => import("./screen/screen.js"),
  editor: () => import("./editor/editor.js"),
  realTime: true,
  awaited,
  marks,
  kit: {
    option: { name: "backs", icon: "turn_card", twoSided: true },
    isChanged: (settings) => settings.bonus?.length > 0,
  },
  soloOption: {
    icon: "calm",
    label: "house_rule.calm",
    note: "table.home.calm",
    settings: { house_rules: ["calm"], pace_ms: null },
  },
  extraLesson: { icon: "trainer", colour: "pig", label: "table.home.trainer", game: "trainer" },
};
