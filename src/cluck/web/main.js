// The page starts here: it loads its texts, its drawings and the list of games, and then router.js shows the
// screen that the address names.
//
//   home/ lobby/ table/ ending/ replay/ workshop/   a folder for each screen, with its styles
//   playtest/    the screen that a playtest's link opens
//   dialogs/     the dialogs that several screens open: rules, printing, sharing, preferences
//   lib/         what every screen and game is built with: drawing, controls, texts, storage, requests
//   transport/   how a table is reached: on a server, in this browser, or in another
//   offline/     what only the static site needs
//
// No file here names a game. Each game brings its own screens: see lib/game_interface.js.
import { loadArt } from "./lib/art.js";
import { backend, passwordPrompt, requestJson } from "./lib/backend.js";
import { refreshDialogs } from "./lib/dialog.js";
import { loadGames } from "./lib/games.js";
import { fetchAhead, load } from "./lib/loading.js";
import { recall } from "./lib/storage.js";
import { loadTexts } from "./lib/text.js";
import { refreshScreen, startRouter } from "./router.js";

const RELOAD_AFTER_MS = 3000;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const automatic = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme", "") || automatic;
}

function applyPreferences() {
  applyTheme();
  refreshScreen();
  refreshDialogs();
}

async function askPassword() {
  const dialog = await load(import("./dialogs/password.js"));
  return dialog.askPassword();
}

async function loadOffer() {
  const { home, ...offer } = await requestJson("api/games");
  if (home) {
    const { moveTo } = await import("./lib/one_address.js");
    await moveTo(home);
  } else if (location.search.startsWith("?luggage=")) {
    const { moveIn } = await import("./lib/one_address.js");
    await moveIn();
  }
  await loadGames(offer);
}

async function start() {
  try {
    await Promise.all([loadTexts(), loadArt(), loadOffer()]);
  } catch {
    // Without texts there is no way to say what is wrong, but the browser's own error page can.
    setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    return;
  }
  startRouter();
  dispatchEvent(new Event("started"));
  if (backend.fetchesAhead) fetchAhead();
}

passwordPrompt.ask = askPassword;
applyTheme();
prefersDark.onchange = applyTheme;
addEventListener("preferences", applyPreferences);

// browser_check.js has run by now.
if (!document.documentElement.hasAttribute("data-too-old")) start();
