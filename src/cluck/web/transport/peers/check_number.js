import { h } from "../../lib/dom.js";

/** The number that the host compares, as both screens draw it. @param {string} number */
export function bigNumber(number) {
  const digits = [...number];
  const props = { class: "check-number", role: "img", "aria-label": digits.join(" "), translate: "no" };
  return h("p", props, number);
}
