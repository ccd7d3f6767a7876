// Chicken Chicken's part of the lobby: the host's form, the guests' summary, and the help that a seat can be given.

/** @import { Child, Sketch } from "../../../../web/lib/dom.js" */
/** @import { GameModule, SettingsForm } from "../../../../web/lib/game_interface.js" */
/** @import { Option } from "./options.js" */

import { choice, stepper, toggle } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { artwork } from "../cards/artwork.js";
import { fold } from "./fold.js";
import { keepPace, switchByHand, switchCalm } from "./kept_pace.js";
import { bonusCards, houseRules, isUntimed, optionPicture } from "./options.js";

const PACES_MS = [600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10_000];
const PATIENCES = [1, 2, 3, 5];
/** A summary with more options than this only names them. */
const MOST_EXPLAINED = 4;

/** @param {{house_rules: string[]}} settings */
export const needsQuickSignal = ({ house_rules }) => !house_rules.includes("calm");

/** @param {SettingsForm} form */
export function settingsForm(form) {
  if (!form.editable) return summary(form);
  const [calm, ...otherRules] = houseRules(form);
  return h(
    "div",
    { class: "ck-settings stack" },
    // A variant is a ready-made game of its own.
    !form.settings.variant && presetChoice(form),
    optionSwitch(form, "house_rules", calm),
    optionsFold(form, "bonus", "star", t("chicken.settings.bonus"), bonusCards(form)),
    paceFold(form),
    optionsFold(form, "house_rules", "home", t("chicken.settings.house_rules"), otherRules),
  );
}

/** @param {number | null} ms */
function paceText(ms) {
  if (ms === null) return t("chicken.settings.by_hand");
  return t("chicken.settings.each_card", { seconds: ms / 1000 });
}

/** @param {number} patience */
const patienceText = (patience) => (patience === 1 ? t("chicken.settings.usual") : `× ${patience}`);

/** What guests see, which also introduces the bonus cards. With a variant, the lobby lists the rules.
 * @param {SettingsForm} form */
function summary(form) {
  const { settings } = form;
  const options = settings.variant ? [] : [...bonusCards(form), ...houseRules(form)];
  const chosen = options.filter((option) => option.on);
  const brief = chosen.length > MOST_EXPLAINED;
  const patience = `${t("chicken.settings.patience")} ${patienceText(settings.patience)}`;
  const clocks = [
    summaryItem(optionPicture("icons/turn_card"), paceText(settings.pace_ms)),
    settings.patience > 1 && summaryItem(optionPicture("icons/clock"), patience),
  ];
  return h(
    "ul",
    { class: ["ck-summary plain", brief && "brief"] },
    !isUntimed(settings) && clocks,
    chosen.map(({ picture, label, note }) => summaryItem(picture, label, brief ? "" : note)),
  );
}

/** @param {Sketch} picture @param {string} title @param {string} [note] */
function summaryItem(picture, title, note) {
  const words = h("span", { class: "grow" }, h("b", {}, title), note && h("small", {}, note));
  return h("li", { class: "toggle" }, picture, words);
}

/** @param {SettingsForm} form */
function presetChoice({ table, settings, offer, change }) {
  const byHand = settings.pace_ms === null;

  /** A preset leaves the house rules alone, and cards that are turned by hand stay so. @param {any} all */
  const presetPart = (all) => ({
    bonus: [...all.bonus].sort(),
    pace_ms: byHand ? null : all.pace_ms,
    patience: all.patience,
  });

  const names = Object.keys(offer.presets);
  const inForce = JSON.stringify(presetPart(settings));
  const chosen = names.find((name) => JSON.stringify(presetPart(offer.presets[name])) === inForce);
  return choice({
    name: "preset",
    label: t("chicken.settings.preset"),
    class: "ck-presets",
    options: names.map((name) => ({
      value: name,
      label: t(`chicken.preset.${name}`),
      picture: artwork.presets[name],
    })),
    value: chosen ?? "",
    onchange(name) {
      keepPace(table, offer.presets[name].pace_ms);
      change(presetPart(offer.presets[name]));
    },
  });
}

/** @param {SettingsForm} form @param {"bonus" | "house_rules"} field @param {Option} option */
function optionSwitch({ table, settings, change }, field, option) {
  /** @type {string[]} */
  const chosen = settings[field];
  const others = chosen.filter((id) => id !== option.id);
  return toggle({
    label: option.label,
    picture: option.picture,
    note: option.fixed ? t("chicken.settings.fixed") : option.note,
    checked: option.on,
    disabled: option.fixed,
    onchange(on) {
      const pace = option.id === "calm" ? switchCalm(table, on) : {};
      change({ [field]: on ? [...others, option.id] : others, ...pace });
    },
  });
}

/** @param {SettingsForm} form @param {"bonus" | "house_rules"} field
 * @param {string} icon @param {string} title @param {Option[]} options @returns {Child} */
function optionsFold(form, field, icon, title, options) {
  const on = options.filter((option) => option.on).length;
  const switches = options.map((option) => optionSwitch(form, field, option));
  return fold(icon, title, `${on} / ${options.length}`, switches);
}

/** @param {SettingsForm} form */
function paceFold(form) {
  const { table, settings, change } = form;
  const byHand = settings.pace_ms === null;
  return fold(
    "clock",
    t("chicken.settings.pace"),
    paceText(settings.pace_ms),
    toggle({
      icon: "turn_card",
      label: t("chicken.settings.by_hand"),
      note: t("chicken.settings.by_hand_note"),
      checked: byHand,
      onchange: (on) => change(switchByHand(table, on)),
    }),
    !byHand && paceStepper(form),
    !isUntimed(settings) && patienceChoice(form),
  );
}

/** @param {SettingsForm} form */
function paceStepper({ settings, change }) {
  return stepper({
    label: t("chicken.settings.seconds"),
    value: PACES_MS.findIndex((ms) => ms >= settings.pace_ms),
    min: 0,
    max: PACES_MS.length - 1,
    shown: t("chicken.settings.short_seconds", { seconds: settings.pace_ms / 1000 }),
    onchange: (index) => change({ pace_ms: PACES_MS[index] }),
  });
}

/** @param {SettingsForm} form */
function patienceChoice({ settings, change }) {
  return choice({
    name: "patience",
    label: t("chicken.settings.patience"),
    options: PATIENCES.map((value) => ({ value, label: patienceText(value) })),
    value: settings.patience,
    onchange: (patience) => change({ patience }),
  });
}

/** @type {NonNullable<GameModule["helpForm"]>} */
export const helpForm = ({ head_start_ms, yard }, grant) => [
  h("div", {}, h("h3", {}, t("table.help")), h("small", {}, t("table.help_note"))),
  stepper({
    icon: "head_start",
    label: t("table.head_start"),
    value: head_start_ms,
    min: 0,
    max: 1000,
    step: 200,
    shown: t("table.seconds", { seconds: head_start_ms / 1000 }),
    onchange: (ms) => grant({ head_start_ms: ms, yard }),
  }),
  h("small", {}, t("chicken.settings.calm_head_start")),
  toggle({
    icon: "yard",
    label: t("table.yard"),
    note: t("table.yard_note"),
    checked: yard,
    onchange: (on) => grant({ head_start_ms, yard: on }),
  }),
];
