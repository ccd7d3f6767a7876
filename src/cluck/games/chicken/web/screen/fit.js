// A game that is played against the clock cannot scroll. So where enlarged text leaves the screen too
// little room, it is scaled back as far as it must be, and never below the usual size.

const USUAL_REM_PX = 16;
/** The least room that the layouts need, in rem: upright, and on their side, where zones need more height.
 * @param {boolean} shared */
const least = (shared) => [
  [20, 31],
  [35, shared ? 27 : 16],
];

/** A `ref` for the screen's outermost element, which fills its parent. @param {HTMLElement} screen */
export function fit(screen) {
  new ResizeObserver(([{ contentRect: room }]) => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const largest = least(screen.matches(".shared")).map(([width, height]) =>
      Math.min(room.width / width, room.height / height),
    );
    screen.style.setProperty("--scale", String(Math.min(1, Math.max(USUAL_REM_PX, ...largest) / rem)));
  }).observe(/** @type {Element} */ (screen.parentElement));
}
