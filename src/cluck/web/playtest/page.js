// What a tester opens: a variant's title, its designers' note, Play, and the rules. It comes as a link or, if it is
// too large for one, as a file. After the game, ending/send.js sends the answers back.
/** @import { Description } from "../lib/description.js" */
/** @import { Playtest } from "../lib/navigation.js" */
/** @import { Variant } from "../workshop/drafts.js" */
import { ruleSections, styles as rulesStyles } from "../dialogs/rules.js";
import { art } from "../lib/art.js";
import { requestJson } from "../lib/backend.js";
import { button, pickFile } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { h } from "../lib/dom.js";
import { focusHeading, homeButton, message, showPage, waiting } from "../lib/frame.js";
import { coverOf, titleOf } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { language, loadTextsOf, refusal, t } from "../lib/text.js";
import { play } from "../workshop/actions.js";
import { openPlaytestFile } from "./file.js";

export const styles = [...rulesStyles, ...styleSheets(import.meta.url, "./page.css")];
export const prepare = () => Promise.all([loadTextsOf("playtest"), loadTextsOf("workshop")]);

/** @typedef {{playtest: Playtest, variant: Variant, description: Description}} Opened */

/** Enough of a link for Python to tell that it is too long. */
const MOST_SENT = 10_000;

/** What the address or the history holds, if anything. @returns {Promise<Opened | undefined>} */
async function readHandout() {
  const file = history.state?.file;
  const fragment = location.hash.slice(0, MOST_SENT);
  if (file === undefined && !fragment) return undefined;
  const { playtest, variant } = fragment
    ? await requestJson("api/playtest/read_link", { fragment })
    : await requestJson("api/playtest/read_file", new Blob([file]));
  return { playtest, variant, description: await describe(variant.game, { variant }) };
}

export function playtestPage() {
  const address = location.pathname + location.search;
  /** @type {Opened | undefined} */
  let opened;
  /** @type {{code: string, fault?: string} | undefined} */
  let problem;
  let isOpening = false;
  let openedIn = "";
  /** It counts arrivals, so that a slow one cannot replace a later one. */
  let arrivals = 0;

  async function arrive() {
    if (location.pathname + location.search !== address) return;
    arrivals += 1;
    const arrival = arrivals;
    isOpening = true;
    openedIn = language();
    refresh();
    const answer = await readHandout().catch((error) => error);
    if (arrival !== arrivals) return;
    const hasFailed = answer instanceof Error;
    problem = hasFailed ? /** @type {any} */ (answer) : undefined;
    opened = hasFailed ? undefined : answer;
    isOpening = false;
    refresh();
    focusHeading();
  }

  function explanation() {
    if (!problem) return t("playtest.open.about");
    if (!problem.fault) return refusal(problem.code);
    const isWrongFile = !location.hash && problem.fault !== "newer";
    return isWrongFile ? t("playtest.open.wrong_file") : t(`workshop.link.${problem.fault}`);
  }

  function fileChooser() {
    const canRetry = problem && !problem.fault;
    return message(
      "props/mama",
      t(problem ? "playtest.open.failed" : "playtest.title"),
      h("p", {}, explanation()),
      canRetry && button({ icon: "again", label: t("table.retry"), kind: "primary", onclick: arrive }),
      button({ icon: "upload", label: t("workshop.open_file"), onclick: () => pickFile(openPlaytestFile) }),
      homeButton(),
    );
  }

  function refresh() {
    if (openedIn !== language()) {
      arrive();
      return;
    }
    const title = t("playtest.title");
    if (isOpening) showPage({ title }, waiting(t("workshop.opening")));
    else if (!opened) showPage({ title }, fileChooser());
    else showPage({ title, game: opened.variant.game, settings: { variant: opened.variant } }, cover(opened));
  }

  addEventListener("popstate", arrive);
  arrive();
  return {
    refresh,
    unmount() {
      arrivals += 1;
      removeEventListener("popstate", arrive);
    },
  };
}

/** @param {Opened} opened */
function cover({ playtest, variant, description }) {
  const onclick = () => play(variant, { playtest });
  const front = h(
    "section",
    { class: "playtest-front panel stack" },
    art(coverOf(variant.game)),
    h("h1", { dir: "auto", translate: "no" }, titleOf(variant.game, variant.title)),
    h("p", {}, h("small", {}, t("playtest.title"), " · ", h("bdi", {}, playtest.version))),
    playtest.note && h("blockquote", { dir: "auto" }, playtest.note),
    button({ icon: "play", label: t("workshop.play"), kind: "go", big: true, onclick }),
    h("p", {}, h("small", {}, t("playtest.open.then"))),
  );
  return h(
    "main",
    { key: "playtest", class: "playtest stack" },
    front,
    h("h2", { class: "sr-only" }, t("table.rules")),
    ruleSections(description),
  );
}
