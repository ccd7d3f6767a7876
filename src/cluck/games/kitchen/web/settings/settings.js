// The Kitchen's part of the lobby: who starts, the house rules, the turn clock and the board.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { GameModule, SettingsForm } from "../../../../web/lib/game_interface.js" */

import { button, choice, stepper, toggle } from "../../../../web/lib/controls.js";
import { describe } from "../../../../web/lib/description.js";
import { h } from "../../../../web/lib/dom.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { load } from "../../../../web/lib/loading.js";
import { t } from "../../../../web/lib/text.js";
import { house } from "../screen/house.js";

const CLOCK_SECONDS = [15, 30, 60];
const EGGS_TO_WIN = { min: 3, max: 10 };

/** @type {GameModule["ownFile"]} */
export const ownFile = {
  label: "kitchen.setting.open",
  async open(file, change) {
    const { loadBoard } = await load(import("../editor/board_file.js"));
    return loadBoard(file, (board) => change({ board }));
  },
};

/** The variant that was last asked about, as JSON, and its board once that has come.
 * @type {{variant: string, board?: string[]}} */
let lastAsked = { variant: "" };

/** The board as the variant has it, once the backend has read its rooms' names. @param {SettingsForm} form */
function boardOfVariant({ settings: { variant }, description, refresh }) {
  const json = JSON.stringify(variant);
  if (lastAsked.variant !== json) {
    lastAsked = { variant: json };
    const asked = lastAsked;
    describe(description.game, { variant }).then(
      ({ rulebook }) => {
        asked.board = rulebook.board;
        refresh();
      },
      () => {
        asked.variant = ""; // The next drawing asks again.
      },
    );
  }
  return lastAsked.board;
}

/** The board that the game has unless the host opens another. @param {SettingsForm} form @returns {string[]} */
function usualBoard(form) {
  if (!form.settings.variant) return form.offer.settings.board;
  return boardOfVariant(form) ?? form.settings.board;
}

/** @param {SettingsForm} form */
const hasUsualBoard = (form) => String(form.settings.board) === String(usualBoard(form));

/** A small house, with what its board is called. @param {SettingsForm} form @param {Child} beside */
function preview(form, beside) {
  const { board, variant } = form.settings;
  const usualName = variant?.board ? "kitchen.setting.of_variant" : "kitchen.setting.usual";
  const name = t(hasUsualBoard(form) ? usualName : "kitchen.setting.custom", { count: board.length });
  return h(
    "div",
    { class: ["kitchen-board-setting", variant && "of-variant"] },
    house(board, form.description, { "aria-hidden": true }),
    h("div", { class: "stack" }, (form.editable || !variant) && h("b", {}, name), beside),
  );
}

/** For those who cannot change the settings. @param {SettingsForm} form */
function summary(form) {
  const { first, turn_seconds, variant, eggs_to_win, bathroom_redraw } = form.settings;
  const lines = [];
  // The lobby tells of a variant's rules and its board.
  if (!variant) lines.push(t("kitchen.goal", { count: eggs_to_win }));
  if (!variant && bathroom_redraw) lines.push(t("rules.house_rule.bathroom_redraw"));
  if (first === null) lines.push(t("kitchen.setting.chance_starts"));
  else if (form.table.seats[first])
    lines.push(t("kitchen.setting.starts", { name: nameOf(form.table.seats[first]) }));
  if (turn_seconds) lines.push(t("kitchen.setting.clock_is", { seconds: turn_seconds }));
  const paragraphs = lines.map((line) => h("p", {}, line));
  return preview(form, paragraphs);
}

/** @param {SettingsForm} form */
function firstPlayer({ table, settings, change }) {
  const seats = table.seats.map((seat, value) => ({
    value,
    label: nameOf(seat),
    picture: `pawns/${seat.pawn}`,
  }));
  return choice({
    name: "kitchen-first",
    label: t("kitchen.setting.first"),
    value: settings.first,
    options: [...seats, { value: null, label: t("kitchen.setting.chance"), picture: "die/5" }],
    onchange: (first) => change({ first }),
  });
}

/** @param {SettingsForm} form */
const houseRules = ({ settings, description, change }) => [
  stepper({
    picture: "props/egg",
    label: t("house_rule.eggs_to_win"),
    value: settings.eggs_to_win,
    // The eggs that everyone starts with must not win.
    min: Math.max(EGGS_TO_WIN.min, description.rulebook.start_eggs + 1),
    max: EGGS_TO_WIN.max,
    onchange: (eggs_to_win) => change({ eggs_to_win }),
  }),
  toggle({
    icon: "redraw",
    label: t("house_rule.bathroom_redraw"),
    note: t("rules.house_rule.bathroom_redraw"),
    checked: settings.bathroom_redraw,
    onchange: (bathroom_redraw) => change({ bathroom_redraw }),
  }),
];

/** @param {SettingsForm} form */
function turnClock({ settings, change }) {
  // A program may have set a time that is not on the list.
  const times = new Set([null, ...CLOCK_SECONDS, settings.turn_seconds]);
  return choice({
    name: "kitchen-clock",
    label: t("kitchen.setting.clock"),
    value: settings.turn_seconds,
    options: [...times].map((value) => ({
      value,
      icon: value ? "clock" : "calm",
      label: value ? t("kitchen.setting.seconds", { seconds: value }) : t("kitchen.setting.no_clock"),
    })),
    onchange: (turn_seconds) => change({ turn_seconds }),
  });
}

/** @param {SettingsForm} form */
export function settingsForm(form) {
  if (!form.editable) return summary(form);
  const { variant } = form.settings;
  const board = usualBoard(form);
  const backToUsual = button({
    icon: "home",
    label: t(variant?.board ? "kitchen.setting.variant_board" : "editor.usual"),
    onclick: () => form.change({ board }),
  });
  return h(
    "div",
    { class: "stack kitchen-first" },
    firstPlayer(form),
    houseRules(form),
    turnClock(form),
    preview(form, !hasUsualBoard(form) && backToUsual),
    !variant && h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
  );
}
