// What only the site has to say: that it is still loading, that it cannot save, and whether it works offline.
/** @import { OfflineState } from "./offline_copy.js" */
/** @import { Python } from "../transport/browser_backend/python.js" */
import { icon } from "../lib/art.js";
import { iconButton } from "../lib/controls.js";
import { draw, h } from "../lib/dom.js";
import { hasHistory } from "../lib/own_games.js";
import { t } from "../lib/text.js";
import { contents } from "../transport/browser_backend/site_contents.js";
import { isWebKit } from "../transport/browser_backend/webkit.js";

/** A wait that is over this soon shows no progress bar. */
const BLINK_MS = 400;
const TICK_MS = 150;
/** The rest of the bar is for starting Python, once it has come. */
const DOWNLOAD_SHARE = 0.9;
const OFFLINE_NOTES = {
  fetching: { picture: "download", key: "site.offline.fetching" },
  ready: { picture: "check", key: "site.offline" },
  incomplete: { picture: "warning", key: "site.offline.incomplete" },
  impossible: { picture: "warning", key: "site.offline.impossible" },
};

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Each wait, and the Python that it is for. @type {Map<Promise<unknown>, Python>} */
const waits = new Map();
/** @type {{tooOld?: boolean, unsaved?: boolean, offline?: OfflineState, hasTexts?: boolean, isGuest?: boolean,
 *   guestsWaitAt?: string}} */
const state = {};
/** The keys of the banners that were closed. @type {Set<string>} */
const dismissed = new Set();
let tickTimer = 0;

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
  if (state.tooOld && !state.isGuest) return { key: "refusal.too_old", picture: "warning", role: "alert" };
  if (state.unsaved) return { key: "site.unsaved", picture: "warning", role: "alert" };
  if (state.guestsWaitAt) return { key: "site.guests_wait", picture: "people", role: "note" };
  if (shouldInstall() && !state.isGuest) return { key: "site.home_screen", picture: "phone", role: "note" };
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
  const text = t(key, { code: state.guestsWaitAt ?? "" });
  return h("div", { key, role }, icon(picture), h("p", {}, text), close);
}

function drawOffline() {
  if (!state.offline || state.tooOld) {
    draw(part("site-offline"), undefined);
    return;
  }
  const { picture, key } = OFFLINE_NOTES[state.offline];
  draw(part("site-offline"), h("p", { "data-state": state.offline }, icon(picture), t(key)));
}

function drawLoading() {
  const python = [...waits.values()].find(({ running }) => !running);
  clearTimeout(tickTimer);
  if (!python) {
    draw(part("site-status"), undefined);
    return;
  }
  const share = (DOWNLOAD_SHARE * python.loaded) / contents.runtimeBytes;
  const label = t("site.loading");
  const bar = h("progress", { value: share, "aria-label": label });
  draw(part("site-status"), h("div", { class: "panel stack site-loading" }, h("p", {}, label), bar));
  tickTimer = setTimeout(drawLoading, TICK_MS);
}

/** Show how far Python has come, for as long as someone is waiting for it.
 * @template T @param {Python} python @param {Promise<T>} waiting */
export function showProgress(python, waiting) {
  if (python.running) return waiting;
  const timer = setTimeout(() => {
    waits.set(waiting, python);
    showStatus();
  }, BLINK_MS);
  return waiting.finally(() => {
    clearTimeout(timer);
    waits.delete(waiting);
    showStatus();
  });
}

/** @param {boolean} saved */
export function showSaving(saved) {
  if (saved) dismissed.delete("site.unsaved");
  const wasSaved = !state.unsaved;
  if (saved !== wasSaved) showStatus({ unsaved: !saved });
}

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
