// Starts the page, and shows whatever its address names.
import { GAMES } from "./catalog.js";
import { homePage } from "./home/home.js";
import { go, host, loadOffer, passwordPrompt } from "./lib/api.js";
import { loadArt } from "./lib/art.js";
import { closeDialogs, refreshDialogs } from "./lib/dialog.js";
import { fetchAhead, load } from "./lib/loading.js";
import { recall } from "./lib/storage.js";
import { loadTexts } from "./lib/text.js";
import { focusHeading } from "./page/frame.js";
import { looksLikeCode, readCode, readLink } from "./page/links.js";
import { tablePage } from "./table/table.js";

/** @typedef {{refresh: () => void, unmount?: () => void}} Page */

// Pinned, so that it still holds once the address has changed.
const base = document.baseURI;
document.querySelector("base")?.setAttribute("href", base);

/** @type {Page | undefined} */
let page;
/** @type {string | undefined} */
let shown;

async function route() {
  const path = tidyAddress();
  const address = location.pathname + location.search;
  if (address === shown) return;
  shown = address;
  closeDialogs();
  page?.unmount?.();
  page = undefined;
  // The last page has gone, so one that cannot be fetched would leave nothing to press.
  const goHome = () => address === shown && go("", {}, { replace: true });
  const open = await find(path, goHome);
  if (address !== shown) return;
  page = open();
  focusHeading();
}

/** Rid the address bar of what came along with a pasted link, and give the path within the page. */
function tidyAddress() {
  const path = location.pathname.slice(new URL(base).pathname.length);
  const tidy = readLink(`/${path}${location.search}${location.hash}`) ?? guessAddress(path);
  if (tidy === undefined) return path;
  history.replaceState(history.state, "", new URL(host.address(tidy), base));
  return tidy.split("#")[0];
}

/** A code alone is its table, and a table with no code is the home page, which asks for one. @param {string} path */
function guessAddress(path) {
  if (/^(t|index\.html?|\/)\/*$/i.test(path)) return "";
  return looksLikeCode(path) ? readCode(path) : undefined;
}

/** @param {string} path @param {() => void} givenUp @returns {Promise<() => Page>} */
async function find(path, givenUp) {
  const [, code, number] = /^t\/([^/?]+)(?:\/games\/(\d+))?/.exec(path) ?? [];
  if (number || path === "replay") {
    const { replayPage } = await load(import("./replay/replay.js"), givenUp);
    return () => replayPage(code, number);
  }
  if (code) return () => tablePage(code, path.endsWith("?screen") ? "screen" : "person");
  if (path === "lab") return (await load(import("./workshop/page.js"), givenUp)).workshopPage;
  return path ? (await load(import("./page/not_found.js"), givenUp)).notFoundPage : homePage;
}

const dark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "") || (dark.matches ? "dark" : "light");
}

passwordPrompt.ask = async () => (await load(import("./dialogs/password.js"))).askPassword();
applyTheme();
dark.onchange = applyTheme;
addEventListener("preferences", () => {
  applyTheme();
  page?.refresh();
  refreshDialogs();
});
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
  if (!link?.href.startsWith(base) || link.hash || link.target || link.hasAttribute("download") || elsewhere)
    return;
  event.preventDefault();
  go(link.href);
});

// browser_check.js has run by now.
if (!document.documentElement.hasAttribute("data-too-old"))
  Promise.all([loadTexts(), loadArt(), loadOffer(GAMES)]).then(
    () => {
      addEventListener("popstate", route);
      route();
      dispatchEvent(new Event("started"));
      // The static site keeps all its files by itself.
      if (host.remote) fetchAhead();
    },
    // Without texts there is no way to say what is wrong, but the browser's own error page can.
    () => setTimeout(() => location.reload(), 3000),
  );
