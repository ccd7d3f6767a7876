// A tap lands on what the finger aimed at. The second half of a double tap was aimed at what the first
// one found, so it is dropped where a control has since appeared, moved in or changed its meaning.
// Nothing is delayed, and a control that stays as it is takes every tap, however quick.
// A key that is pressed twice is held to the same rule.
//
// A control's meaning is its label, with the `data-meaning` of what contains it. A `data-meaning` of its
// own replaces both.

/** From lifting a finger to bringing it down again. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 40;
/** Someone who drums on for longer has seen what is there now. */
const DRUMMING_MS = 1500;
const CONTROLS = "button, a, input, select, textarea, summary, [role=button]";

/**
 * An `Aim` is what a finger came down on, and the meaning of each control `around` it. A `stray` tap is dropped.
 * @typedef {{x: number, y: number, at: number, hit: Element | null, around: Map<Element | null, string>}} Aim
 * @typedef {{id: number, x: number, y: number, at: number, aim: Aim, stray: boolean}} Tap
 * @typedef {{control: Element | null, meaning: string, aimedAt: number, at: number}} KeyPress
 */

/** The latest first: a shared tablet has several hands on it. @type {Tap[]} */
let taps = [];
/** The one whose click is still to come. @type {Tap | undefined} */
let clicking;
/** The latest press of each key. @type {Map<string, KeyPress>} */
const keyPresses = new Map();
let droppedKey = "";

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest(CONTROLS) ?? target;
}

/** @param {number} x @param {number} y */
const controlAt = (x, y) => controlOf(document.elementFromPoint(x, y));

/** @param {Element | null} control */
function meaningOf(control) {
  if (!control?.matches(CONTROLS) && !control?.matches("label")) return "";
  const label = control.getAttribute("aria-label") ?? control.textContent;
  const context = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  return control.getAttribute("data-meaning") ?? `${label} ${context}`;
}

/** What is under the finger, and within its reach. @param {PointerEvent} event @returns {Aim} */
function takeAim({ clientX: x, clientY: y, timeStamp: at, target }) {
  const hit = controlOf(target);
  const reach = [-DOUBLE_TAP_PX, 0, DOUBLE_TAP_PX];
  const around = new Map([[hit, meaningOf(hit)]]);
  for (const right of reach) {
    for (const down of reach) {
      const control = controlAt(x + right, y + down);
      around.set(control, meaningOf(control));
    }
  }
  return { x, y, at, hit, around };
}

/** Whether this event lands on something other than what was aimed at. @param {Aim} aim @param {Event} event */
function misses({ x, y, hit, around }, { target }) {
  const control = controlOf(target);
  const movedIn = control !== hit && control === controlAt(x, y);
  return movedIn || around.get(control) !== meaningOf(control);
}

/** Notes a press of a key, and says whether it is a second one that was aimed at something else.
 * A game calls this for its own shortcuts. Enter and the space bar are guarded on every control.
 * @param {string} key @param {Element | null} control What the key would press now. @param {Event} event */
export function isStrayKey(key, control, { timeStamp: at }) {
  const earlier = keyPresses.get(key);
  const meaning = meaningOf(control);
  const isDouble = earlier && at - earlier.at < DOUBLE_TAP_MS && at - earlier.aimedAt < DRUMMING_MS;
  if (isDouble && (control !== earlier.control || meaning !== earlier.meaning)) {
    earlier.at = at;
    return true;
  }
  keyPresses.set(key, { control, meaning, aimedAt: at, at });
  return false;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @type {<K extends keyof DocumentEventMap>(type: K, handle: (event: DocumentEventMap[K]) => void) => void} */
const on = (type, handle) => document.addEventListener(type, handle, { capture: true });

on("pointerdown", (event) => {
  const { pointerId: id, clientX: x, clientY: y, timeStamp: at } = event;
  taps = taps.filter((tap) => at > tap.at && at - tap.at < DOUBLE_TAP_MS);
  const earlier = taps.find((tap) => Math.hypot(tap.x - x, tap.y - y) < DOUBLE_TAP_PX)?.aim;
  const isStray = earlier && at - earlier.at < DRUMMING_MS && misses(earlier, event);
  if (isStray) {
    taps.unshift({ id, x, y, at, aim: earlier, stray: true });
    drop(event);
  } else {
    taps.unshift({ id, x, y, at, aim: takeAim(event), stray: false });
  }
});

on("pointerup", ({ pointerId, timeStamp }) => {
  clicking = taps.find((tap) => tap.id === pointerId);
  if (!clicking) return;
  clicking.at = timeStamp;
  if (!clicking.stray) clicking.aim.at = timeStamp;
});

// A stray touch would still bring up the keyboard, on a text box that has just appeared.
on("touchend", (event) => {
  if (clicking?.stray && event.cancelable) event.preventDefault();
});

// A scroll or a pinch is no tap.
on("pointercancel", () => {
  taps = [];
  keyPresses.clear();
});

// A touch is clicked where it ends, whatever has come there since it began. A key's click has no `detail`.
on("click", (event) => {
  const tap = clicking;
  clicking = undefined;
  if (!tap || !event.detail || event.timeStamp - tap.at > DOUBLE_TAP_MS) return;
  if (tap.stray || misses(tap.aim, event)) drop(event);
});

on("keydown", (event) => {
  if (event.repeat) return;
  droppedKey = "";
  if (event.key !== "Enter" && event.key !== " ") {
    // Whoever has tabbed or typed in between has aimed afresh.
    keyPresses.delete("activate");
  } else if (isStrayKey("activate", controlOf(event.target), event)) {
    droppedKey = event.key;
    drop(event);
  }
});

// Firefox clicks the focused button when the space bar comes up, whatever became of its way down.
on("keyup", (event) => {
  if (event.key === droppedKey) event.preventDefault();
});
