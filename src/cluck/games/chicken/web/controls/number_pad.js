// Saying the count. A few numbers each get a button, in pages. More are typed, as on a telephone.
/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Memory } from "../screen/recent_events.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { MANY } from "../screen/captions.js";

const PAGE_SIZE = 11;
const MOST_PAGES = 3;
/** With more than these below zero, the likely counts would not be on the first page. */
const MOST_BELOW_ZERO = 3;

/**
 * @typedef {Pick<Memory, "page" | "typed" | "armed">} Pad
 * @typedef {(action: string) => Props} ActionProps What makes a button send this action.
 */

/** @param {string} action */
const numberOf = (action) => Number(action.split(":")[1]);

/** With a real minus sign. @param {string | number} number */
const written = (number) => String(number).replace("-", "−");

/** What the pad shows after a press that says nothing yet.
 * @param {Pad} pad @param {string} key A digit, `-`, `page` or `erase`.
 * @param {string[]} legal The counts on offer, from the lowest. */
export function afterKey({ page, typed }, key, legal) {
  const lowest = numberOf(legal[0]);
  const highest = numberOf(legal[legal.length - 1]);
  if (key === "page") return { page: (page + 1) % Math.ceil(legal.length / PAGE_SIZE), typed: "" };
  if (key === "erase") return { page, typed: typed.slice(0, -1) };
  if (key === "-") return { page, typed: lowest < 0 ? "-" : typed };
  const isBelowZero = typed.startsWith("-");
  const size = typedNumber(typed.replace("-", ""), key, isBelowZero ? -lowest : highest);
  const number = isBelowZero ? -size : size;
  return { page: Math.floor((number - lowest) / PAGE_SIZE), typed: String(number) };
}

/** A digit that would make the number too high starts a new one, unless the highest stands for any higher.
 * @param {string} typed @param {string} digit @param {number} highest */
function typedNumber(typed, digit, highest) {
  const longer = Number(typed + digit);
  if (longer <= highest) return longer;
  if (highest === MANY) return MANY;
  return Math.min(Number(digit), highest);
}

/** @param {Pad} pad @param {string[]} legal @param {ActionProps} actionProps */
export function numberPad(pad, legal, actionProps) {
  const belowZero = legal.filter((action) => numberOf(action) < 0).length;
  const fitsInPages = legal.length <= PAGE_SIZE * MOST_PAGES && belowZero <= MOST_BELOW_ZERO;
  const buttons = fitsInPages
    ? pageOfNumbers(pad, legal, actionProps)
    : keypad(pad, belowZero > 0, actionProps);
  return h("div", { class: "ck-numbers", role: "group", "aria-label": t("chicken.how_many") }, buttons);
}

/** A key that changes only the pad. @param {Pad} pad @param {string} key */
const padKey = (pad, key) => ({ key, "data-action": `pad:${key}`, "aria-disabled": !pad.armed });

/** @param {Pad} pad @param {string[]} legal @param {ActionProps} actionProps */
function pageOfNumbers(pad, legal, actionProps) {
  const first = pad.page * PAGE_SIZE;
  const numbers = legal
    .slice(first, first + PAGE_SIZE)
    .map((action) => button({ label: written(numberOf(action)), kind: "primary", ...actionProps(action) }));
  const nextPage = button({
    icon: "plus",
    label: t("chicken.other_numbers"),
    bare: true,
    "data-meaning": `page ${pad.page}`,
    ...padKey(pad, "page"),
  });
  return [numbers, legal.length > PAGE_SIZE && nextPage];
}

/** While there is nothing to rub out, that key is the minus.
 * @param {Pad} pad @param {boolean} hasMinus @param {ActionProps} actionProps */
function keypad(pad, hasMinus, actionProps) {
  const shown = Number(pad.typed) === MANY ? `${MANY}+` : written(pad.typed) || "?";
  const minus = { icon: "minus", label: t("chicken.minus"), ...padKey(pad, "-") };
  const erase = { icon: "previous", label: t("chicken.erase"), ...padKey(pad, "erase") };
  return [
    [..."1234567890"].map((digit) => button({ label: digit, kind: "primary", ...padKey(pad, digit) })),
    button({ bare: true, ...(hasMinus && !pad.typed ? minus : erase) }),
    button({
      key: "say",
      label: shown,
      kind: "go",
      class: "ck-say",
      "aria-label": t("chicken.say", { number: shown }),
      ...actionProps(`say:${pad.typed}`),
    }),
  ];
}
