// The drawings, by names such as `pawns/owl`. The shared ones come as the page starts, with every game's cover
// and icons. The rest of a game's drawings come with that game.
import { requestJson } from "./backend.js";
import { h } from "./dom.js";
import { once } from "./once.js";

/** @type {Map<string, {viewBox: string, markup: string}>} */
const drawings = new Map();

/** @param {string} path */
async function fetchDrawings(path) {
  const files = await requestJson(path);
  for (const [name, svg] of Object.entries(files)) {
    const [, viewBox, markup] = /viewBox="([^"]+)"[^>]*>(.*)<\/svg>/s.exec(svg) ?? [];
    drawings.set(name, { viewBox, markup });
  }
}

export const loadArt = () => fetchDrawings("art.json");

/** @param {string} game */
export function loadArtOf(game) {
  const path = `art/${game}.json`;
  return once(path, () => fetchDrawings(path));
}

/** @param {string} name */
export const hasDrawing = (name) => drawings.has(name);

/** An <svg>'s attributes for a screen reader, from which it is hidden unless it has a label. @param {string} [label] */
export const imageRole = (label) => (label ? { role: "img", "aria-label": label } : { "aria-hidden": true });

/** A drawing. A `viewBox` crops it. @param {string} name @param {import("./dom.js").Props} props */
export function art(name, { label, ...props } = {}) {
  if (!drawings.has(name)) console.error(`No drawing for ${name}`);
  return h("svg", { ...drawings.get(name), ...imageRole(label), ...props, class: ["art", props.class] });
}

/** @param {string} name @param {string} [label] */
export const icon = (name, label) => art(`icons/${name}`, { class: "icon", label });
