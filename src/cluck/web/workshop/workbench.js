// One draft on show: its title, its game's controls, its figures, and what can be done with it. draft_editing.js
// makes the edits.
/** @import { Description } from "../lib/description.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Trip } from "./actions.js" */
/** @import { Attachment } from "./attachments.js" */
/** @import { Editor } from "./controls/editor.js" */
/** @import { Direction } from "./draft_editing.js" */
/** @import { Draft, Variant } from "./drafts.js" */
/** @import { SweptNumber } from "./sweep.js" */
import { complain, toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { coverOf, games } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { withoutPictures } from "../lib/own_pictures.js";
import { t } from "../lib/text.js";
import { bringToTable, play, print, save, share, showRules } from "./actions.js";
import { DraftEditing } from "./draft_editing.js";
import { LONGEST_TITLE } from "./drafts.js";
import { Figures } from "./figures.js";
import { showResults } from "./playtests/opening.js";
import { watchRealGames } from "./real_games.js";

/** What a game's `editor` module exports.
 * @typedef {object} EditorModule
 * @property {Editor} editor
 * @property {{key: string, label: string}} [mainNumber] The one that the report offers to try, with the key of its name.
 * @property {import("./versions/comparison.js").Preview} [preview] For comparing versions.
 * @property {(() => Promise<PanelModule>)[]} [panels] They stand under the controls.
 * @property {(variant: Variant, table?: {code: string, settings: object}) => object} [tableSettings] Those that go with
 *   a variant, to a new table or to one that has this game chosen. */
/** @typedef {{panel: (props: PanelProps) => Child, stop?: () => void, shortcut?: (uncover: () => unknown) => Child}} PanelModule
 * A `shortcut` is a button that leads from the report to the panel. */
/** @typedef {object} PanelProps
 * @property {Variant} variant
 * @property {(next: Variant) => void} change Replaces the draft, as one step of undo.
 * @property {(attachment: Attachment) => any} attached What was attached to this draft, on this visit or an earlier one.
 * @property {(attachment: Attachment, value: unknown) => void} attach
 * @property {Description} description Of the last draft that could be played.
 * @property {number} players
 * @property {(count: number) => void} setPlayers */
/** @typedef {object} Page
 * @property {() => void} redraw
 * @property {(fragment: string) => void} showLink It is given the draft's link, and "" as soon as that is out of date.
 * @property {() => void} onSheetOpened
 * @property {() => void} onNewId The draft has been stored under a new id.
 * @property {Trip} [trip] Set when the player came from a table, to which the draft can be brought. */
/** @typedef {(variant: Variant, draft: Draft) => unknown} Action */

/** With room for the report beside the controls. */
const wide = matchMedia("(min-width: 60rem)");

let workbenchesOpened = 0;

export class Workbench {
  #key = ++workbenchesOpened;
  #page;
  #editing;
  #listening = new AbortController();
  /** @type {Editor | undefined} */
  #editor;
  /** @type {EditorModule["mainNumber"]} */
  #mainNumber;
  /** @type {PanelModule[]} */
  #panels = [];
  /** @type {Set<Action>} */
  #actionsUnderWay = new Set();
  /** @type {{close: () => void, refresh: () => void} | undefined} */
  #reportDialog;
  /** @type {{refresh: () => void} | undefined} */
  #sweepDialog;
  #bars = new ResizeObserver(tellHeightsOfBars);

  /** @param {Draft} draft @param {Page} page */
  constructor(draft, page) {
    this.draft = draft;
    this.#page = page;
    draft.onNewId = page.onNewId;
    this.figures = new Figures(draft.variant.game, this.#redraw);
    const { signal } = this.#listening;
    this.#editing = new DraftEditing(draft, { redraw: this.#redraw, showLink: page.showLink, signal });
    watchRealGames(draft, () => this.figures.askAgain(), signal);
    wide.onchange = () => {
      this.#reportDialog?.close();
      this.#redraw();
    };
    this.#loadControls();
  }

  stop() {
    this.#listening.abort();
    this.#bars.disconnect();
    this.figures.stop();
    this.#editor?.stop();
    for (const panel of this.#panels) panel.stop?.();
  }

  get #stopped() {
    return this.#listening.signal.aborted;
  }

  /** A variant that cannot be played has none, and the printed game's would mislead. */
  showRules = () => this.#act(showRules);

  get sheetCount() {
    return this.#editor?.sheetCount ?? 0;
  }

  closeSheet() {
    this.#editor?.closeSheet();
  }

  showReport() {
    if (wide.matches) {
      document.getElementById("workshop-report")?.focus();
      return;
    }
    this.#reportDialog ??= openDialog(
      () => t("workshop.figures"),
      () => this.#report(),
      () => {
        this.#reportDialog = undefined;
      },
    );
  }

  /** With the ways to change what it tells of. */
  #report() {
    const main = this.#mainNumber;
    const sweepButton =
      main &&
      button({
        icon: "chart",
        label: t("sweep.title"),
        onclick: () => this.#editor?.sweepKey(main.key, t(main.label)),
      });
    const closeSheets = () => {
      while (this.sheetCount) this.closeSheet();
    };
    const shortcuts = this.#panels.map(({ shortcut }) => shortcut?.(closeSheets));
    return [
      this.figures.report(this.#editing.playable),
      this.#editing.playable && h("div", { class: "pair" }, sweepButton, shortcuts),
    ];
  }

  /** @param {SweptNumber} number */
  #sweep = async (number) => {
    const { SweepDialog } = await load(import("./sweep.js"));
    const isOpenAlready = document.querySelector("dialog .sweep");
    if (!this.#stopped && !isOpenAlready) this.#sweepDialog = new SweepDialog(number, this.figures);
  };

  #redraw = () => {
    if (this.#stopped) return;
    this.#page.redraw();
    this.#reportDialog?.refresh();
    this.#sweepDialog?.refresh();
  };

  async #loadControls() {
    const importEditor = games[this.draft.variant.game].editor;
    if (!importEditor) return;
    const { editor, mainNumber, panels = [] } = await load(importEditor());
    this.#editor = editor;
    this.#mainNumber = mainNumber;
    this.#redraw();
    this.#panels = await Promise.all(panels.map((importPanel) => load(importPanel())));
    this.#redraw();
  }

  /** @param {Attachment} attachment */
  #attached = (attachment) => this.draft.attached(attachment);

  /** @param {Attachment} attachment @param {unknown} value */
  #attach = (attachment, value) => this.draft.attach(attachment, value);

  /** @type {Action} */
  #play = (variant) => {
    const { trip } = this.#page;
    return trip ? bringToTable(variant, trip) : play(variant, { players: this.figures.players });
  };

  /** A tap may come before the last edit has been shortened and checked. @param {Action} action */
  async #act(action) {
    if (this.#actionsUnderWay.has(action)) return;
    this.#actionsUnderWay.add(action);
    this.#redraw();
    try {
      await this.#editor?.settle();
      const { variant } = this.draft;
      await describe(variant.game, { variant });
      if (!this.#stopped) await action(variant, this.draft);
    } catch (/** @type {any} */ error) {
      if (error.code === "bad_variant") toast(t("workshop.unplayable"));
      else complain(error);
    }
    this.#actionsUnderWay.delete(action);
    this.#redraw();
  }

  #openVersions = async () => {
    const importEditor = games[this.draft.variant.game].editor;
    const editorModule = importEditor && (await load(importEditor()));
    const { openVersions } = await load(import("./versions/versions.js"));
    await this.#editor?.settle();
    if (!this.#stopped) openVersions(this.draft, this.#editing.edit, editorModule?.preview);
  };

  #versionsAndPlaytests() {
    return h(
      "div",
      { class: "pair" },
      button({ icon: "clock", label: t("versions.title"), onclick: this.#openVersions }),
      button({ icon: "people", label: t("playtest.results"), onclick: () => showResults() }),
    );
  }

  #titleField() {
    const { variant } = this.draft;
    return h(
      "label",
      { class: "field workshop-title" },
      art(coverOf(variant.game)),
      h("small", { "aria-hidden": true }, t(`game.${variant.game}`)),
      h("input", {
        value: variant.title ?? "",
        maxlength: LONGEST_TITLE,
        dir: "auto",
        autocomplete: "off",
        enterkeyhint: "done",
        "aria-label": t("workshop.title"),
        placeholder: t("workshop.title.hint"),
        oninput: (/** @type {any} */ event) => this.#editing.retitle(event.target.value),
        onkeydown: (/** @type {any} */ event) => {
          if (event.key === "Enter") event.target.blur();
        },
      }),
    );
  }

  /** @param {Direction} direction */
  #stepButton(direction) {
    return button({
      icon: "again",
      label: t(`workshop.${direction}`),
      bare: true,
      class: `workshop-${direction}`,
      disabled: !this.#editing.canStep(direction),
      onclick: () => this.#editing.step(direction),
    });
  }

  /** @param {string} icon @param {string} label @param {Action} action @param {"go"} [kind] */
  #actionButton(icon, label, action, kind) {
    return button({
      icon: this.#actionsUnderWay.has(action) ? "wait" : icon,
      label,
      kind,
      class: !this.#editing.playable && "dimmed",
      onclick: () => this.#act(action),
    });
  }

  /** It stays in sight, where there is room. @param {"top" | "bottom"} edge @param {string} name @param {Child[]} children */
  #bar(edge, name, ...children) {
    const ref = (/** @type {Element} */ bar) => this.#bars.observe(bar);
    return h("div", { class: name, "data-edge": edge, ref }, children);
  }

  #controls() {
    const { variant } = this.draft;
    const { players, setPlayers } = this.figures;
    const { change, shorten, description } = this.#editing;
    const forPanels = {
      variant,
      change,
      players,
      setPlayers,
      attached: this.#attached,
      attach: this.#attach,
    };
    return h(
      "div",
      { class: "workshop-controls stack" },
      this.#editor?.show({
        variant,
        change,
        shorten,
        isIdea: this.draft.isIdea,
        onSheetOpened: this.#page.onSheetOpened,
        sweep: this.#sweep,
      }),
      description && this.#panels.map(({ panel }) => panel({ ...forPanels, description })),
      this.#editor && this.#versionsAndPlaytests(),
    );
  }

  /** @param {Child} notes */
  sketch(notes) {
    this.figures.follow(withoutPictures(this.draft.variant));
    this.#editing.checkSoon();
    const strip = this.figures.strip(this.#editing.playable, () => this.showReport());
    const bench = h(
      "div",
      { class: "workshop-bench" },
      notes,
      h("div", { class: "workshop-head" }, this.#titleField(), !wide.matches && this.figures.playersChoice()),
      this.#bar("top", "workshop-first", strip),
      this.#controls(),
      this.#bar(
        "bottom",
        "workshop-tools",
        this.#stepButton("undo"),
        this.#stepButton("redo"),
        this.#actionButton("download", t("workshop.save"), save),
        this.#actionButton("link", t("workshop.share"), share),
        this.#actionButton("print", t("workshop.print"), print),
        this.#actionButton("play", t("workshop.play"), this.#play, "go"),
      ),
    );
    return h("main", { key: this.#key, class: "workshop" }, bench, wide.matches && this.#reportBeside());
  }

  #reportBeside() {
    return h(
      "section",
      { class: "workshop-side stack", "aria-labelledby": "workshop-report" },
      h("h2", { id: "workshop-report", tabindex: -1 }, t("workshop.figures")),
      this.#report(),
    );
  }
}

/** The controls' styles need to know how much of the window's top and bottom is covered.
 * @param {ResizeObserverEntry[]} bars */
function tellHeightsOfBars(bars) {
  for (const { target: bar } of bars) {
    const height = getComputedStyle(bar).position === "sticky" ? bar.clientHeight : 0;
    const edge = bar.getAttribute("data-edge");
    bar.parentElement?.style.setProperty(`--editor-${edge}`, `${height}px`);
  }
}
