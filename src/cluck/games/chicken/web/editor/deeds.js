// What a case does to the players, or asks of them: a line for who they are, and one for each thing.
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { numberStepper, phrase } from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { removeTool, wordsField } from "../../../../web/workshop/controls/rule_lines.js";
import { signed } from "../seats/score_egg.js";

/** By key, each with its icon and what it starts as. @type {Record<string, {icon: string, first: () => unknown}>} */
const DEEDS = {
  points: { icon: "star", first: () => 1 },
  say: { icon: "say", first: () => t("editor.deed.first_word") },
  dare: { icon: "person", first: () => t("editor.deed.first_dare") },
  sits_out: { icon: "pause", first: () => true },
  wins: { icon: "crown", first: () => true },
};
const RITUAL_ICONS = { quack: "quack", say_count: "yard" };

/** @param {Editor} editor */
export const partsOf = (editor) => editor.description.words.parts;

/** @param {Data} own */
const deedsOf = (own) => Object.keys(DEEDS).filter((key) => own[key]);

/** @param {Data} own */
export const hasDeed = (own) => deedsOf(own).length > 0 || own.ritual !== "none";

/** Whom a new deed is most likely for. @param {Editor} editor @param {Data} own @param {string} when */
function likelyWho(editor, own, when) {
  if (when === "no_slap") return "head_farmer";
  if (partsOf(editor).endings.includes(when)) return "slapper";
  if (own.say || own.dare) return "everyone";
  return when === "round_starts" ? "head_farmer" : "slapper";
}

/** Those that a case does not have yet. @param {Editor} editor @param {Data} own @param {string} when
 * @returns {MenuItem[]} */
export function newDeedItems(editor, own, when) {
  const group = t("editor.deed.group");
  const unused = Object.entries(DEEDS).filter(([key]) => !own[key]);
  const items = unused.map(([key, { icon, first }]) => ({
    group,
    icon,
    label: t(`editor.deed.${key}`),
    alter() {
      own[key] = first();
      if (!own.who && !own.with) own.who = likelyWho(editor, own, when);
    },
  }));
  if (own.ritual !== "none" || !partsOf(editor).card_moments.includes(when)) return items;
  const rituals = Object.entries(RITUAL_ICONS).map(([ritual, icon]) => ({
    group,
    icon,
    label: t(`editor.ritual.${ritual}`),
    alter: () => Object.assign(own, { ritual }),
  }));
  return [...items, ...rituals];
}

/** The scores are asked about only once that has been picked from the first menu. @param {Editor} editor @param {Data} own */
function whoLine(editor, own) {
  const { players, standings } = partsOf(editor);
  const whoItems = players.map((/** @type {string} */ who) => ({
    label: t(`editor.who.${who}`),
    chosen: who === (own.who ?? "everyone"),
    alter: () => Object.assign(own, { who }),
  }));
  const standingItems = [null, ...standings].map((standing) => ({
    label: t(`editor.with.${standing ?? "any"}`),
    chosen: standing === own.with,
    alter: () => Object.assign(own, { who: own.who ?? "everyone", with: standing }),
  }));
  const question = t("editor.with.group");
  const further = own.with ? [] : standingItems.slice(1).map((item) => ({ ...item, group: question }));
  return h(
    "div",
    { class: "ed-line" },
    phrase(
      menuButton(editor, t("editor.ask.who"), [...whoItems, ...further], { icon: "people" }),
      own.with && menuButton(editor, question, standingItems),
    ),
  );
}

/** Nought is stepped over, since that would be no deed. @param {Editor} editor @param {Data} own */
function pointsWords(editor, own) {
  const points = numberStepper(editor, {
    ...editor.limits.points,
    label: t("editor.deed.pieces"),
    value: own.points,
    nameOf: signed,
    skipped: 0,
    onchange: (value) => editor.set(own, "points", value || -own.points),
  });
  return phrase(points, h("b", {}, t("editor.deed.pieces")));
}

/** @param {Editor} editor @param {Data} own @param {string} key @returns {Child} */
function deedWords(editor, own, key) {
  if (key === "points") return pointsWords(editor, own);
  if (key === "say" || key === "dare") return wordsField(editor, own, key, t(`editor.deed.${key}`));
  return h("b", {}, key === "ritual" ? t(`editor.ritual.${own.ritual}`) : t(`editor.deed.${key}`));
}

/** @param {Editor} editor @param {Data} own @param {() => void} onRemoved It runs within that edit. */
export function deedLines(editor, own, onRemoved) {
  /** @param {string} key */
  function line(key) {
    const remove = () => {
      own[key] = partsOf(editor).blank_case[key];
      if (!deedsOf(own).length) Object.assign(own, { who: null, with: null });
      onRemoved();
    };
    return h(
      "div",
      { key, class: "ed-line ed-deed" },
      phrase(deedWords(editor, own, key)),
      removeTool(editor, remove),
    );
  }
  const deeds = deedsOf(own);
  return [deeds.length > 0 && whoLine(editor, own), deeds.map(line), own.ritual !== "none" && line("ritual")];
}
