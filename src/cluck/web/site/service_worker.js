// Keeps every file of one version of the site, and serves only those. The build puts this at the site's
// root, with `FILES` before it: each file's path and hash.
//
// A file is cached under its hash and checked against it. So a version is either whole or not installed,
// even if it is fetched while it is being published, and an update fetches only what has changed.

const scope = /** @type {any} */ (self);
/** @type {Map<string, string>} */
const hashes = new Map(Object.entries(scope.FILES));
const ROOT = scope.registration.scope;
const CACHE = `cluck ${ROOT}`;

/** @param {string} path */
const keyOf = (path) => `${ROOT}${path}?${encodeURIComponent(hashes.get(path) ?? "")}`;

/** @param {string} path */
async function file(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  const integrity = hashes.get(path);
  const fetched = await fetch(ROOT + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(ROOT + path, { integrity, cache: "reload" }),
  );
  // A browser will not show a page that was redirected, as some servers do with index.html.
  const response = fetched.redirected ? new Response(fetched.body, fetched) : fetched;
  await cache.put(keyOf(path), response.clone());
  return response;
}

async function install() {
  const paths = [...hashes.keys()];
  const fetcher = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) await (await file(path)).body?.cancel();
  };
  await Promise.all(Array.from({ length: 6 }, fetcher));
}

async function activate() {
  await scope.clients.claim();
  if (scope.registration.installing || scope.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...hashes.keys()].map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** A page asks for this when it is idle. Any other tab may be in the middle of a game, and may be the only one
 * left, since a tab also asks as it closes. @param {string | undefined} asker */
async function takeOver(asker) {
  /** @type {{id: string, url: string}[]} */
  const windows = await scope.clients.matchAll({ includeUncontrolled: true });
  if (!windows.some(({ id, url }) => id !== asker && url.startsWith(ROOT))) await scope.skipWaiting();
}

/** @param {string} name @param {(event: any) => unknown} listener */
const on = (name, listener) => scope.addEventListener(name, listener);

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("message", (event) => event.waitUntil(takeOver(event.source?.id)));
on("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/[?#].*/, "");
  const page = `${path}/index.html`.replace(/^\/|\/(?=\/)/, "");
  if (hashes.has(path)) event.respondWith(file(path));
  else if (hashes.has(page) && /(^|\/)$/.test(path)) event.respondWith(file(page));
  else if (hashes.has(page)) event.respondWith(Response.redirect(`${ROOT}${path}/`));
});
