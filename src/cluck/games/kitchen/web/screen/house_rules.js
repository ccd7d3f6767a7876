import { stepper, toggle } from "../../../../web/lib/controls.js";
import { t } from "../../../../web/lib/text.js";

/** @typedef {{eggs_to_win: number, bathroom_redraw: boolean}} HouseRules */

export const EGGS = { min: 3, max: 10 };

/** The controls for both house rules. @param {HouseRules} rules @param {(change: Partial<HouseRules>) => void} change
 * @param {number} startEggs Those that everyone starts with, which must not win. */
export const houseRules = (rules, change, startEggs = 0) => [
  stepper({
    picture: "props/egg",
    label: t("house_rule.eggs_to_win"),
    value: rules.eggs_to_win,
    min: Math.max(EGGS.min, startEggs + 1),
    max: EGGS.max,
    onchange: (eggs_to_win) => change({ eggs_to_win }),
  }),
  toggle({
    icon: "redraw",
    label: t("house_rule.bathroom_redraw"),
    note: t("rules.house_rule.bathroom_redraw"),
    checked: rules.bathroom_redraw,
    onchange: (bathroom_redraw) => change({ bathroom_redraw }),
  }),
];
