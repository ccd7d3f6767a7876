// What only the static site needs. A server's page loads nothing from this folder.
//
//   offline_copy.js   has service_worker.js keep every file; updates.js lets a new version in
//   status.js         says that Python is loading, that saving fails, and whether the site works offline
//   get_cluck.js      how to get the installed Cluck, for what the site cannot do
//   failed_start.js   says why the page's scripts did not load
//
// This file runs ahead of the page's own start, and puts the backend in a worker in place of a server.
import { backend } from "../lib/backend.js";
import { load } from "../lib/loading.js";
import { connect, tablesPython } from "../transport/browser_backend/backend.js";
import { fetchFromPython } from "../transport/browser_backend/requests.js";
import { askToPersist } from "../transport/browser_backend/saving.js";
import { fromOfflineCopy, keepOffline } from "./offline_copy.js";
import { isInstalled, showStatus } from "./status.js";

Object.assign(backend, {
  remote: false,
  fetch: fetchFromPython,
  connect,
  /** A file server has the page at one path only, so `t/CODE` becomes `?t/CODE`. @param {string} path */
  address(path) {
    const isPagePath = /^\w+($|[/?#])/.test(path);
    return isPagePath ? `?${path}` : path;
  },
  async explain(ability = "") {
    const { openGetCluck } = await load(import("./get_cluck.js"));
    openGetCluck(ability);
  },
});

async function startPython() {
  const failure = await tablesPython.start().catch((error) => error.message);
  if (failure === "too_old") {
    showStatus({ tooOld: true });
    return;
  }
  // After a failed download too, which the offline copy makes good.
  keepOffline();
}

for (const change of ["preferences", "popstate"]) addEventListener(change, () => showStatus());
if (isInstalled) askToPersist();
// On a first visit, Python is fetched only after the home page, which must not share the network with it.
if (fromOfflineCopy) tablesPython.warmUp();
addEventListener("started", () => {
  showStatus({ hasTexts: true });
  if (fromOfflineCopy) keepOffline();
  startPython();
});
