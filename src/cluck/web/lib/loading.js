// The parts of the page that a first visit does without. Each is fetched when it is needed, or soon after the page is
// up: by the time that it is needed the network may have gone, or the server may have another version.
import { toast } from "./announce.js";
import { request } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { refusal, t } from "./text.js";

/** Long enough for the first screen to have the network to itself. */
const FETCH_AHEAD_AFTER_MS = 2000;
const TRY_AGAIN_AFTER_MS = 30_000;
const UNREACHABLE_AFTER_MS = 5000;

/** @typedef {{styles?: string[], prepare?: () => Promise<unknown>}} Part */

/** By a style sheet's path, or a part's `prepare`. @type {Map<unknown, Promise<any>>} */
const fetched = new Map();

/** A failure is forgotten, so that it can be tried again.
 * @template T @param {unknown} key @param {() => Promise<T>} get @returns {Promise<T>} */
function once(key, get) {
  const result = fetched.get(key) ?? get();
  fetched.set(key, result);
  result.catch(() => fetched.delete(key));
  return result;
}

/** It styles nothing until its `media` is changed. @param {string} path @returns {Promise<CSSStyleSheet>} */
function fetchSheet(path) {
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", media: "not all", href: `static/${path}` });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(/** @type {CSSStyleSheet} */ (link.sheet));
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not fetch ${path}`));
    };
  });
}

/** Fetch all that a part needs, and give its style sheets. @param {Part} part */
async function fetchNeeds({ styles = [], prepare }) {
  const sheets = Promise.all(styles.map((path) => once(path, () => fetchSheet(path))));
  await Promise.all([sheets, prepare && once(prepare, prepare)]);
  return sheets;
}

/** Fetch every part, one at a time. A browser remembers a failed import, so a failure stops this for a while. */
export function fetchAhead(wait = FETCH_AHEAD_AFTER_MS) {
  const fetchAll = async () => {
    const paths = await (await request("parts.json")).json();
    for (const path of paths) {
      const part = await import(`../../${path}`).catch(async () => {
        if (!(await isReachable())) throw new Error(`Could not fetch ${path}`);
      });
      // Without it, only a reload can help, and `load` offers that.
      if (part) await fetchNeeds(part);
    }
  };
  setTimeout(() => fetchAll().catch(() => fetchAhead(TRY_AGAIN_AFTER_MS)), wait);
}

/** Whether a reload would bring the page back. */
function isReachable() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), UNREACHABLE_AFTER_MS);
  return fetch(document.baseURI, { cache: "no-store", signal: giveUp.signal }).then(
    (response) => response.ok,
    () => false,
  );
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

/** A module, once its `styles` are in and its `prepare` has run. If that fails it never comes, and a reload is offered.
 * @template T @param {Promise<T>} importing @param {() => void} [givenUp] Called if the offer is turned down.
 * @returns {Promise<T>} */
export async function load(importing, givenUp) {
  try {
    const module = await importing;
    const sheets = await fetchNeeds(/** @type {Part} */ (module));
    // Not the link's own `media`, a change to which fetches the sheet again.
    for (const { media } of sheets) if (media.length) media.mediaText = "";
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
  const told = new WeakSet();
  return (arrived) => {
    loading ??= load(get()).then((loaded) => {
      module = loaded;
    });
    if (!module && !told.has(arrived)) {
      told.add(arrived);
      loading.then(arrived);
    }
    return module;
  };
}
