/** @import { GameModule, SettingsForm } from "../../../../web/lib/game_interface.js" */

import { button, choice } from "../../../../web/lib/controls.js";
import { describe } from "../../../../web/lib/description.js";
import { h } from "../../../../web/lib/dom.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { load } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { house } from "./house.js";
import { houseRules } from "./house_rules.js";

const CLOCKS = [15, 30, 60];

/** @type {GameModule["ownFile"]} */
export const ownFile = {
  label: "kitchen.setting.open",
  open: async (file, change) =>
    (await load(import("../editor/board_file.js"))).loadBoard(file, (board) => change({ board })),
};

/** @type {{variant: string, board?: string[]}} */
let latest = { variant: "" };

/** The board as the variant has it, once the server has read its rooms' names. @param {SettingsForm} form */
function boardOfVariant({ settings: { variant }, description, refresh }) {
  const asked = JSON.stringify(variant);
  if (latest.variant !== asked) {
    latest = { variant: asked };
    const answer = latest;
    describe(description.game, { variant }).then(
      ({ rulebook }) => {
        answer.board = rulebook.board;
        refresh();
      },
      () => Object.assign(answer, { variant: "" }),
    );
  }
  return latest.board;
}

/** @param {SettingsForm} form */
export function settingsForm(form) {
  const { table, settings, description, offer, editable, change } = form;
  const { board, first, turn_seconds, variant } = settings;
  const usualBoard = variant ? (boardOfVariant(form) ?? board) : offer.settings.board;
  const usual = String(board) === String(usualBoard);
  const usualText = variant?.board ? "kitchen.setting.of_variant" : "kitchen.setting.usual";
  const about = h("b", {}, t(usual ? usualText : "kitchen.setting.custom", { count: board.length }));
  /** @param {import("../../../../web/lib/dom.js").Child[]} beside */
  const preview = (...beside) =>
    h(
      "div",
      { class: ["kitchen-board-setting", variant && "of-variant"] },
      house(board, description, { "aria-hidden": true }),
      h("div", { class: "stack" }, (editable || !variant) && about, beside),
    );

  if (!editable) {
    const starter = first === null ? undefined : table.seats[first];
    const lines = [
      // The lobby tells of a variant's rules and its board.
      !variant && t("kitchen.goal", { count: settings.eggs_to_win }),
      !variant && settings.bathroom_redraw && t("rules.house_rule.bathroom_redraw"),
      starter && t("kitchen.setting.starts", { name: nameOf(starter) }),
      first === null && t("kitchen.setting.chance_starts"),
      turn_seconds && t("kitchen.setting.clock_is", { seconds: turn_seconds }),
    ];
    return preview(lines.map((line) => line && h("p", {}, line)));
  }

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
      !usual &&
        button({
          icon: "home",
          label: t(variant?.board ? "kitchen.setting.variant_board" : "editor.usual"),
          onclick: () => change({ board: usualBoard }),
        }),
    ),
    !variant && h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}
