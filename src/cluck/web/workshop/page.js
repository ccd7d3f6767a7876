// The workshop. The tab's history says what is on show, so that Back and a reload work, and the address holds the
// draft's link.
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
import { Draft, keptDrafts } from "./drafts.js";
import { adoptReleasedDraft, readLink, readTable } from "./exchange.js";
import { Starts } from "./starts.js";
import { Workbench } from "./workbench.js";

export const styles = [
  ...styleSheets(import.meta.url, "./workshop.css"),
  new URL("api/report.css", document.baseURI).href,
];
export const prepare = () => Promise.all([loadTextsOf("workshop"), loadAllAssets()]);

/** `draft` is the id of one that is kept, and `variant` what it holds, in case it is not. `table` came from a lobby, or from
 * a game just `played`. With none of them and no link, the last draft is shown, unless `choosing`.
 * Opening a card or a room adds a second entry, `inside`, so that Back closes it. The two have the same `pair`.
 * @typedef {{draft?: string, variant?: Variant, table?: {game: string, settings: object}, played?: boolean,
 *   choosing?: boolean, pair?: number, inside?: boolean}} Place */

export function workshopPage() {
  const from = history.state?.from && { table: history.state.table, ...history.state.from };
  const stay = stayAtTable();
  const trip = stay && { ...stay, table: from.table };
  const address = location.pathname + location.search;
  const listening = new AbortController();
  /** @type {Workbench | Starts | undefined} */
  let view;
  /** Why what was asked for is not on show. @type {{code: string, fault?: string} | undefined} */
  let problem;
  let unsaved = false;
  let visit = 0;
  let pair = 0;
  let link = "";
  /** Chromium forgets the history's state if the address changes during a reload, as a late link would make it. */
  let unloading = false;

  /** @param {"pushState" | "replaceState"} how @param {boolean} [inside] */
  function record(how, inside) {
    const draft = view instanceof Workbench && view.draft;
    const place = draft ? { draft: draft.id, variant: draft.variant, pair, inside } : { choosing: true };
    try {
      history[how]({ from, ...place }, "", new URL(backend.address(`lab${link}`), document.baseURI));
    } catch {
      // Safari refuses more than a hundred of these in a row, as when a key is held down.
    }
  }

  /** @param {string} fragment */
  function moved(fragment) {
    if (fragment && unloading) return;
    [link, unloading] = [fragment, false];
    record("replaceState", history.state?.inside);
  }

  const entered = () => history.state?.inside || record("pushState", true);

  function travel() {
    if (!(view instanceof Workbench) || history.state?.pair !== pair) return arrive();
    unloading = false;
    moved(link);
    closeDialogs();
    if (!history.state.inside && !view.closeSheets()) history.back();
  }

  /** @param {Draft} [draft] Without one, the starting points. @param {"pushState" | "replaceState"} [how] */
  function show(draft, how = "pushState") {
    view?.stop();
    closeDialogs();
    if (how === "pushState") problem = undefined;
    /** @type {Place} */
    const before = (how === "replaceState" && history.state) || {};
    [pair, link, unloading] = [before.pair ?? Math.random(), "", false];
    view = draft
      ? new Workbench(draft, { redraw: refresh, moved, entered, trip })
      : new Starts(show, refresh);
    // A link that could not be read stays in the address, to be tried again.
    if (!problem) record(how, before.inside);
    refresh();
    focusHeading();
    if (before.played && view instanceof Workbench) view.showReport();
  }

  async function find() {
    /** @type {Place} */
    const { draft, variant, table, choosing } = history.state ?? {};
    const { hash } = location;
    if (variant) return Draft.kept(draft ?? "") ?? new Draft(variant);
    await adoptReleasedDraft();
    if (table) return readTable(table).then((rules) => Draft.like(rules) ?? new Draft(rules));
    if (hash) return Draft.received(await readLink(hash));
    return choosing ? undefined : Draft.kept(keptDrafts()[0]?.id ?? "");
  }

  async function arrive() {
    if (location.pathname + location.search !== address) return;
    const mine = ++visit;
    view?.stop();
    [view, problem] = [undefined, undefined];
    refresh();
    const found = await find().then(
      (draft) => ({ draft, error: undefined }),
      (error) => ({ draft: undefined, error }),
    );
    if (mine !== visit) return;
    problem = found.error;
    show(found.draft, "replaceState");
  }

  /** @param {string} text @param {import("../lib/dom.js").Child} [remedy] */
  const warning = (text, remedy) =>
    h(
      "div",
      { class: "workshop-warning row", role: "alert" },
      icon("warning"),
      h("p", { class: "grow" }, text),
      remedy,
    );

  const notes = () => [
    problem &&
      (problem.fault
        ? warning(t(`workshop.link.${problem.fault}`))
        : warning(
            refusal(problem.code),
            button({ icon: "again", label: t("table.retry"), onclick: arrive }),
          )),
    unsaved && warning(t("workshop.unsaved")),
    trip &&
      h(
        "div",
        { class: "workshop-note row" },
        h("p", { class: "grow" }, t("workshop.trip", { code: trip.code })),
        button({ icon: "people", label: t("workshop.trip.back"), href: trip.address }),
      ),
  ];

  function refresh() {
    const bench = view instanceof Workbench ? view : undefined;
    const { game, title } = bench?.draft.variant ?? {};
    const tools =
      bench &&
      button({ icon: "log", label: t("workshop.to_starts"), class: "workshop-back", onclick: () => show() });
    showPage(
      { title: t("table.home.lab"), heading: true, game, settings: bench?.settings, tools },
      view?.sketch(notes()) ?? h("main", { key: "opening", class: "workshop-starts" }, t("workshop.opening")),
    );
    showTitle(title, t("table.home.lab"));
  }

  const { signal } = listening;
  addEventListener("popstate", travel, { signal });
  addEventListener("unsaved", () => (unsaved = true), { signal });
  addEventListener("beforeunload", () => (unloading = true), { signal });
  arrive();
  return {
    refresh,
    unmount() {
      visit++;
      listening.abort();
      view?.stop();
      trip?.close();
    },
  };
}
