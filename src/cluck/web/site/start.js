// Runs ahead of the page's own start, and makes a worker its host.
import { host } from "../lib/api.js";
import { load } from "../lib/loading.js";
import { ask, tables, WorkerSocket } from "./host.js";
import { showStatus } from "./status.js";

Object.assign(host, {
  remote: false,
  fetch: ask,
  connect: (/** @type {string} */ code) => new WorkerSocket(code),
  // A file server has the page at one path only.
  address: (/** @type {string} */ path) => (/^\w+($|[/?#])/.test(path) ? `?${path}` : path),
  explain: async (ability = "") => (await load(import("./get_cluck.js"))).openGetCluck(ability),
});

addEventListener("preferences", () => showStatus());
addEventListener("unsaved", () => showStatus({ forgetful: true }));
const kept = Boolean(navigator.serviceWorker?.controller);
const startPython = () =>
  tables.start().catch((error) => showStatus({ tooOld: error.message === "too_old" }));
// On a first visit it comes behind the home page, which must not wait for the network that it takes.
if (kept) startPython();
showStatus({ offline: kept });
addEventListener("started", () => {
  showStatus({ hasTexts: true });
  startPython();
});
