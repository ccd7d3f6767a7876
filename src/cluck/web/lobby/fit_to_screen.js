// A TV cannot scroll. When its lobby holds more than there is room for, all of it is drawn a little smaller:
// lobby.css multiplies the size of the text by `--fit`.

/** In per cent. Below this it could not be read from a sofa. */
const SMALLEST = 60;
const STEP = 4;

const root = document.documentElement;
let asked = false;

function fit() {
  asked = false;
  for (let size = 100; size >= SMALLEST; size -= STEP) {
    root.style.setProperty("--fit", String(size / 100));
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

/** Fit the page before it is next painted. */
export function fitSoon() {
  if (!asked) requestAnimationFrame(fit);
  asked = true;
}

/** Fit again whenever this element changes its size, as when a fold is opened or the window is resized.
 * @param {Element} element */
export const keepFitted = (element) => new ResizeObserver(fitSoon).observe(element);
