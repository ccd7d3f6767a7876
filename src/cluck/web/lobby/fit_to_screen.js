// A TV cannot scroll. When its lobby holds more than there is room for, all of it is drawn a little smaller:
// lobby.css multiplies the size of the text by `--fit`.

/** Below this it could not be read from a sofa. */
const SMALLEST_PERCENT = 60;
const STEP_PERCENT = 4;

const root = document.documentElement;
let scheduled = false;

function fit() {
  scheduled = false;
  for (let size = 100; size >= SMALLEST_PERCENT; size -= STEP_PERCENT) {
    root.style.setProperty("--fit", String(size / 100));
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

/** Fit the page before it is next painted. */
export function fitSoon() {
  if (!scheduled) requestAnimationFrame(fit);
  scheduled = true;
}

/** Fit again whenever this element changes its size, as when a fold is opened or the window is resized.
 * @param {Element} element */
export const keepFitted = (element) => new ResizeObserver(fitSoon).observe(element);
