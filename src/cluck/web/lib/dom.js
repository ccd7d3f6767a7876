// Describe the page with `h`, then `draw` it. Only what differs is touched, so focus and animations
// carry on. A `key` gives an element its identity: a new key makes a new element, which animates afresh.

import { contain } from "./containers.js";

/**
 * Attributes, and: `class` (a string, or a list with falsy gaps), `vars` (CSS properties), `onclick` and
 * the like, `ref` (called with a new element once it is in the page), `markup` (our own art, never text)
 * and `container` (true, or a constant that holds its queries: see containers.js).
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | Node | string | number | boolean | null | undefined | Children} Child
 * @typedef {{[index: number]: Child, length: number, flat: unknown}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Map<unknown, Node>>} */
const keyed = new WeakMap();
/** @type {WeakMap<Node, Props>} */
const applied = new WeakMap();
/** What a text node was given, which a browser's translator may since have changed. @type {WeakMap<Node, string>} */
const written = new WeakMap();

/** @type {(tag: string, props?: Props | null, ...children: Child[]) => Sketch} */
export const h = (tag, props, ...children) => ({
  tag,
  props: Array.isArray(props?.class) ? { ...props, class: classes(props.class) } : (props ?? {}),
  children,
});

/** Make these the children of `parent`. A real node among them is placed as it is.
 * @param {Element} parent @param {Child[]} children */
export function draw(parent, ...children) {
  /** @type {(() => void)[]} */
  const refs = [];
  patchChildren(parent, children, refs);
  for (const ref of refs) ref();
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} refs */
function patchChildren(parent, children, refs) {
  const before = keyed.get(parent) ?? new Map();
  const after = new Map();
  let reworded = false;
  /** @param {any} child @param {string} place */
  const visit = (child, place) => {
    if (child == null || typeof child === "boolean" || child === "") return;
    if (Array.isArray(child)) {
      for (const [index, each] of child.entries()) visit(each, `${place}.${index}`);
    } else if (child instanceof Node) {
      after.set(child, child);
    } else if (typeof child !== "object") {
      const node = before.get(place) ?? new Text();
      if (written.get(node) !== String(child)) {
        node.data = child;
        written.set(node, node.data);
        reworded = true;
      }
      after.set(place, node);
    } else {
      const named = `${child.tag}#${child.props.key}`;
      const key = child.props.key == null || after.has(named) ? child.tag + place : named;
      after.set(key, patch(before.get(key) ?? create(parent, child, refs), child, refs));
    }
  };
  visit(children, "");
  // A translator puts nodes of its own in the place of our text. They stay until that is out of date.
  const old = [...before.values()];
  if (old.some((node) => written.has(node) && node.parentNode !== parent)) {
    const ours = [...after.values()];
    if (!reworded && ours.length === old.length && ours.every((node, at) => node === old[at])) return;
    for (const node of [...parent.childNodes]) if (!ours.includes(node)) node.remove();
    for (const node of ours) if (written.has(node)) node.data = written.get(node);
  }
  for (const [key, node] of before) if (!after.has(key) && node.parentNode === parent) node.remove();
  let next = parent.firstChild;
  for (const node of after.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  keyed.set(parent, after);
}

/** @param {Element} parent @param {Sketch} sketch @param {(() => void)[]} refs */
function create(parent, { tag, props }, refs) {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (props.ref) refs.push(() => props.ref(element));
  return element;
}

/** @param {any} element @param {Sketch} sketch @param {(() => void)[]} refs */
function patch(element, { props, children }, refs) {
  const old = applied.get(element) ?? {};
  applied.set(element, props);
  if (props.markup !== old.markup) element.innerHTML = props.markup ?? "";
  if (props.markup == null && (children.length || keyed.has(element))) patchChildren(element, children, refs);
  for (const name in { ...old, ...props }) {
    const value = props[name];
    const was = old[name];
    if (name === "checked") element.checked = Boolean(value);
    else if (name === "key" || name === "ref" || name === "markup" || value === was) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (name === "container") contain(element, value);
    else if (name === "value") element.value = value ?? "";
    else if (name === "vars") {
      for (const each in { ...was, ...value }) {
        if (value?.[each] !== was?.[each]) element.style.setProperty(each, value?.[each] ?? "");
      }
    } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  return element;
}

/** @param {unknown[]} list */
const classes = (list) => list.flat(3).filter(Boolean).join(" ");

/** @param {any} event */
function dispatch(event) {
  const handler = applied.get(event.currentTarget)?.[`on${event.type}`];
  if (handler) handler(event);
}
