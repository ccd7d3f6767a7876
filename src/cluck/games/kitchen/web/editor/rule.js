// The box of one rule: when it comes up, what it asks, whom it picks, and what it does.
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Condition } from "./conditions.js" */
/** @import { EffectList } from "./effects.js" */
/** @import { Moment, Rule } from "./offers.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { oddities, phrase, switchField } from "../../../../web/workshop/controls/fields.js";
import { menuButton, submenu } from "../../../../web/workshop/controls/menus.js";
import { removeTool, whenLine, wordsField } from "../../../../web/workshop/controls/rule_lines.js";
import { copy } from "../../../../web/workshop/plain_data.js";
import { allowsRuleAt, momentOf, placeAt, usesThem } from "./allowed.js";
import { firstTestButton, newTestItems, testLines } from "./conditions.js";
import { closerButton } from "./effect_details.js";
import { effectLines, newEffectItems } from "./effects.js";
import { effectOffers, momentOffers } from "./offers.js";
import { ANYONE, readPick, readTests, writeTests } from "./spelling.js";

/** @typedef {"rooms" | "cards" | "surprises" | "game"} Holder */
/** @typedef {object} HeldRule
 * @property {Rule} rule
 * @property {Holder} holder
 * @property {string} key Its path in the variant.
 * @property {string} [fixedWhen] For a room's `start` or `land`, which is there even while it does nothing. */

/** @param {Editor} editor @param {HeldRule} held */
const whenOf = (editor, { rule, fixedWhen }) => fixedWhen ?? rule.when ?? momentOffers(editor).of_surprises;

/** @param {Editor} editor @param {HeldRule} held */
const ownMoment = (editor, held) =>
  /** @type {Moment} */ (momentOf(editor, whenOf(editor, held), held.rule.who));

/** @param {Editor} editor @param {Holder} holder @param {Moment} moment */
export function momentLabel(editor, holder, moment) {
  const isItsOwnTurning = holder === "surprises" && moment.when === momentOffers(editor).of_surprises;
  if (isItsOwnTurning && moment.who === "me") return t("editor.rule.drawn");
  return holder === "rooms" ? moment.label_in_room : moment.label;
}

/** @param {Editor} editor @param {HeldRule} held */
const needsPick = (editor, held) => usesThem(editor, held.rule) && !ownMoment(editor, held).comes_with_them;

/** What keeps the rest of a rule in step with an edit that is yet to be made. A pick comes with the first part that
 * needs it, and goes with the last.
 * @param {Editor} editor @param {HeldRule} held */
export function keepInStep(editor, held) {
  const { rule } = held;
  const pickWasForThem = needsPick(editor, held);
  return () => {
    if (!rule.effects.length) Object.assign(rule, copy(momentOffers(editor).blank_rule));
    else if (needsPick(editor, held)) rule.pick ??= ANYONE;
    else if (pickWasForThem && !usesThem(editor, rule)) rule.pick = null;
  };
}

/** @param {Editor} editor @param {HeldRule} held @param {"effects" | "otherwise"} part @returns {EffectList} */
function effectListOf(editor, held, part) {
  const { rule, key, fixedWhen } = held;
  const canBeBlank = Boolean(fixedWhen) && !rule.otherwise.length && !rule.name;
  return {
    effects: rule[part],
    key: `${key}.${part}`,
    when: whenOf(editor, held),
    who: rule.who,
    isRequired: part === "effects" && !canBeBlank,
    onChange: keepInStep(editor, held),
  };
}

/** @param {Editor} editor @param {HeldRule} held @returns {Condition} */
function conditionOf(editor, held) {
  const { rule } = held;
  const onChange = keepInStep(editor, held);
  return {
    tests: readTests(editor, rule.if),
    place: placeAt(ownMoment(editor, held), rule.pick !== null),
    about: "me",
    set(tests) {
      rule.if = writeTests(editor, tests, null);
      onChange();
    },
  };
}

/** The other moments, and the other players for whose turn it can be. @param {Editor} editor @param {HeldRule} held */
function momentItems(editor, held) {
  const { rule, holder, fixedWhen } = held;
  const own = ownMoment(editor, held);
  const onChange = keepInStep(editor, held);
  const allowed = momentOffers(editor).offers.filter((moment) => allowsRuleAt(editor, rule, moment));
  /** @param {Moment} moment @param {string} group @returns {MenuItem} */
  const itemFor = (moment, group) => ({
    label: momentLabel(editor, holder, moment),
    group,
    chosen: moment === own,
    alter() {
      if (moment.when !== own.when) rule.when = moment.when;
      rule.who = moment.who;
      onChange();
    },
  });
  const atOwnTime = allowed.filter(({ when }) => when === own.when);
  const atOtherTimes = allowed.filter(({ when, who }) => !fixedWhen && when !== own.when && who === own.who);
  return [
    ...atOwnTime.map((moment) => itemFor(moment, t("editor.ask.whose"))),
    ...atOtherTimes.map((moment) => itemFor(moment, moment.group)),
  ];
}

/** @param {Editor} editor @param {HeldRule} held */
function pickLines(editor, held) {
  const { rule } = held;
  if (rule.pick === null) return null;
  /** @type {Condition} */
  const condition = {
    tests: readPick(editor, rule.pick),
    place: { name: "pick" },
    about: "player",
    set: (tests) => Object.assign(rule, { pick: writeTests(editor, tests, ANYONE) }),
  };
  const label = effectOffers(editor).pick;
  const tool = !needsPick(editor, held) && removeTool(editor, () => Object.assign(rule, { pick: null }));
  if (condition.tests.length) {
    const lines = h("div", { class: "ed-details stack" }, testLines(editor, condition));
    return [whenLine(h("b", {}, label), tool), lines];
  }
  const items = [{ label, icon: "people", chosen: true }, ...newTestItems(editor, condition)];
  return whenLine(menuButton(editor, t("editor.ask.pick"), items), tool);
}

/** @param {Editor} editor @param {HeldRule} held */
function otherwiseLines(editor, held) {
  if (!held.rule.otherwise.length) return null;
  const heading = whenLine(h("b", {}, t("editor.otherwise")));
  return [heading, effectLines(editor, effectListOf(editor, held, "otherwise"))];
}

/** @param {Editor} editor @param {Rule} rule */
function nameLine(editor, rule) {
  if (!rule.name) return null;
  return h(
    "div",
    { key: "name", class: "ed-line ed-deed" },
    phrase(wordsField(editor, rule, "name", t("editor.rule.name"))),
    removeTool(editor, () => Object.assign(rule, { name: "" })),
  );
}

/** The parts that it does not have yet. "Otherwise" is in plain view once there is an "if".
 * @param {Editor} editor @param {HeldRule} held @param {Condition} condition */
function furtherButtons(editor, held, condition) {
  const { rule, holder, fixedWhen } = held;
  const hasTests = condition.tests.length > 0;
  const canFail = hasTests || rule.may || rule.pick !== null;
  const takesOtherwise = holder !== "cards" || momentOffers(editor).cards_have_otherwise;
  const lacksOtherwise = canFail && takesOtherwise && !rule.otherwise.length;
  const otherwiseItems = lacksOtherwise
    ? newEffectItems(editor, effectListOf(editor, held, "otherwise"))
    : [];
  const otherwise = { icon: "plus", label: t("editor.add_otherwise") };

  const items = submenu(editor, otherwise, t("editor.ask.effect"), hasTests ? [] : otherwiseItems);
  if (rule.pick === null) {
    const alter = () => Object.assign(rule, { pick: ANYONE });
    items.push({ icon: "people", label: effectOffers(editor).pick, alter });
  }
  if (!rule.name) {
    const alter = () => Object.assign(rule, { name: t("editor.rule.first_name") });
    items.push({ icon: "edit", label: t("editor.rule.add_name"), alter });
  }
  if (fixedWhen) items.push(...momentItems(editor, held));
  return phrase(
    firstTestButton(editor, condition),
    hasTests && menuButton(editor, t("editor.ask.effect"), otherwiseItems, otherwise),
    closerButton(editor, items, t("editor.rule.details")),
  );
}

/** @param {Editor} editor @param {HeldRule} held
 * @param {{tools?: Child, told?: string}} [inList] The buttons that move and remove it, and its sentence. */
export function ruleBox(editor, held, { tools, told } = {}) {
  const { rule, key, fixedWhen } = held;
  const effects = effectLines(editor, effectListOf(editor, held, "effects"));
  if (!rule.effects.length) return h("div", { class: "ed-box stack" }, effects);

  const condition = conditionOf(editor, held);
  const namesItsMoment = !fixedWhen || rule.who !== "me";
  return h(
    "div",
    { class: "ed-box stack" },
    namesItsMoment && whenLine(menuButton(editor, t("editor.ask.if"), momentItems(editor, held)), tools),
    told && h("p", { class: "ed-told" }, told),
    nameLine(editor, rule),
    testLines(editor, condition),
    pickLines(editor, held),
    effects,
    otherwiseLines(editor, held),
    switchField(editor, rule, "may", { icon: "carry_on", label: t("editor.may") }),
    furtherButtons(editor, held, condition),
    oddities(editor, key, ...["when", "if", "pick", "may"].map((part) => `${key}.${part}`)),
  );
}
