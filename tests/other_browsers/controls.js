// biome-ignore-all lint/correctness/noUnusedVariables: player.py calls these, inside the page.

/** Buttons and links that are drawn, and not behind a dialog. */
const controls = () =>
  [...(document.querySelector("dialog:last-of-type") ?? document).querySelectorAll("button, a[href]")].filter(
    (control) => control.getClientRects().length && getComputedStyle(control).visibility === "visible",
  );

const nameOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();

/** Where to press the first control that is on offer, of those whose names start with one of `names`. */
async function aim(names, region) {
  const inRegion = (control) => control.closest("section")?.querySelector("h2")?.textContent === region;
  const offered = controls().filter(
    (control) => !control.matches(":disabled, [aria-disabled=true]") && (!region || inRegion(control)),
  );
  const [control] = names.flatMap((name) => offered.filter((each) => nameOf(each).startsWith(name)));
  control?.scrollIntoView({ block: "nearest" });
  await new Promise(requestAnimationFrame);
  if (!control?.isConnected) return null;
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function controlOver(name) {
  const { left, top, width, height } = document
    .querySelector(`[aria-label="${name}"]`)
    .getBoundingClientRect();
  const control = document.elementFromPoint(left + width / 2, top + height / 2).closest("button");
  return control && nameOf(control);
}

/** What has collapsed. `main` is the name of the thing that the screen is for, which must be large and in view. */
function collapsed(main) {
  const found = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
  for (const control of controls()) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 16) found.push(`"${nameOf(control)}" is tiny`);
  }
  if (!main) return found;
  const pictures = document.querySelectorAll(`[aria-label="${main}"] :is(svg, img)`);
  const boxes = [...pictures].map((picture) => picture.getBoundingClientRect());
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
  const least = Math.min(innerWidth, innerHeight) / 4;
  if (!(right - left > least && bottom - top > least)) found.push(`"${main}" is tiny`);
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) found.push(`"${main}" is cut off`);
  return found;
}
