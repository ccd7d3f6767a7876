import { request } from "./api.js";
import { h } from "./dom.js";

/** @type {Map<string, {viewBox: string, markup: string}>} */
const drawings = new Map();

export async function loadArt() {
  for (const [name, svg] of Object.entries(await (await request("art.json")).json())) {
    const [, viewBox, markup] = /viewBox="([^"]+)"[^>]*>(.*)<\/svg>/s.exec(svg) ?? [];
    drawings.set(name, { viewBox, markup });
  }
}

/** A drawing, hidden from screen readers unless it has a `label`. A `viewBox` crops it.
 * @param {string} name Such as `cards/egg`. @param {import("./dom.js").Props} props */
export function art(name, { label, ...props } = {}) {
  if (!drawings.has(name)) console.error(`No drawing for ${name}`);
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg", { ...drawings.get(name), ...role, ...props, class: ["art", props.class] });
}

/** @param {string} name @param {string} [label] */
export const icon = (name, label) => art(`icons/${name}`, { class: "icon", label });
