// Shows the screen that the address names, and another whenever the address changes.
import { homePage } from "./home/home.js";
import { backend } from "./lib/backend.js";
import { closeDialogs } from "./lib/dialog.js";
import { focusHeading } from "./lib/frame.js";
import { offer } from "./lib/games.js";
import { looksLikeCode, readCode, readLink } from "./lib/links.js";
import { load } from "./lib/loading.js";
import { go } from "./lib/navigation.js";
import { tablePage } from "./table/table.js";
import { transports } from "./transport/transport.js";

/** @import { Screen } from "./transport/transport.js" */

// The base is made absolute, so that it still holds once the address has changed.
const base = document.baseURI;
document.querySelector("base")?.setAttribute("href", base);

/** @type {Screen | undefined} */
let screen;
/** @type {string | undefined} */
let shownAddress;

export function startRouter() {
  addEventListener("click", followLink);
  addEventListener("popstate", route);
  route();
}

export function refreshScreen() {
  screen?.refresh();
}

async function route() {
  const path = tidyAddress();
  const address = location.pathname + location.search;
  if (address === shownAddress) return;
  shownAddress = address;
  closeDialogs();
  screen?.unmount?.();
  screen = undefined;
  // The last screen has gone, so one that cannot be fetched would leave nothing to press.
  const goHome = () => {
    if (address === shownAddress) go("", {}, { replace: true });
  };
  const tableCode = /^t\/([^/?]+)(\?|$)/.exec(path)?.[1];
  const open = await transports.prepare(await findScreen(path, goHome), tableCode);
  if (address !== shownAddress) return;
  screen = open();
  focusHeading();
}

/** Rid the address bar of what came along with a pasted link, and give the path within the page. */
function tidyAddress() {
  const path = location.pathname.slice(new URL(base).pathname.length);
  const tidy = readLink(`/${path}${location.search}${location.hash}`) ?? guessAddress(path);
  if (tidy === undefined) return path;
  history.replaceState(history.state, "", new URL(backend.address(tidy), base));
  return tidy.split("#")[0];
}

/** A code alone is its table, and a table with no code is the home page, which asks for one. @param {string} path */
function guessAddress(path) {
  if (/^(t|index\.html?|\/)\/*$/i.test(path)) return "";
  return looksLikeCode(path) ? readCode(path) : undefined;
}

/** @param {string} path @param {() => void} givenUp @returns {Promise<() => Screen>} What opens it. */
async function findScreen(path, givenUp) {
  const [, code, number] = /^t\/([^/?]+)(?:\/games\/(\d+))?/.exec(path) ?? [];
  if (offer.invited_to && !code) {
    const { visitorHomePage } = await load(import("./lobby/visitor_home.js"));
    return visitorHomePage;
  }
  if (!path) return homePage;
  if (number || path === "replay") {
    const { replayPage } = await load(import("./replay/replay.js"), givenUp);
    return () => replayPage(code, number);
  }
  if (code) {
    const kind = path.endsWith("?screen") ? "screen" : "person";
    return () => tablePage(code, kind);
  }
  if (/^join\/?$/.test(path)) {
    const { joinPage } = await load(import("./home/join.js"), givenUp);
    return joinPage;
  }
  if (path === "lab") {
    const { workshopPage } = await load(import("./workshop/page.js"), givenUp);
    return workshopPage;
  }
  if (path === "playtest") {
    const { playtestPage } = await load(import("./playtest/page.js"), givenUp);
    return playtestPage;
  }
  const { notFoundPage } = await load(import("./home/not_found.js"), givenUp);
  return notFoundPage;
}

/** A link to another screen is followed without loading the page again. @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link?.href.startsWith(base) || event.defaultPrevented) return;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link.target;
  if (opensElsewhere || link.hash || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.href);
}
