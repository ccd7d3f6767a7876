// Lets a new version of the site in when nobody would notice.
import { dialogIsOpen } from "../lib/dialog.js";
import { slowPython, tablesPython } from "../transport/browser_backend/backend.js";
import { sockets } from "../transport/browser_backend/worker_socket.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let tapped = false;

function wouldGoUnnoticed() {
  const idleAtHome = document.documentElement.dataset.page === "home" && !dialogIsOpen();
  const hasGuests = sockets.size > 0;
  // Whoever has just tapped may be on their way to a table.
  return idleAtHome && !hasGuests && (document.hidden || !tapped);
}

/** Not while files are being fetched. One that wakes the old service worker as it stops makes Chromium put the switch
 * off, for up to five minutes. It cannot be called off or asked for again, and by then a game may have begun.
 * start.js comes here again once Python has loaded. */
function switchIfUnnoticed() {
  if (tablesPython.isLoading || slowPython.isLoading) return;
  if (wouldGoUnnoticed()) registration?.waiting?.postMessage("take over");
}

function followInstall() {
  registration?.installing?.addEventListener("statechange", switchIfUnnoticed);
}

/** @param {ServiceWorkerRegistration} latest A first install that fails takes its registration with it. */
export function watchForUpdates(latest) {
  if (!registration) listen(latest.active);
  registration = latest;
  registration.addEventListener("updatefound", followInstall);
  followInstall();
  switchIfUnnoticed();
}

/** Ask the site's server for a new version. With no network, there is none. */
export function lookForUpdate() {
  registration?.update().catch(() => {});
}

/** @param {ServiceWorker | null} version The one that this page came from. */
function listen(version) {
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => {
      tapped = true;
    });
  }
  document.addEventListener("visibilitychange", () => {
    switchIfUnnoticed();
    // An installed app may be woken for weeks, and never loaded.
    if (!document.hidden) lookForUpdate();
  });
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => {
    // This page's next file would be the new version's.
    if (version && version !== workers.controller) location.reload();
    version = workers.controller;
  });
}
