// The parts of the page that a first visit does without. Each is fetched when it is needed, or else soon after the
// page is up: by the time that it is needed the network may have gone, or the server may have another version.
//
// A part is a module. It may export `styles`, its style sheets, and `prepare`, which fetches whatever else it needs.
import { toast } from "./announce.js";
import { requestJson } from "./backend.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { loadAllAssets } from "./games.js";
import { once } from "./once.js";
import { refusal, t } from "./text.js";

/** Long enough for the first screen to have the network to itself. */
const FETCH_AHEAD_AFTER_MS = 2000;
const TRY_AGAIN_AFTER_MS = 30_000;
const UNREACHABLE_AFTER_MS = 5000;

/** @typedef {{styles?: string[], prepare?: () => Promise<unknown>}} Part */

/** A part's `styles`, from paths that are relative to its module.
 * @param {string} moduleAddress Its `import.meta.url`. @param {string[]} paths */
export function styleSheets(moduleAddress, ...paths) {
  return paths.map((path) => new URL(path, moduleAddress).href);
}

/** A module, once its `styles` are in and its `prepare` has run. If that fails it never comes, and a reload is offered.
 * @template T @param {Promise<T>} importing @param {() => void} [givenUp] Called if the offer is turned down.
 * @returns {Promise<T>} */
export async function load(importing, givenUp) {
  try {
    const module = await importing;
    const sheets = await fetchNeeds(/** @type {Part} */ (module));
    for (const sheet of sheets) switchOn(sheet);
    return module;
  } catch (error) {
    console.error(error);
    offerReload(givenUp);
    return new Promise(() => {});
  }
}

/** A part that is fetched when it is first asked for. The asker gets nothing until then, and `arrived` is called.
 * @template T @param {() => Promise<T>} get @returns {(arrived: () => void) => T | undefined} */
export function lazily(get) {
  /** @type {T | undefined} */
  let module;
  /** @type {Promise<void> | undefined} */
  let loading;
  const waiting = new WeakSet();
  return (arrived) => {
    loading ??= load(get()).then((loaded) => {
      module = loaded;
    });
    if (!module && !waiting.has(arrived)) {
      waiting.add(arrived);
      loading.then(arrived);
    }
    return module;
  };
}

/** Fetch every part, one at a time. A browser remembers a failed import, so a failure stops this for a while. */
export function fetchAhead(wait = FETCH_AHEAD_AFTER_MS) {
  setTimeout(() => fetchAllParts().catch(() => fetchAhead(TRY_AGAIN_AFTER_MS)), wait);
}

async function fetchAllParts() {
  const paths = await requestJson("parts.json");
  if (paths.length) await loadAllAssets();
  for (const path of paths) {
    const part = await import(`../../${path}`).catch(() => undefined);
    // If the server is there and a part is not, only a reload can help, and `load` offers that.
    if (part) await fetchNeeds(part);
    else if (!(await isReachable())) throw new Error(`Could not fetch ${path}`);
  }
}

/** Fetch all that a part needs, and give its style sheets. @param {Part} part */
async function fetchNeeds({ styles = [], prepare }) {
  const fetchingSheets = styles.map((address) => once(address, () => fetchSheet(address)));
  const preparing = prepare && once(prepare, prepare);
  const [sheets] = await Promise.all([Promise.all(fetchingSheets), preparing]);
  return sheets;
}

/** It styles nothing until it is switched on. @param {string} address @returns {Promise<CSSStyleSheet>} */
function fetchSheet(address) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.media = "not all";
  link.href = address;
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(/** @type {CSSStyleSheet} */ (link.sheet));
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not fetch ${address}`));
    };
  });
}

/** By the sheet's own `media`. A change to its link's would fetch it again. @param {CSSStyleSheet} sheet */
function switchOn({ media }) {
  if (media.length) media.mediaText = "";
}

/** Whether a reload would bring the page back. */
async function isReachable() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), UNREACHABLE_AFTER_MS);
  try {
    const response = await fetch(document.baseURI, { cache: "no-store", signal: timeout.signal });
    return response.ok;
  } catch {
    return false;
  }
}

/** Reload the page, unless that would leave the browser's error page in its place. */
export async function reload() {
  if (await isReachable()) location.reload();
  else toast(refusal("offline"));
}

let offering = false;

/** @param {() => void} [dismissed] */
async function offerReload(dismissed) {
  if (offering) return;
  offering = true;
  const reachable = await isReachable();
  openDialog(
    () => (reachable ? t("lobby.reload") : refusal("offline")),
    () => button({ icon: "again", label: t("table.retry"), kind: "primary", onclick: reload }),
    () => {
      offering = false;
      dismissed?.();
    },
  );
}
