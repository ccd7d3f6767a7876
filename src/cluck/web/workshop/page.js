// The workshop, where a game's rules are changed and measured. It shows either the starting points (`starting_points.js`) or one
// draft on the workbench (`workbench.js`).
//
// The workbench has the game's own editor, made of `controls/`; the bots' figures (`figures.js`), with those of real
// games (`real_games.js`); and Save, Share, Print and Play (`actions.js`). `drafts.js` keeps drafts on the device, and
// `import_export.js` has Python read and write links and files. `versions/` has a draft's named versions, and
// `playtests/` the testers' link and what they send back.
//
// This file is the page. The tab's history says what is on show, so that Back and a reload work, and the address holds
// the draft's link.
/** @import { Child } from "../lib/dom.js" */
/** @import { Trip } from "./actions.js" */
/** @import { Variant } from "./drafts.js" */
import { icon } from "../lib/art.js";
import { backend } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { closeDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { focusHeading, showPage, showTitle } from "../lib/frame.js";
import { loadAllAssets } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { loadTextsOf, refusal, t } from "../lib/text.js";
import { stayAtTable } from "../table/side_trip.js";
import { keptDrafts } from "./draft_storage.js";
import { Draft } from "./drafts.js";
import { readLink, readTable } from "./import_export.js";
import { Layers } from "./layers.js";
import { adoptOldBoard } from "./migrations.js";
import { askAboutNamesake } from "./namesake.js";
import { Starts } from "./starting_points.js";
import { Workbench } from "./workbench.js";

export const styles = [
  ...styleSheets(import.meta.url, "./page.css", "./workbench.css"),
  new URL("api/report.css", document.baseURI).href,
];
export const prepare = () => Promise.all([loadTextsOf("workshop"), loadTextsOf("playtest"), loadAllAssets()]);

/** An entry of the tab's history. With no draft, table or link, the last draft is shown, unless `choosing`.
 * @typedef {object} HistoryEntry
 * @property {string} [draft] The id of one that is kept.
 * @property {Variant} [variant] What it holds, in case it is not kept.
 * @property {boolean} [isIdea]
 * @property {{game: string, settings: object}} [table] The rules of a lobby, or of a game that was just `played`.
 * @property {boolean} [played]
 * @property {boolean} [choosing]
 * @property {number} [depth] Each dialog or sheet adds an entry: see `layers.js`.
 * @property {number} [visit] All the entries of one view have the same. */

export function workshopPage() {
  const from = history.state?.from && { table: history.state.table, ...history.state.from };
  const stay = stayAtTable();
  /** @type {Trip | undefined} */
  const trip = stay && { ...stay, table: from.table };
  const address = location.pathname + location.search;
  const listening = new AbortController();
  /** @type {Workbench | Starts | undefined} */
  let view;
  /** Why what was asked for is not on show. @type {{code: string, fault?: string} | undefined} */
  let problem;
  let storageFailed = false;
  /** It counts arrivals, so that a slow one cannot replace a later one. */
  let arrivals = 0;
  let visit = 0;
  let link = "";
  /** Chromium forgets the history's state if the address changes during a reload, as a late link would make it. */
  let unloading = false;

  const layers = new Layers(
    { count: () => workbench()?.sheetCount ?? 0, closeTop: () => workbench()?.closeSheet() },
    () => writeHistory("pushState"),
  );

  function workbench() {
    return view instanceof Workbench ? view : undefined;
  }

  /** @param {"pushState" | "replaceState"} how */
  function writeHistory(how) {
    const draft = workbench()?.draft;
    /** @type {HistoryEntry} */
    const entry = draft
      ? { draft: draft.id, variant: draft.variant, isIdea: draft.isIdea }
      : { choosing: true };
    const url = new URL(backend.address(`lab${link}`), document.baseURI);
    try {
      history[how]({ from, visit, depth: layers.depth, ...entry }, "", url);
    } catch {
      // Safari refuses more than a hundred of these in a row, as when a key is held down.
    }
  }

  /** @param {string} fragment */
  function showLink(fragment) {
    if (fragment && unloading) return;
    link = fragment;
    unloading = false;
    writeHistory("replaceState");
  }

  function onLayerOpened() {
    if (view && !problem) layers.follow();
  }

  function onBackOrForward() {
    if (!view || history.state?.visit !== visit) {
      arrive();
      return;
    }
    unloading = false;
    const isLeftOver = layers.moveTo(history.state.depth);
    showLink(link);
    if (isLeftOver) history.back();
  }

  /** @param {Draft} [draft] Without one, the starting points. @param {"pushState" | "replaceState"} [how] */
  function show(draft, how = "pushState") {
    view?.stop();
    view = undefined;
    closeDialogs();
    /** @type {HistoryEntry} */
    let replaced = {};
    if (how === "pushState") problem = undefined;
    else replaced = history.state ?? {};
    visit = replaced.visit ?? Math.random();
    layers.depth = replaced.depth ?? 0;
    link = "";
    unloading = false;
    view = draft
      ? new Workbench(draft, {
          redraw: refresh,
          showLink,
          onSheetOpened: onLayerOpened,
          onNewId: () => showLink(link),
          trip,
        })
      : new Starts(show, refresh);
    // A link that could not be read stays in the address, to be tried again.
    if (!problem) writeHistory(how);
    refresh();
    focusHeading();
    if (replaced.played && view instanceof Workbench) view.showReport();
    if (draft) askAboutNamesake(draft, (merged) => show(merged, "replaceState"));
  }

  async function arrive() {
    if (location.pathname + location.search !== address) return;
    arrivals += 1;
    const arrival = arrivals;
    view?.stop();
    view = undefined;
    problem = undefined;
    refresh();
    let draft;
    let failure;
    try {
      draft = await wantedDraft();
    } catch (/** @type {any} */ error) {
      failure = error;
    }
    if (arrival !== arrivals) return;
    problem = failure;
    show(draft, "replaceState");
  }

  function problemNote() {
    if (!problem) return null;
    if (problem.fault) return warning(t(`workshop.link.${problem.fault}`));
    return warning(
      refusal(problem.code),
      button({ icon: "again", label: t("table.retry"), onclick: arrive }),
    );
  }

  function refresh() {
    const bench = workbench();
    const variant = bench?.draft.variant;
    const tools =
      bench &&
      button({ icon: "log", label: t("workshop.to_starts"), class: "workshop-back", onclick: () => show() });
    const notes = [problemNote(), storageFailed && warning(t("workshop.unsaved")), trip && tripNote(trip)];
    const main =
      view?.sketch(notes) ?? h("main", { key: "opening", class: "workshop-starts" }, t("workshop.opening"));
    showPage({ title: t("table.home.lab"), heading: true, rules: bench?.showRules, tools }, main);
    showTitle(variant?.title, t("table.home.lab"));
  }

  function onUnsaved() {
    storageFailed = true;
  }

  function onUnload() {
    unloading = true;
  }

  function unmount() {
    arrivals += 1;
    listening.abort();
    view?.stop();
    trip?.close();
  }

  const { signal } = listening;
  addEventListener("popstate", onBackOrForward, { signal });
  addEventListener("dialogchange", onLayerOpened, { signal });
  addEventListener("unsaved", onUnsaved, { signal });
  addEventListener("beforeunload", onUnload, { signal });
  arrive();
  return { refresh, unmount };
}

/** The draft that the history or the address asks for, if any. */
async function wantedDraft() {
  /** @type {HistoryEntry} */
  const { draft: id, variant, isIdea = false, table, choosing } = history.state ?? {};
  const { hash } = location;
  if (variant) {
    const draft = Draft.kept(id) ?? new Draft(variant);
    draft.isIdea = isIdea;
    return draft;
  }
  await adoptOldBoard(Draft.received);
  if (table) {
    const rules = await readTable(table);
    // With no title, they are only a lobby's switches.
    return rules.title ? Draft.received(rules) : Draft.of(rules);
  }
  if (hash) return Draft.received(await readLink(hash));
  if (choosing) return undefined;
  const [latest] = keptDrafts();
  return Draft.kept(latest?.id);
}

/** @param {string} text @param {Child} [remedy] */
const warning = (text, remedy) =>
  h(
    "div",
    { class: "workshop-warning row", role: "alert" },
    icon("warning"),
    h("p", { class: "grow" }, text),
    remedy,
  );

/** @param {Trip} trip */
const tripNote = ({ code, address }) =>
  h(
    "div",
    { class: "workshop-note row" },
    h("p", { class: "grow" }, t("workshop.trip", { code })),
    button({ icon: "people", label: t("workshop.trip.back"), href: address }),
  );
