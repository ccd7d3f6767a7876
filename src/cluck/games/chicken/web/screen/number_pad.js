// Saying the count. A few numbers each get a button, in pages. More are typed, as on a telephone.
/** @import { Props } from "../../../../web/lib/dom.js" */
/** @import { Memory } from "./types.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import { MANY } from "./captions.js";

const A_PAGE = 11;
const MOST_PAGES = 3;

/** What the pad shows after a press that says nothing yet.
 * @param {Pick<Memory, "page" | "typed">} pad @param {string} key A digit, `page` or `erase`.
 * @param {number} numbers How many are on offer, from nought. */
export function afterKey({ page, typed }, key, numbers) {
  if (key === "page") return { page: (page + 1) % Math.ceil(numbers / A_PAGE), typed: "" };
  if (key === "erase") return { page, typed: typed.slice(0, -1) };
  const longer = Math.min(Number(typed + key), numbers > MANY ? MANY : Infinity);
  const number = Math.min(longer < numbers ? longer : Number(key), numbers - 1);
  return { page: Math.floor(number / A_PAGE), typed: String(number) };
}

/** @param {Pick<Memory, "page" | "typed" | "armed">} pad @param {string[]} legal
 * @param {(action: string) => Props} wiring */
export function numberPad({ page, typed, armed }, legal, wiring) {
  /** @param {string} key */
  const local = (key) => ({ key, "data-action": `pad:${key}`, "aria-disabled": !armed });
  const paged = () => [
    legal
      .slice(page * A_PAGE, (page + 1) * A_PAGE)
      .map((action) => button({ label: action.split(":")[1], kind: "primary", ...wiring(action) })),
    legal.length > A_PAGE &&
      button({
        icon: "plus",
        label: t("chicken.other_numbers"),
        bare: true,
        "data-meaning": `page ${page}`,
        ...local("page"),
      }),
  ];
  const shown = Number(typed) === MANY ? `${MANY}+` : typed || "?";
  const keyed = () => [
    [..."1234567890"].map((digit) => button({ label: digit, kind: "primary", ...local(digit) })),
    button({ icon: "previous", label: t("chicken.erase"), bare: true, ...local("erase") }),
    button({
      key: "say",
      label: shown,
      kind: "go",
      class: "ck-say",
      "aria-label": t("chicken.say", { number: shown }),
      ...wiring(`say:${typed}`),
    }),
  ];
  return h(
    "div",
    { class: "ck-numbers", role: "group", "aria-label": t("chicken.how_many") },
    legal.length > A_PAGE * MOST_PAGES ? keyed() : paged(),
  );
}
