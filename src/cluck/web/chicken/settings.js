/** @import { Child } from "../lib/dom.js" */
/** @import { GameModule, SettingsForm } from "../lib/game_interface.js" */
import { art, icon } from "../lib/art.js";
import { choice, stepper, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { BONUS_CARDS } from "./bonus_cards.js";

const PACES_MS = [600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10_000];

/** @type {Record<string, string>} */
const PICTURES = {
  little_ones: "cards/egg",
  classic: "cards/hen",
  farmyard: "cards/dog",
  tricky: "cards/disguised_fox",
  everything: "cards/rooster",
  calm: "icons/calm",
  hungry_duck: "cards/duck",
  loud_rooster: "cards/rooster",
  lazy_farmer: "cards/farmer",
  exactly_five: "props/hand",
  below_zero: "icons/minus",
};
const HOUSE_RULES = ["hungry_duck", "loud_rooster", "lazy_farmer", "exactly_five", "below_zero"];

/** @param {number | null} ms */
const paceText = (ms) =>
  ms === null ? t("chicken.settings.by_hand") : t("chicken.settings.each_card", { seconds: ms / 1000 });

/** @param {number} patience */
const patienceText = (patience) => (patience === 1 ? t("chicken.settings.usual") : `× ${patience}`);

/** Calm mode with cards turned by hand has no clock at all. @param {any} settings */
export const isUntimed = ({ house_rules, pace_ms }) => house_rules.includes("calm") && pace_ms === null;

/** What guests see, which also introduces the bonus cards. @param {any} settings */
function summary(settings) {
  const { bonus, house_rules, pace_ms, patience } = settings;
  /** @type {(picture: string, title: string, note?: string) => Child} */
  const item = (picture, title, note) =>
    h(
      "li",
      { class: "toggle" },
      art(picture, { class: "picture" }),
      h("span", { class: "grow" }, h("b", {}, title), note && h("small", {}, note)),
    );
  const few = bonus.length + house_rules.length <= 4;
  return h(
    "ul",
    { class: "ck-summary plain" },
    item("icons/turn_card", paceText(pace_ms)),
    patience > 1 &&
      !isUntimed(settings) &&
      item("icons/clock", `${t("chicken.settings.patience")} ${patienceText(patience)}`),
    bonus.map((/** @type {string} */ card) =>
      item(`cards/${card}`, t(`card.${card}`), few ? t(`rules.card.${card}`) : ""),
    ),
    house_rules.map((/** @type {string} */ rule) =>
      item(PICTURES[rule], t(`house_rule.${rule}`), few ? t(`rules.house_rule.${rule}`) : ""),
    ),
  );
}

/** @param {string} picture @param {string} title @param {string | number} state @param {Child[]} body */
const fold = (picture, title, state, ...body) =>
  h(
    "details",
    {},
    h("summary", {}, icon(picture), h("b", { class: "grow" }, title), h("small", {}, state), icon("down")),
    h("div", { class: "stack" }, body),
  );

/** A preset leaves the house rules alone, and cards that are turned by hand stay so.
 * @param {any} preset @param {boolean} byHand */
const presetPart = ({ bonus, pace_ms, patience }, byHand) => ({
  bonus: [...bonus].sort(),
  pace_ms: byHand ? null : pace_ms,
  patience,
});

/** @param {SettingsForm} form */
export function settingsForm({ settings, offer, editable, change }) {
  if (!editable) return summary(settings);
  const { pace_ms: pace } = settings;
  const byHand = pace === null;
  const presets = Object.keys(offer.presets);
  const chosen = JSON.stringify(presetPart(settings, byHand));
  const preset = presets.find((name) => JSON.stringify(presetPart(offer.presets[name], byHand)) === chosen);
  /** @param {boolean} on */
  const turnByHand = (on) => ({ pace_ms: on ? null : (pace ?? offer.presets[preset ?? "classic"].pace_ms) });
  /** @type {(field: string, name: string, face: {label: string, note: string, picture: string}) => Child} */
  const member = (field, name, face) => {
    const others = settings[field].filter((/** @type {string} */ each) => each !== name);
    const onchange = (/** @type {boolean} */ on) =>
      change({ [field]: on ? [...others, name] : others, ...(name === "calm" && turnByHand(on)) });
    return toggle({ ...face, checked: settings[field].includes(name), onchange });
  };
  /** @param {string} rule */
  const houseRule = (rule) =>
    member("house_rules", rule, {
      label: t(`house_rule.${rule}`),
      note: t(`rules.house_rule.${rule}`),
      picture: PICTURES[rule],
    });
  /** @param {string} card */
  const bonusCard = (card) =>
    member("bonus", card, {
      label: t(`card.${card}`),
      note: t(`rules.card.${card}`),
      picture: `cards/${card}`,
    });

  return h(
    "div",
    { class: "ck-settings stack" },
    choice({
      name: "preset",
      label: t("chicken.settings.preset"),
      class: "ck-presets",
      options: presets.map((value) => ({
        value,
        label: t(`chicken.preset.${value}`),
        picture: PICTURES[value],
      })),
      value: preset ?? "",
      onchange: (name) => change(presetPart(offer.presets[name], byHand)),
    }),
    houseRule("calm"),
    fold(
      "star",
      t("chicken.settings.bonus"),
      `${settings.bonus.length} / ${BONUS_CARDS.length}`,
      BONUS_CARDS.map(bonusCard),
    ),
    fold(
      "clock",
      t("chicken.settings.pace"),
      paceText(pace),
      toggle({
        icon: "turn_card",
        label: t("chicken.settings.by_hand"),
        note: t("chicken.settings.by_hand_note"),
        checked: byHand,
        onchange: (on) => change(turnByHand(on)),
      }),
      !byHand &&
        stepper({
          label: t("chicken.settings.seconds"),
          value: PACES_MS.findIndex((ms) => ms >= pace),
          min: 0,
          max: PACES_MS.length - 1,
          shown: t("chicken.settings.short_seconds", { seconds: pace / 1000 }),
          onchange: (index) => change({ pace_ms: PACES_MS[index] }),
        }),
      !isUntimed(settings) &&
        choice({
          name: "patience",
          label: t("chicken.settings.patience"),
          options: [1, 2, 3, 5].map((value) => ({ value, label: patienceText(value) })),
          value: settings.patience,
          onchange: (patience) => change({ patience }),
        }),
    ),
    fold(
      "home",
      t("chicken.settings.house_rules"),
      `${HOUSE_RULES.filter((rule) => settings.house_rules.includes(rule)).length} / ${HOUSE_RULES.length}`,
      HOUSE_RULES.map(houseRule),
    ),
  );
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
    onchange: (head_start_ms) => grant({ head_start_ms, yard }),
  }),
  h("small", {}, t("chicken.settings.calm_head_start")),
  toggle({
    icon: "yard",
    label: t("table.yard"),
    note: t("table.yard_note"),
    checked: yard,
    onchange: (yard) => grant({ head_start_ms, yard }),
  }),
];

/** @param {{house_rules: string[]}} settings */
export const needsQuickSignal = ({ house_rules }) => !house_rules.includes("calm");
