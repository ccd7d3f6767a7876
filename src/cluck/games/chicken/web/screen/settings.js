/** @import { Child, Sketch } from "../../../../web/lib/dom.js" */
/** @import { GameModule, SettingsForm } from "../../../../web/lib/game_interface.js" */
import { choice, stepper, toggle } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { artwork } from "./artwork.js";
import { castOf, face } from "./cast.js";
import { fold } from "./fold.js";
import { keepPace, switchByHand, switchCalm } from "./pace.js";

const PACES_MS = [600, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10_000];

/**
 * A bonus card or a house rule. It is `fixed` where the variant has the last word on it.
 * @typedef {{id: string, label: string, note: string, picture: Sketch, on: boolean, fixed: boolean}} Option
 */

/** @param {number | null} ms */
const paceText = (ms) =>
  ms === null ? t("chicken.settings.by_hand") : t("chicken.settings.each_card", { seconds: ms / 1000 });

/** @param {number} patience */
const patienceText = (patience) => (patience === 1 ? t("chicken.settings.usual") : `× ${patience}`);

/** Calm mode with cards turned by hand has no clock at all. @param {any} settings */
export const isUntimed = ({ house_rules, pace_ms }) => house_rules.includes("calm") && pace_ms === null;

/** @param {string} drawing */
const drawn = (drawing) => picture({ name: "", picture: drawing }, { class: "picture" });

/** @param {SettingsForm} form @returns {Option[]} */
function bonusCards({ settings: { bonus, variant }, description }) {
  const cards = Object.values(castOf(description).cards).filter((card) => card.bonus);
  return cards.map((card) => {
    const copies = variant?.cards?.[card.id]?.copies;
    return {
      id: card.id,
      label: card.name,
      note: card.text,
      picture: face(card, { class: "picture" }),
      on: copies === undefined ? bonus.includes(card.id) : copies > 0,
      fixed: copies !== undefined || Boolean(variant?.bonus?.includes(card.id)),
    };
  });
}

/** @param {SettingsForm} form @returns {Option[]} */
function houseRules({ settings: { house_rules, variant }, description }) {
  return Object.entries(artwork.house_rules).map(([id, { picture = "", card }]) => {
    const overruled = Boolean(card && variant?.cards?.[card]?.cases);
    const { name, text } = description.things.house_rules[id];
    return {
      id,
      label: name,
      note: text,
      picture: card ? face(castOf(description).cards[card], { class: "picture" }) : drawn(picture),
      on: house_rules.includes(id) && !overruled,
      fixed: overruled || Boolean(variant?.house_rules?.includes(id)),
    };
  });
}

/** What guests see, which also introduces the bonus cards. With a variant, the lobby lists the rules.
 * @param {SettingsForm} form */
function summary(form) {
  const { settings } = form;
  const { pace_ms, patience, variant } = settings;
  const chosen = variant ? [] : [...bonusCards(form), ...houseRules(form)].filter((option) => option.on);
  const brief = chosen.length > 4;
  /** @type {(picture: Sketch, title: string, note?: string) => Child} */
  const item = (picture, title, note) =>
    h(
      "li",
      { class: "toggle" },
      picture,
      h("span", { class: "grow" }, h("b", {}, title), note && h("small", {}, note)),
    );
  return h(
    "ul",
    { class: ["ck-summary plain", brief && "brief"] },
    !isUntimed(settings) && [
      item(drawn("icons/turn_card"), paceText(pace_ms)),
      patience > 1 &&
        item(drawn("icons/clock"), `${t("chicken.settings.patience")} ${patienceText(patience)}`),
    ],
    chosen.map(({ picture, label, note }) => item(picture, label, brief ? "" : note)),
  );
}

/** A preset leaves the house rules alone, and cards that are turned by hand stay so.
 * @param {any} preset @param {boolean} byHand */
const presetPart = ({ bonus, pace_ms, patience }, byHand) => ({
  bonus: [...bonus].sort(),
  pace_ms: byHand ? null : pace_ms,
  patience,
});

/** @param {SettingsForm} form */
export function settingsForm(form) {
  const { table, settings, offer, editable, change } = form;
  if (!editable) return summary(form);
  const { pace_ms: pace } = settings;
  const byHand = pace === null;
  const presets = Object.keys(offer.presets);
  const chosen = JSON.stringify(presetPart(settings, byHand));
  const preset = presets.find((name) => JSON.stringify(presetPart(offer.presets[name], byHand)) === chosen);
  /** @param {string} name */
  const choosePreset = (name) => {
    keepPace(table, offer.presets[name].pace_ms);
    change(presetPart(offer.presets[name], byHand));
  };
  /** @type {(field: string, option: Option) => Child} */
  const member = (field, { id, label, note, picture, on, fixed }) => {
    const others = settings[field].filter((/** @type {string} */ each) => each !== id);
    const onchange = (/** @type {boolean} */ on) =>
      change({ [field]: on ? [...others, id] : others, ...(id === "calm" && switchCalm(table, on)) });
    return toggle({
      label,
      picture,
      note: fixed ? t("chicken.settings.fixed") : note,
      checked: on,
      disabled: fixed,
      onchange,
    });
  };
  /** @type {(picture: string, title: string, field: string, options: Option[]) => Child} */
  const switches = (picture, title, field, options) =>
    fold(
      picture,
      title,
      `${options.filter((option) => option.on).length} / ${options.length}`,
      options.map((option) => member(field, option)),
    );
  const [calm, ...otherRules] = houseRules(form);

  return h(
    "div",
    { class: "ck-settings stack" },
    // A variant is a ready-made game of its own.
    !settings.variant &&
      choice({
        name: "preset",
        label: t("chicken.settings.preset"),
        class: "ck-presets",
        options: presets.map((value) => ({
          value,
          label: t(`chicken.preset.${value}`),
          picture: artwork.presets[value],
        })),
        value: preset ?? "",
        onchange: choosePreset,
      }),
    member("house_rules", calm),
    switches("star", t("chicken.settings.bonus"), "bonus", bonusCards(form)),
    fold(
      "clock",
      t("chicken.settings.pace"),
      paceText(pace),
      toggle({
        icon: "turn_card",
        label: t("chicken.settings.by_hand"),
        note: t("chicken.settings.by_hand_note"),
        checked: byHand,
        onchange: (on) => change(switchByHand(table, on)),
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
    switches("home", t("chicken.settings.house_rules"), "house_rules", otherRules),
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
