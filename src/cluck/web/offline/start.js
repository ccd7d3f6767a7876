// What only the static site needs. A server's page loads nothing from this folder.
//
//   offline_copy.js   has service_worker.js keep every file; updates.js lets a new version in
//   status.js         says that Python is loading, that saving fails, and whether the site works offline
//   get_cluck.js      how to get the installed Cluck, for what the site cannot do
//   on_demand/        prints a kit, and opens a HEIC photo, with libraries that are fetched only then
//   failed_start.js   says why the page's scripts did not load
//
// This file runs ahead of the page's own start, and puts a worker, or another browser, in place of a server.
import { backend } from "../lib/backend.js";
import { load } from "../lib/loading.js";
import { tablesPython } from "../transport/browser_backend/backend.js";
import { askToPersist } from "../transport/browser_backend/saving.js";
import { sockets } from "../transport/browser_backend/worker_socket.js";
import { carryInvitation, tableWithGuests } from "../transport/peers/invitations.js";
import { dialAhead, fetchOnSite, isGuestsPage, siteTransports } from "../transport/site.js";
import { transports } from "../transport/transport.js";
import { expectOfflineCopy, fromOfflineCopy, keepOffline } from "./offline_copy.js";
import { isInstalled, showStatus } from "./status.js";

Object.assign(transports, siteTransports);
Object.assign(backend, {
  // The offline copy has them all, and a guest fetches no more than it needs.
  fetchesAhead: false,
  fetch: fetchOnSite,
  carryInvitation,
  /** A file server has the page at one path only, so `t/CODE` becomes `?t/CODE`. @param {string} path */
  address(path) {
    const isPagePath = /^\w+($|[/?#])/.test(path);
    return isPagePath ? `?${path}` : path;
  },
  /** @param {string} path */
  async linksTo(path) {
    return [new URL(backend.address(path), document.baseURI).href];
  },
  /** @param {Blob} file */
  async shrinkHeif(file) {
    const { shrinkHeif } = await load(import("./on_demand/work.js"));
    return shrinkHeif(file);
  },
  async explain(ability = "") {
    const { openGetCluck } = await load(import("./get_cluck.js"));
    openGetCluck(ability);
  },
});

let hasStartedPython = false;

async function startPython() {
  if (hasStartedPython) return;
  hasStartedPython = true;
  expectOfflineCopy();
  const failure = await tablesPython.start().catch((error) => error.message);
  if (failure === "too_old") {
    showStatus({ tooOld: true });
    return;
  }
  // After a failed download too, which the offline copy makes good.
  keepOffline();
}

/** A table takes guests only once its page has been opened. A host who starts at the home page is told so. */
function guestsWaitAt() {
  const isIdleAtHome = location.href === document.baseURI && sockets.size === 0;
  return isIdleAtHome ? tableWithGuests() : undefined;
}

/** A guest fetches neither Python nor the offline copy, until it goes to play by itself. */
async function followScreen() {
  const isGuest = await isGuestsPage();
  showStatus({ isGuest, guestsWaitAt: guestsWaitAt() });
  if (!isGuest) startPython();
}

addEventListener("preferences", () => showStatus());
if (isInstalled) askToPersist();
dialAhead();
// On a first visit, Python is fetched only after the home page, which must not share the network with it.
if (fromOfflineCopy) isGuestsPage().then((isGuest) => isGuest || tablesPython.warmUp());
addEventListener("started", async () => {
  await followScreen();
  showStatus({ hasTexts: true });
  if (fromOfflineCopy) keepOffline();
  addEventListener("popstate", followScreen);
});
