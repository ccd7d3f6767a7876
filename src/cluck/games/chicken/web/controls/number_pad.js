// Saying the count. A few numbers each get a button, in pages. More are typed, as on a telephone.
/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Memory } from "../screen/recent_events.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { MANY } from "../screen/captions.js";

const PAGE_SIZE = 11;
const MOST_PAGES = 3;

/**
 * @typedef {Pick<Memory, "page" | "typed" | "armed">} Pad
 * @typedef {(action: string) => Props} ActionProps What makes a button send this action.
 */

/** What the pad shows after a press that says nothing yet.
 * @param {Pad} pad @param {string} key A digit, `page` or `erase`.
 * @param {number} numbers How many are on offer, from nought. */
export function afterKey({ page, typed }, key, numbers) {
  if (key === "page") return { page: (page + 1) % Math.ceil(numbers / PAGE_SIZE), typed: "" };
  if (key === "erase") return { page, typed: typed.slice(0, -1) };
  const number = typedNumber(typed, key, numbers - 1);
  return { page: Math.floor(number / PAGE_SIZE), typed: String(number) };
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
  const fitsInPages = legal.length <= PAGE_SIZE * MOST_PAGES;
  const buttons = fitsInPages ? pageOfNumbers(pad, legal, actionProps) : keypad(pad, actionProps);
  return h("div", { class: "ck-numbers", role: "group", "aria-label": t("chicken.how_many") }, buttons);
}

/** A key that changes only the pad. @param {Pad} pad @param {string} key */
const padKey = (pad, key) => ({ key, "data-action": `pad:${key}`, "aria-disabled": !pad.armed });

/** @param {Pad} pad @param {string[]} legal @param {ActionProps} actionProps */
function pageOfNumbers(pad, legal, actionProps) {
  const first = pad.page * PAGE_SIZE;
  const numbers = legal.slice(first, first + PAGE_SIZE).map((action) => {
    const [, number] = action.split(":");
    return button({ label: number, kind: "primary", ...actionProps(action) });
  });
  const nextPage = button({
    icon: "plus",
    label: t("chicken.other_numbers"),
    bare: true,
    "data-meaning": `page ${pad.page}`,
    ...padKey(pad, "page"),
  });
  return [numbers, legal.length > PAGE_SIZE && nextPage];
}

/** @param {Pad} pad @param {ActionProps} actionProps */
function keypad(pad, actionProps) {
  const shown = Number(pad.typed) === MANY ? `${MANY}+` : pad.typed || "?";
  return [
    [..."1234567890"].map((digit) => button({ label: digit, kind: "primary", ...padKey(pad, digit) })),
    button({ icon: "previous", label: t("chicken.erase"), bare: true, ...padKey(pad, "erase") }),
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
