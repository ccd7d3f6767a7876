// Has the service worker make the offline copy, check it and repair it, and shows how that stands.
import { showStatus } from "./status.js";
import { lookForUpdate, watchForUpdates } from "./updates.js";

/** `impossible` is over plain HTTP, or with storage blocked.
 * @typedef {"fetching" | "ready" | "incomplete" | "impossible"} OfflineState */

/** Until the copy is whole it is tried again, after a wait that doubles. */
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

const workers = navigator.serviceWorker;
/** @type {OfflineState | undefined} */
let state;
let listening = false;
let waitMs = FIRST_WAIT_MS;
let timer = 0;

/** Whether this page came from the offline copy, whole or not. */
export const fromOfflineCopy = Boolean(workers?.controller);

/** Say that it is on its way, while Python is still being fetched. */
export function expectOfflineCopy() {
  if (!workers) show("impossible");
  else if (!fromOfflineCopy) show("fetching");
}

/** On a first visit, call it once Python has come, so that the service worker finds that in the browser's cache. */
export function keepOffline() {
  if (!workers) return;
  if (!listening) listen();
  check();
}

function listen() {
  listening = true;
  workers.addEventListener("message", ({ data }) => {
    show(data);
    // The server may no longer have this version's files.
    if (data === "incomplete") lookForUpdate();
  });
  // A browser empties a cache without a word, so look whenever someone may be about to read the answer.
  addEventListener("popstate", check);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) check();
  });
}

async function check() {
  clearTimeout(timer);
  timer = setTimeout(checkAgain, waitMs);
  try {
    const registration = await workers.register("service_worker.js");
    if (!registration) {
      show("impossible");
      return;
    }
    watchForUpdates(registration);
    if (registration.active) {
      // The next visit gets the version that is waiting, so it is that one's files which count.
      const nextVersion = registration.waiting ?? registration.active;
      nextVersion.postMessage("check");
    } else {
      const firstVersion = registration.installing ?? registration.waiting;
      firstVersion?.addEventListener("statechange", followInstall);
    }
  } catch (error) {
    // A failed download is a TypeError. Anything else is the browser's refusal.
    show(error instanceof TypeError ? "incomplete" : "impossible");
  }
}

function checkAgain() {
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
  check();
}

/** @this {ServiceWorker} */
function followInstall() {
  if (this.state === "activated") check();
  if (this.state === "redundant") show("incomplete");
}

/** @param {OfflineState} next */
function show(next) {
  // A failure stays on show through each new try, and does not flicker.
  if (state === "incomplete" && next === "fetching") return;
  state = next;
  if (state === "ready" || state === "impossible") {
    clearTimeout(timer);
    waitMs = FIRST_WAIT_MS;
  }
  showStatus({ offline: state });
}
