// Describe the page with `h`, then `draw` it. Only what differs is touched, so focus and animations
// carry on. A `key` gives an element its identity: a new key makes a new element, which animates afresh.

import { contain } from "./container_queries.js";

/**
 * A `Sketch` describes an element. Its props are attributes, and: `class` (a string, or a list with falsy gaps),
 * `vars` (CSS properties), `onclick` and the like, `ref` (called with a new element once it is in the page),
 * `markup` (our own art, never text) and `container` (true, or a constant that holds its queries: see
 * container_queries.js).
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | Node | string | number | boolean | null | undefined | Children} Child
 * @typedef {{[index: number]: Child, length: number, flat: unknown}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** Each element's children as they were last drawn, by key. @type {WeakMap<Node, Map<unknown, Node>>} */
const drawnChildren = new WeakMap();
/** @type {WeakMap<Node, Props>} */
const drawnProps = new WeakMap();
/** What a text node was given, which a browser's translator may since have changed. @type {WeakMap<Node, string>} */
const drawnText = new WeakMap();

/** @param {string} tag @param {Props | null} [props] @param {Child[]} children @returns {Sketch} */
export function h(tag, props, ...children) {
  if (!Array.isArray(props?.class)) return { tag, props: props ?? {}, children };
  const classes = props.class.flat(3).filter(Boolean).join(" ");
  return { tag, props: { ...props, class: classes }, children };
}

/** Make these the children of `parent`. A real node among them is placed as it is.
 * @param {Element} parent @param {Child[]} children */
export function draw(parent, ...children) {
  /** @type {(() => void)[]} */
  const refs = [];
  patchChildren(parent, children, refs);
  for (const ref of refs) ref();
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} refs Those still to be called. */
function patchChildren(parent, children, refs) {
  const before = drawnChildren.get(parent) ?? new Map();
  const after = new Map();
  let textChanged = false;

  /** A child with no key goes by its `place`, such as ".2.0", which a gap before it does not change.
   * @param {any} child @param {string} place */
  function visit(child, place) {
    if (child == null || typeof child === "boolean" || child === "") return;
    if (Array.isArray(child)) {
      for (const [index, each] of child.entries()) visit(each, `${place}.${index}`);
    } else if (child instanceof Node) {
      after.set(child, child);
    } else if (typeof child !== "object") {
      const node = before.get(place) ?? new Text();
      if (drawnText.get(node) !== String(child)) {
        node.data = child;
        drawnText.set(node, node.data);
        textChanged = true;
      }
      after.set(place, node);
    } else {
      const ownKey = `${child.tag}#${child.props.key}`;
      const goesByPlace = child.props.key == null || after.has(ownKey);
      const key = goesByPlace ? child.tag + place : ownKey;
      const element = before.get(key) ?? create(parent, child, refs);
      patch(element, child, refs);
      after.set(key, element);
    }
  }
  visit(children, "");

  // A browser's translator puts nodes of its own in the place of our text. They stay until that is out of date.
  const oldNodes = [...before.values()];
  const isTranslated = oldNodes.some((node) => drawnText.has(node) && node.parentNode !== parent);
  if (isTranslated) {
    const nodes = [...after.values()];
    const hasSameNodes = nodes.length === oldNodes.length && nodes.every((node, at) => node === oldNodes[at]);
    if (hasSameNodes && !textChanged) return;
    undoTranslation(parent, nodes);
  }

  for (const [key, node] of before) {
    if (!after.has(key) && node.parentNode === parent) node.remove();
  }
  let next = parent.firstChild;
  for (const node of after.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  drawnChildren.set(parent, after);
}

/** @param {Element} parent @param {any[]} ownNodes */
function undoTranslation(parent, ownNodes) {
  for (const node of [...parent.childNodes]) {
    if (!ownNodes.includes(node)) node.remove();
  }
  for (const node of ownNodes) {
    if (drawnText.has(node)) node.data = drawnText.get(node);
  }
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
  const old = drawnProps.get(element) ?? {};
  drawnProps.set(element, props);
  if (props.markup !== old.markup) element.innerHTML = props.markup ?? "";
  const hasOrHadChildren = children.length > 0 || drawnChildren.has(element);
  if (props.markup == null && hasOrHadChildren) patchChildren(element, children, refs);
  for (const name in { ...old, ...props }) {
    // A tap changes `checked` behind our back, so it is set every time.
    if (name === "checked") element.checked = Boolean(props.checked);
    else if (props[name] !== old[name]) setProp(element, name, props[name], old[name]);
  }
}

/** @param {any} element @param {string} name @param {any} value @param {any} oldValue */
function setProp(element, name, value, oldValue) {
  if (name === "key" || name === "ref" || name === "markup") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  else if (name === "container") contain(element, value);
  else if (name === "value") element.value = value ?? "";
  else if (name === "vars") setVars(element, value ?? {}, oldValue ?? {});
  else setAttribute(element, name, value);
}

/** @param {HTMLElement} element @param {Props} vars @param {Props} oldVars */
function setVars(element, vars, oldVars) {
  for (const name in { ...oldVars, ...vars }) {
    if (vars[name] !== oldVars[name]) element.style.setProperty(name, vars[name] ?? "");
  }
}

/** @param {Element} element @param {string} name @param {any} value */
function setAttribute(element, name, value) {
  // ARIA spells out "true" and "false". Any other boolean attribute is there or is not.
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (value == null || (isFlag && !value)) element.removeAttribute(name);
  else element.setAttribute(name, isFlag ? "" : value);
}

/** The one listener, which finds the handler that was drawn last. @param {any} event */
function dispatch(event) {
  const handler = drawnProps.get(event.currentTarget)?.[`on${event.type}`];
  if (handler) handler(event);
}
