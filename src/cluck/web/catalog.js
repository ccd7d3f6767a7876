// The one list of games. lib/ and shell/ name none: they go by what a game says here and in its module.
import { t } from "./lib/text.js";

/** @type {Record<string, import("./lib/game_interface.js").Game>} */
export const GAMES = {
  chicken: {
    load: () => import("../games/chicken/web/screen/screen.js"),
    editor: () => import("../games/chicken/web/editor/editor.js"),
    realTime: true,
    awaited: ({ pace, views: [{ phase, farmer, scores }] }) => {
      if (pace.reading) return [];
      // During a replay, the rules have already passed the Head Farmer's turn on.
      if (pace.replay_paused) return [phase === "over" ? farmer : (farmer || scores.length) - 1];
      return pace.waiting_for ?? (pace.stage === "ready" || pace.stage === "turning" ? [farmer] : []);
    },
    printOption: "backs",
    soloOption: {
      icon: "calm",
      label: "house_rule.calm",
      note: "table.home.calm",
      settings: { house_rules: ["calm"], pace_ms: null },
    },
    extra: { icon: "trainer", colour: "pig", label: "table.home.trainer", lesson: "trainer" },
    marks: ({ head_start_ms: ms, yard }) => [
      ms && ["head_start", t("table.mark.head_start", { seconds: ms / 1000 })],
      yard && ["yard", t("table.mark.yard")],
    ],
  },
  kitchen: {
    load: () => import("../games/kitchen/web/screen/screen.js"),
    editor: () => import("../games/kitchen/web/editor/editor.js"),
    awaited: ({ views }) => [views[0].turn],
    printOption: "tiled",
  },
  trainer: {
    load: () => import("../games/chicken/web/screen/trainer.js"),
    partOf: "chicken",
    title: "table.home.trainer",
    ownEnding: true,
  },
};
