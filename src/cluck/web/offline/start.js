// Runs ahead of the page's own start, and makes a worker its host.
import { backend } from "../lib/backend.js";
import { load } from "../lib/loading.js";
import { ask, tables, WorkerSocket } from "../transport/browser_backend/backend.js";
import { askToPersist } from "../transport/browser_backend/saving.js";
import { fromOfflineCopy, keepOffline } from "./offline_copy.js";
import { isInstalled, showStatus } from "./status.js";

Object.assign(backend, {
  remote: false,
  fetch: ask,
  connect: (/** @type {string} */ code) => new WorkerSocket(code),
  // A file server has the page at one path only.
  address: (/** @type {string} */ path) => (/^\w+($|[/?#])/.test(path) ? `?${path}` : path),
  explain: async (ability = "") => (await load(import("./get_cluck.js"))).openGetCluck(ability),
});

async function startPython() {
  const failure = await tables.start().catch((error) => error.message);
  if (failure === "too_old") showStatus({ tooOld: true });
  // After a failed download too, which the offline copy makes good.
  else keepOffline();
}

for (const change of ["preferences", "popstate"]) addEventListener(change, () => showStatus());
if (isInstalled) askToPersist();
// On a first visit it comes behind the home page, which must not wait for the network that it takes.
if (fromOfflineCopy) tables.warmUp();
addEventListener("started", () => {
  showStatus({ hasTexts: true });
  if (fromOfflineCopy) keepOffline();
  startPython();
});
