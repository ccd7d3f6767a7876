// Keeps every file of one version of the site, and serves only those. The build puts this at the site's
// root, with `FILES` before it: each file's path and hash.
//
// A file is cached under its hash and checked against it. So a version is either whole or not installed,
// even if it is fetched while it is being published, and an update fetches only what has changed.
// A browser may still empty the cache later, so a page asks for a check, which fetches whatever has gone.

const scope = /** @type {any} */ (self);
/** @type {Map<string, string>} */
const hashes = new Map(Object.entries(scope.FILES));
const ROOT = scope.registration.scope;
const CACHE = `cluck ${ROOT}`;
const PARALLEL_DOWNLOADS = 6;
/** What is in this folder is large and seldom needed. It is kept only once a page has asked for it. */
const ON_DEMAND = "on_demand/";

/** @param {string} path */
const keyOf = (path) => `${ROOT}${path}?${encodeURIComponent(hashes.get(path) ?? "")}`;

/** @param {string} path */
async function download(path) {
  const integrity = hashes.get(path);
  const fetched = await fetch(ROOT + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(ROOT + path, { integrity, cache: "reload" }),
  );
  // A browser will not show a page that was redirected, as some servers do with index.html.
  return fetched.redirected ? new Response(fetched.body, fetched) : fetched;
}

/** @param {string} path @param {Response} response */
async function keep(path, response) {
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(path), response);
}

/** With a network, a page gets its file even if the cache is broken or full. @param {string} path */
async function serve(path) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  if (kept) return kept;
  try {
    const response = await download(path);
    await keep(path, response.clone()).catch(() => {});
    return response;
  } catch (error) {
    // This version can never run again. With no service worker, the next load gets the new one from the server.
    if (await isReplaced(path)) await scope.registration.unregister();
    throw error;
  }
}

/** Whether the server is there, with another version of a file that could not be had. @param {string} path */
async function isReplaced(path) {
  const response = await fetch(ROOT + path, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  return response?.ok || response?.status === 404;
}

async function missingPaths() {
  const cache = await caches.open(CACHE);
  const requests = await cache.keys();
  const kept = new Set(requests.map(({ url }) => url));
  return [...hashes.keys()].filter((path) => !path.startsWith(ON_DEMAND) && !kept.has(keyOf(path)));
}

/** Fetch all that is missing, and throw unless the copy is then whole. One failure does not stop the rest. */
async function fill() {
  const paths = await missingPaths();
  const fetcher = async () => {
    while (paths.length) {
      const path = /** @type {string} */ (paths.pop());
      try {
        await keep(path, await download(path));
      } catch {
        // It is counted below.
      }
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, fetcher));
  const missing = await missingPaths();
  if (missing.length) throw new Error(`The offline copy lacks ${missing.join(", ")}.`);
}

/** Shared by all who ask while it lasts. @type {Promise<void> | undefined} */
let repair;

/** Tell a page how the copy stands, and repair it. @param {{postMessage: (state: string) => void}} page */
async function check(page) {
  try {
    const missing = await missingPaths();
    if (missing.length) {
      page.postMessage("fetching");
      repair ??= fill().finally(() => {
        repair = undefined;
      });
      await repair;
    }
    page.postMessage("ready");
  } catch {
    page.postMessage("incomplete");
  }
}

async function activate() {
  await scope.clients.claim();
  if (scope.registration.installing || scope.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...hashes.keys()].map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** A page asks for this when it is idle. Any other tab may be in the middle of a game, and may be the only one
 * left, since a tab also asks as it closes. @param {string | undefined} asker */
async function takeOver(asker) {
  /** @type {{id: string, url: string}[]} */
  const windows = await scope.clients.matchAll({ includeUncontrolled: true });
  const hasOtherTab = windows.some(({ id, url }) => id !== asker && url.startsWith(ROOT));
  if (!hasOtherTab) await scope.skipWaiting();
}

/** @param {string} name @param {(event: any) => unknown} listener */
const on = (name, listener) => scope.addEventListener(name, listener);

on("install", (event) => event.waitUntil(fill()));
on("activate", (event) => event.waitUntil(activate()));
on("message", (event) => {
  if (event.data === "check") event.waitUntil(check(event.source));
  if (event.data === "take over") event.waitUntil(takeOver(event.source?.id));
});
on("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/[?#].*/, "");
  const isFolder = path === "" || path.endsWith("/");
  const page = isFolder ? `${path}index.html` : `${path}/index.html`;
  if (hashes.has(path)) event.respondWith(serve(path));
  else if (hashes.has(page) && isFolder) event.respondWith(serve(page));
  else if (hashes.has(page)) event.respondWith(Response.redirect(`${ROOT}${path}/`));
});
