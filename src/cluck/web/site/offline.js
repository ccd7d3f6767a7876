// Registers the service worker, and lets an update in when nobody would notice.
import { dialogIsOpen } from "../lib/dialog.js";
import { showStatus } from "./status.js";

let watching = false;

/** Called once Python has come, so that the service worker finds it in the browser's cache. */
export async function keepOffline() {
  // Over plain HTTP, or with storage blocked, there is none. The site then needs its network.
  const workers = navigator.serviceWorker;
  // A visit that was cut short is made whole when the network is back.
  addEventListener("online", keepOffline);
  const registration = await workers?.register("service_worker.js").catch(() => undefined);
  if (!registration || watching) return;
  watching = true;
  workers.ready.then(() => showStatus({ offline: true }));
  // Some browsers put a question to the player, which is fair only of an app that they have installed.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();

  let tapped = false;
  // Whoever has just tapped may be on their way to a table.
  const unnoticed = () =>
    document.documentElement.dataset.page === "home" && !dialogIsOpen() && (document.hidden || !tapped);
  const offer = () => unnoticed() && registration.waiting?.postMessage("take over");
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  for (const input of ["pointerdown", "keydown"])
    addEventListener(input, () => {
      tapped = true;
    });
  registration.addEventListener("updatefound", follow);
  document.addEventListener("visibilitychange", () => {
    offer();
    // An installed app may be woken for weeks, and never loaded.
    if (!document.hidden) registration.update().catch(() => {});
  });
  let version = registration.active;
  workers.addEventListener("controllerchange", () => {
    // This page's next file would be the new version's.
    if (version && version !== workers.controller) location.reload();
    version = workers.controller;
  });
  follow();
  offer();
}
