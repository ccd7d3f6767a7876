/** @import { SettingsForm } from "../lib/game_interface.js" */

import { complain } from "../lib/announce.js";
import { button, choice, pickFile } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { h } from "../lib/dom.js";
import { nameOf } from "../lib/game_widgets.js";
import { load } from "../lib/loading.js";
import { t } from "../lib/text.js";
import { house } from "./house.js";
import { houseRules } from "./house_rules.js";

const CLOCKS = [15, 30, 60];

/** @param {SettingsForm} form */
export function settingsForm({ table, settings, description, offer, editable, change }) {
  const { board, first, turn_seconds, variant } = settings;
  const usual = String(board) === String(offer.settings.board);
  const about = h(
    "b",
    {},
    t(usual ? "kitchen.setting.usual" : "kitchen.setting.custom", { count: board.length }),
  );
  /** @param {import("../lib/dom.js").Child[]} beside */
  const preview = (...beside) =>
    h(
      "div",
      { class: "kitchen-board-setting" },
      house(board, description, { "aria-hidden": true }),
      h("div", { class: "stack" }, about, beside),
    );

  if (!editable) {
    const starter = first === null ? undefined : table.seats[first];
    const lines = [
      // The lobby tells of a variant's rules.
      !variant && t("kitchen.goal", { count: settings.eggs_to_win }),
      !variant && settings.bathroom_redraw && t("rules.house_rule.bathroom_redraw"),
      starter && t("kitchen.setting.starts", { name: nameOf(starter) }),
      first === null && t("kitchen.setting.chance_starts"),
      turn_seconds && t("kitchen.setting.clock_is", { seconds: turn_seconds }),
    ];
    return preview(lines.map((line) => line && h("p", {}, line)));
  }

  /** @param {string[]} board */
  const use = (board) => change({ board });
  const restore = () =>
    describe(description.game, { variant }).then(({ rulebook }) => use(rulebook.board), complain);
  return h(
    "div",
    { class: "stack kitchen-first" },
    choice({
      name: "kitchen-first",
      label: t("kitchen.setting.first"),
      value: first,
      options: [
        ...table.seats.map((seat, value) => ({ value, label: nameOf(seat), picture: `pawns/${seat.pawn}` })),
        { value: null, label: t("kitchen.setting.chance"), picture: "die/5" },
      ],
      onchange: (first) => change({ first }),
    }),
    houseRules(settings, change, description.rulebook.start_eggs),
    choice({
      name: "kitchen-clock",
      label: t("kitchen.setting.clock"),
      value: turn_seconds,
      options: [...new Set([null, ...CLOCKS, turn_seconds])].map((value) => ({
        value,
        icon: value ? "clock" : "calm",
        label: value ? t("kitchen.setting.seconds", { seconds: value }) : t("kitchen.setting.no_clock"),
      })),
      onchange: (turn_seconds) => change({ turn_seconds }),
    }),
    preview(
      button({
        icon: "upload",
        label: t("editor.load"),
        onclick: () =>
          pickFile(async (file) => (await load(import("./editor/board_file.js"))).loadBoard(file, use)),
      }),
      variant
        ? button({ icon: "home", label: t("kitchen.setting.variant_board"), onclick: restore })
        : !usual &&
            button({ icon: "home", label: t("editor.usual"), onclick: () => use(offer.settings.board) }),
    ),
    !variant && h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}
