// The rule that wins the game: when it is looked at, and what it asks.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Moment } from "./offers.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  anyChanged,
  foldedSection,
  oddities,
  restoreKeysButton,
} from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { whenLine } from "../../../../web/workshop/controls/rule_lines.js";
import { allowsTests, momentOf, placeAt } from "./allowed.js";
import { conditionLines } from "./conditions.js";
import { momentOffers } from "./offers.js";
import { readTests, writeTests } from "./spelling.js";

const ALWAYS = "always";

/** @param {Editor} editor @param {string} when */
function placeOf(editor, when) {
  if (when === ALWAYS) return { name: "goal" };
  return placeAt(/** @type {Moment} */ (momentOf(editor, when, "me")), false);
}

/** @param {Editor} editor */
export function winSection(editor) {
  const { win } = editor.book;
  const tests = readTests(editor, win.if);
  const moments = [
    { when: ALWAYS, label: t("editor.win.always"), group: undefined },
    ...momentOffers(editor).offers.filter(({ who }) => who === "me"),
  ];
  const allowed = moments.filter(({ when }) => allowsTests(editor, tests, placeOf(editor, when)));
  const items = allowed.map(({ when, label, group }) => ({
    label,
    group,
    chosen: when === win.when,
    alter: () => Object.assign(win, { when }),
  }));
  const lines = conditionLines(editor, {
    tests,
    place: placeOf(editor, win.when),
    about: "me",
    isRequired: true,
    set: (next) => Object.assign(win, { if: writeTests(editor, next, []) }),
  });
  return foldedSection(
    t("editor.win"),
    anyChanged(editor, ["win"]),
    h("p", { class: "ed-told", "aria-live": "polite" }, editor.description.things.rules.win.text),
    h("div", { class: "ed-box stack" }, whenLine(menuButton(editor, t("editor.ask.if"), items)), lines),
    oddities(editor, "win*"),
    restoreKeysButton(editor, ["win"]),
  );
}
