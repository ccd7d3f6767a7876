// What only the site has to say: that it is still loading, that it cannot save, and whether it works offline.
/** @import { OfflineState } from "./offline_copy.js" */
/** @import { Python } from "../transport/browser_backend/python.js" */
import { icon } from "../lib/art.js";
import { iconButton } from "../lib/controls.js";
import { draw, h } from "../lib/dom.js";
import { hasHistory } from "../lib/history.js";
import { t } from "../lib/text.js";
import { contents } from "../transport/browser_backend/site_contents.js";
import { isWebKit } from "../transport/browser_backend/webkit.js";

/** A wait that is over this soon is not worth a word. */
const BLINK_MS = 400;
const TICK_MS = 150;
/** The rest of the bar is for starting Python, once it has come. */
const DOWNLOAD_SHARE = 0.9;
const OFFLINE = {
  fetching: { picture: "download", key: "site.offline.fetching" },
  ready: { picture: "check", key: "site.offline" },
  incomplete: { picture: "warning", key: "site.offline.incomplete" },
  impossible: { picture: "warning", key: "site.offline.impossible" },
};

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Each wait, and the Python that it is for. @type {Map<Promise<unknown>, Python>} */
const waits = new Map();
/** @type {{tooOld?: boolean, unsaved?: boolean, offline?: OfflineState, hasTexts?: boolean}} */
const state = {};
/** The keys of the banners that were closed. @type {Set<string>} */
const dismissed = new Set();
let ticking = 0;

/** @param {typeof state} change */
export function showStatus(change = {}) {
  Object.assign(state, change);
  if (!state.hasTexts) return;
  drawBanner();
  drawOffline();
  drawLoading();
  draw(part("site-notes"), h("a", { href: "licences.txt", target: "_blank" }, t("site.licences")));
}

/** Safari clears what a site keeps, unless it is on the home screen. There it starts with empty storage of its
 * own, so the advice is good only until something has been saved. */
const shouldInstall = () => isWebKit && navigator.maxTouchPoints > 0 && !isInstalled && !hasHistory();

function mostUrgentBanner() {
  if (state.tooOld) return { key: "refusal.too_old", picture: "warning", role: "alert" };
  if (state.unsaved) return { key: "site.unsaved", picture: "warning", role: "alert" };
  if (shouldInstall()) return { key: "site.home_screen", picture: "phone", role: "note" };
}

function drawBanner() {
  const banner = mostUrgentBanner();
  const shown = banner !== undefined && !dismissed.has(banner.key);
  document.body.classList.toggle("site-bannered", shown);
  draw(part("site-banner"), shown && sketchBanner(banner));
}

/** @param {{key: string, picture: string, role: string}} banner */
function sketchBanner({ key, picture, role }) {
  const dismiss = () => {
    dismissed.add(key);
    showStatus();
  };
  const close = iconButton("close", t("table.close"), dismiss, { kind: "quiet" });
  return h("div", { key, role }, icon(picture), h("p", {}, t(key)), close);
}

function drawOffline() {
  const note = state.offline && !state.tooOld && OFFLINE[state.offline];
  draw(
    part("site-offline"),
    note && h("p", { "data-state": state.offline }, icon(note.picture), t(note.key)),
  );
}

function drawLoading() {
  const python = [...waits.values()].find(({ running }) => !running);
  const share = python && (DOWNLOAD_SHARE * python.loaded) / contents.runtimeBytes;
  draw(
    part("site-status"),
    python &&
      h(
        "div",
        { class: "panel stack site-loading" },
        h("p", {}, t("site.loading")),
        h("progress", { value: share, "aria-label": t("site.loading") }),
      ),
  );
  clearTimeout(ticking);
  ticking = python ? setTimeout(drawLoading, TICK_MS) : 0;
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
  if (saved) dismissed.delete("site.unsaved");
  if (saved === Boolean(state.unsaved)) showStatus({ unsaved: !saved });
}

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
