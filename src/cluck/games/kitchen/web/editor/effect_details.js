// What an effect can say beyond its verb and amount: to whom it happens, how many times, and where.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Condition } from "./conditions.js" */
/** @import { Effect } from "./offers.js" */
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { menuButton, submenu } from "../../../../web/workshop/controls/menus.js";
import { entry } from "../../../../web/workshop/plain_data.js";
import { conditionLines, newTestItems, testLines } from "./conditions.js";
import { countOffers, effectOffers, verbOf } from "./offers.js";
import { isOnePlayer, readGroup, readPlace, writeTests } from "./spelling.js";

/** It changes some keys of an effect, within an edit. @typedef {(change: Partial<Effect>) => void} Assign */

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {Condition} */
const groupOf = (editor, effect, assign) => ({
  tests: readGroup(editor, effect),
  place: { name: "group" },
  about: "player",
  set: (tests) => assign({ who: writeTests(editor, tests, "everyone") }),
});

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {Condition} */
const placeOf = (editor, effect, assign) => ({
  tests: readPlace(editor, effect),
  place: { name: "space" },
  about: "space",
  set: (tests) => assign({ to: writeTests(editor, tests, []) }),
});

/** @param {Effect} effect */
const namesAPlace = ({ to }) => to !== null && !isOnePlayer(to);

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {MenuItem[]} */
function whoItems(editor, effect, assign) {
  const { takes_group, is_between_two } = verbOf(editor, effect);
  if (!takes_group) return [];
  const group = t("editor.ask.who");
  const players = is_between_two ? ["them", "others"] : ["me", "them", "others", "everyone"];
  const chosen = is_between_two && effect.who === "me" ? "them" : effect.who;
  const items = players.map((who) => ({
    group,
    icon: isOnePlayer(who) ? "person" : "people",
    label: t(`editor.target.${who}`),
    chosen: who === chosen,
    alter: () => assign({ who }),
  }));
  const some = { group, icon: "people", label: t("editor.only.player") };
  return [
    ...items,
    ...submenu(editor, some, some.label, newTestItems(editor, groupOf(editor, effect, assign))),
  ];
}

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {MenuItem[]} */
function perItems(editor, effect, assign) {
  if (!verbOf(editor, effect).amounts) return [];
  const group = t("editor.ask.per");
  const choices = countOffers(editor).map(({ key, label, picture }) => ({
    per: key,
    label: entry(effectOffers(editor).pers, key) ?? label,
    picture,
  }));
  return [{ per: null, label: t("editor.once") }, ...choices].map(({ per, ...face }) => ({
    ...face,
    group,
    chosen: per === effect.per,
    alter: () => assign({ per }),
  }));
}

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {MenuItem[]} */
function whereItems(editor, effect, assign) {
  const { takes_place, tokens_with_place } = verbOf(editor, effect);
  const liesOn = effect.token && editor.book.tokens[effect.token].on;
  if (!takes_place && !tokens_with_place.includes(liesOn)) return [];
  const group = t("editor.ask.where");
  /** @type {(string | null)[]} */
  const spaces = takes_place ? [] : [null];
  if (effect.who !== "me" || effect.to === "me") spaces.push("me");
  spaces.push("them");
  const items = spaces.map((to) => ({
    group,
    icon: "person",
    label: t(`editor.where.${to ?? "own"}`),
    chosen: to === effect.to,
    alter: () => assign({ to }),
  }));
  const some = { group, icon: "home", label: t("editor.only.space") };
  return [
    ...items,
    ...submenu(editor, some, some.label, newTestItems(editor, placeOf(editor, effect, assign))),
  ];
}

/** @param {Editor} editor @param {Effect} effect @param {Assign} assign @returns {MenuItem[]} */
function wayItems(editor, effect, assign) {
  if (!namesAPlace(effect)) return [];
  return Object.entries(effectOffers(editor).ways).map(([way, label]) => ({
    group: t("editor.ask.way"),
    label,
    chosen: way === effect.way,
    alter: () => assign({ way }),
  }));
}

/** A small button, for the parts that few rules need. @param {Editor} editor @param {MenuItem[]} items @param {string} label */
export const closerButton = (editor, items, label) =>
  menuButton(editor, label, items, {
    label,
    icon: "settings",
    picture: undefined,
    bare: true,
    kind: "quiet",
    class: "ed-closer",
  });

/** @param {Editor} editor @param {Effect} effect @param {() => void} [onChange] It runs within each edit. */
export function detailsButton(editor, effect, onChange) {
  /** @type {Assign} */
  const assign = (change) => {
    Object.assign(effect, change);
    onChange?.();
  };
  const items = [whoItems, whereItems, wayItems, perItems].flatMap((itemsOf) =>
    itemsOf(editor, effect, assign),
  );
  return closerButton(editor, items, t("editor.effect.details"));
}

/** The conditions on its players and on its space. @param {Editor} editor @param {Effect} effect */
export function detailLines(editor, effect) {
  /** @type {Assign} */
  const assign = (change) => {
    Object.assign(effect, change);
  };
  const group = groupOf(editor, effect, assign);
  const hasGroupLines = group.tests.length > 0 && effect.who !== "others";
  if (!hasGroupLines && !namesAPlace(effect)) return null;
  return h(
    "div",
    { class: "ed-details stack" },
    hasGroupLines && testLines(editor, group),
    namesAPlace(effect) && conditionLines(editor, placeOf(editor, effect, assign)),
  );
}
