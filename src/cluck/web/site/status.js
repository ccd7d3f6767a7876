// What only the site has to say: that it is still loading, that it cannot save, and that it works offline.
/** @import { Python } from "./python.js" */
import { icon } from "../lib/art.js";
import { iconButton } from "../lib/controls.js";
import { draw, h } from "../lib/dom.js";
import { refusal, t } from "../lib/text.js";
import { contents } from "./contents.js";

/** A wait that is over this soon is not worth a word. */
const BLINK_MS = 400;
const TICK_MS = 150;
/** The rest of the bar is for starting Python, once it has come. */
const DOWNLOAD_SHARE = 0.9;

/** Each wait, and the Python that it is for. @type {Map<Promise<unknown>, Python>} */
const waits = new Map();
/** @type {{tooOld?: boolean, unsaved?: boolean, forgetful?: boolean, dismissed?: boolean, offline?: boolean,
 *   hasTexts?: boolean}} `unsaved` is of the moves, and `forgetful` of the rest, such as the token for a seat. */
const state = {};
let ticking = 0;

/** @param {typeof state} change */
export function showStatus(change = {}) {
  Object.assign(state, change);
  if (!state.hasTexts) return;
  const python = [...waits.values()].find(({ running }) => !running);
  const share = python && (DOWNLOAD_SHARE * python.loaded) / contents.runtimeBytes;
  const close = iconButton("close", t("table.close"), () => showStatus({ dismissed: true }), {
    kind: "quiet",
  });
  const warning = state.tooOld ? refusal("too_old") : (state.unsaved || state.forgetful) && t("site.unsaved");
  draw(
    part("site-status"),
    warning &&
      !state.dismissed &&
      h(
        "div",
        { key: warning, class: "panel row", role: "alert" },
        icon("warning"),
        h("p", {}, warning),
        close,
      ),
    python &&
      h(
        "div",
        { key: "loading", class: "panel stack site-loading" },
        h("p", {}, t("site.loading")),
        h("progress", { value: share, "aria-label": t("site.loading") }),
      ),
  );
  draw(
    part("site-notes"),
    h("span", { role: "status" }, state.offline && [icon("check"), t("site.offline")]),
    h("a", { href: "licences.txt", target: "_blank" }, t("site.licences")),
  );
  clearTimeout(ticking);
  ticking = python ? setTimeout(showStatus, TICK_MS) : 0;
}

/** Show how far Python has come, for as long as someone is waiting for it.
 * @template T @param {Python} python @param {Promise<T>} waiting */
export function showProgress(python, waiting) {
  if (python.running) return waiting;
  const timer = setTimeout(() => waits.set(waiting, python) && showStatus(), BLINK_MS);
  return waiting.finally(() => {
    clearTimeout(timer);
    waits.delete(waiting);
    showStatus();
  });
}

/** @param {boolean} saved */
export function showSaving(saved) {
  if (saved === Boolean(state.unsaved)) showStatus({ unsaved: !saved, dismissed: false });
}

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
