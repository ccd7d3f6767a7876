import { stepper, toggle } from "../lib/controls.js";
import { t } from "../lib/text.js";

/** @typedef {{eggs_to_win: number, bathroom_redraw: boolean}} HouseRules */

export const EGGS = { min: 3, max: 10 };

/** The controls for both house rules. @param {HouseRules} rules @param {(change: Partial<HouseRules>) => void} change */
export const houseRules = (rules, change) => [
  stepper({
    picture: "props/egg",
    label: t("house_rule.eggs_to_win"),
    value: rules.eggs_to_win,
    ...EGGS,
    onchange: (eggs_to_win) => change({ eggs_to_win }),
  }),
  toggle({
    picture: "rooms/bathroom",
    label: t("house_rule.bathroom_redraw"),
    note: t("rules.house_rule.bathroom_redraw"),
    checked: rules.bathroom_redraw,
    onchange: (bathroom_redraw) => change({ bathroom_redraw }),
  }),
];
