// Container queries and their units, which Chromium 94 and Safari 15 lack.
//
// An element drawn with `container` gets --cqw, --cqh and --cqmin: a hundredth of its content box's width,
// height and shorter side. It also has the attribute `data-NAME` while the query of that name holds.
// Its size must come from its parent, never from what these make of its content.

/** Each is given the width and the height, in rem.
 * @typedef {Record<string, (width: number, height: number) => boolean>} Queries */

/** A container in a container is measured again once the outer one has settled. */
const DEEPEST = 8;

/** @type {WeakMap<Element, {queries: Queries, size?: string}>} */
const containers = new WeakMap();
const observer = new ResizeObserver(settle);
let scheduled = false;

/** `draw` calls this. With no `queries`, the element stops being a container.
 * @param {HTMLElement} element @param {Queries | true | undefined} queries */
export function contain(element, queries) {
  for (const name in containers.get(element)?.queries) element.removeAttribute(`data-${name}`);
  for (const unit of ["--cqw", "--cqh", "--cqmin"]) element.style.removeProperty(unit);
  element.toggleAttribute("data-container", Boolean(queries));
  if (!queries) {
    containers.delete(element);
    return observer.unobserve(element);
  }
  containers.set(element, { queries: queries === true ? {} : queries });
  observer.observe(element);
  if (!scheduled) queueMicrotask(settle);
  scheduled = true;
}

/** Measure every container, again and again until none changes. */
function settle() {
  scheduled = false;
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-container]")]);
  let anyResized = false;
  for (let pass = 0; pass < DEEPEST; pass++) {
    // All are read before any is written, so that a pass costs one layout.
    const sizes = all.map(measure);
    const resized = sizes.filter(publish);
    if (!resized.length) break;
    anyResized = true;
  }
  if (!anyResized) return;
  // What has just been resized is up to date. To hear of it again in this frame would raise an error.
  for (const element of all) observer.unobserve(element);
  requestAnimationFrame(() => {
    for (const element of all) observer.observe(element);
  });
}

/** @param {HTMLElement} element */
function measure(element) {
  const style = getComputedStyle(element);
  const padding = (/** @type {string} */ side) => parseFloat(style.getPropertyValue(`padding-${side}`));
  return {
    element,
    width: Math.max(0, element.clientWidth - padding("left") - padding("right")),
    height: Math.max(0, element.clientHeight - padding("top") - padding("bottom")),
    rem: parseFloat(getComputedStyle(document.documentElement).fontSize),
  };
}

/** Give a container its units and attributes.
 * @param {ReturnType<typeof measure>} measured @returns {boolean} Whether its size is a new one. */
function publish({ element, width, height, rem }) {
  const container = containers.get(element);
  const size = `${width} ${height} ${rem}`;
  if (!container || container.size === size) return false;
  container.size = size;
  element.style.setProperty("--cqw", `${width / 100}px`);
  element.style.setProperty("--cqh", `${height / 100}px`);
  element.style.setProperty("--cqmin", `${Math.min(width, height) / 100}px`);
  for (const [name, holds] of Object.entries(container.queries))
    element.toggleAttribute(`data-${name}`, holds(width / rem, height / rem));
  return true;
}
