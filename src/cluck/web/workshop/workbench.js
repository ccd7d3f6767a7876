// One draft on show: its title, its game's controls, its figures, and what can be done with it.
/** @import { Description } from "../lib/description.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Trip } from "./actions.js" */
/** @import { Draft, Variant } from "./drafts.js" */
import { announce, complain, toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { dialogIsOpen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { games } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { language, t } from "../lib/text.js";
import { bringBack, play, print, save, share } from "./actions.js";
import { writeLink } from "./exchange.js";
import { Figures } from "./figures.js";

/** `change` replaces the draft, as one step of undo. @typedef {{variant: Variant, change: (next: any) => void}} Editing */
/** `description` is of the last draft that could be played.
 * @typedef {Editing & {description: Description, players: number, setPlayers: (count: number) => void}} PanelProps */
/** @typedef {{panel: (props: PanelProps) => Child, stop?: () => void}} PanelModule */
/** An editor tells when it has `entered` the sheet of a card or a room. `closeSheets` says whether one was open.
 * `tableSettings` are those that go with a variant, to a new table or to one that has this game chosen.
 * @typedef {{editor: (editing: Editing & {entered: () => void}) => Child, closeSheets: () => boolean, stop?: () => void,
 *   panels?: (() => Promise<PanelModule>)[],
 *   tableSettings?: (variant: Variant, table?: {code: string, settings: object}) => object}} EditorModule */

const LONGEST_TITLE = 60;
const SETTLE_MS = 120;
/** With room for the report beside the controls. */
const wide = matchMedia("(min-width: 60rem)");

let opened = 0;

export class Workbench {
  /** @type {EditorModule | undefined} */
  #editor;
  /** @type {PanelModule[]} */
  #panels = [];
  /** @type {Description | undefined} */
  #description;
  /** What was last sent to be checked. */
  #checked = "";
  #playable = true;
  #timer = 0;
  /** The actions under way. @type {Set<unknown>} */
  #busy = new Set();
  #key = ++opened;
  /** @type {{close: () => void, refresh: () => void} | undefined} */
  #reportDialog;
  #listening = new AbortController();
  /** The controls are told how much of the window's top and bottom is covered. */
  #bars = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const height = getComputedStyle(target).position === "sticky" ? target.clientHeight : 0;
      target.parentElement?.style.setProperty(`--editor-${target.getAttribute("data-edge")}`, `${height}px`);
    }
  });
  /** @param {Element} bar */
  #measure = (bar) => this.#bars.observe(bar);

  /** @param {Draft} draft
   * @param {{redraw: () => void, moved: (fragment: string) => void, entered: () => void, trip?: Trip}} page
   *   `moved` is told the draft's link, and "" as soon as that is out of date. */
  constructor(draft, { redraw, moved, entered, trip }) {
    const { signal } = this.#listening;
    this.draft = draft;
    this.entered = entered;
    this.play = (/** @type {Variant} */ variant) =>
      trip ? bringBack(variant, trip) : play(variant, this.figures.players);
    this.moved = (/** @type {string} */ fragment) => signal.aborted || moved(fragment);
    this.redraw = () => {
      if (signal.aborted) return;
      redraw();
      this.#reportDialog?.refresh();
    };
    this.figures = new Figures(draft.variant.game, this.redraw);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    wide.onchange = () => [this.#reportDialog?.close(), this.redraw()];
    this.#loadControls();
  }

  stop() {
    this.#listening.abort();
    clearTimeout(this.#timer);
    this.#bars.disconnect();
    this.figures.stop();
    for (const part of [this.#editor, ...this.#panels]) part?.stop?.();
  }

  closeSheets() {
    return Boolean(this.#editor?.closeSheets());
  }

  async #loadControls() {
    const { editor } = games[this.draft.variant.game];
    if (!editor) return;
    this.#editor = await load(editor());
    this.redraw();
    this.#panels = await Promise.all((this.#editor.panels ?? []).map((panel) => load(panel())));
    this.redraw();
  }

  /** @param {() => void} step */
  #edit(step) {
    const before = this.draft.variant;
    step();
    if (this.draft.variant === before) return;
    if (this.draft.forked) toast(t("workshop.forked"));
    this.moved("");
    this.redraw();
  }

  /** @param {Variant} next */
  #change = (next) => {
    if (!this.#listening.signal.aborted) this.#edit(() => this.draft.change(next));
  };

  /** @param {"undo" | "redo"} way */
  #travel(way) {
    if (!(way === "undo" ? this.draft.canUndo : this.draft.canRedo)) return;
    this.#edit(() => this.draft[way]());
    announce(t(`workshop.did.${way}`));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    const typing = /** @type {Element} */ (event.target).matches?.(
      "input:not([type]), [type=text], textarea",
    );
    if (typing || event.defaultPrevented || dialogIsOpen()) return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }

  /** Learn whether the draft can be played, and its link, once the edits rest. */
  #follow() {
    const { variant } = this.draft;
    this.figures.follow(variant);
    const asked = JSON.stringify([variant, language()]);
    if (asked === this.#checked) return;
    this.#checked = asked;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const present = () => asked === this.#checked;
      try {
        const description = await describe(variant.game, { variant });
        if (!present()) return;
        [this.#description, this.#playable] = [description, true];
        this.redraw();
        const fragment = await writeLink(variant);
        if (present()) this.moved(fragment ?? "");
      } catch (/** @type {any} */ error) {
        if (!present()) return;
        this.#playable = error.code !== "bad_variant";
        this.redraw();
      }
    }, SETTLE_MS);
  }

  /** A tap may come before the draft has been checked. @param {(variant: Variant) => unknown} action */
  async #do(action) {
    if (this.#busy.has(action)) return;
    this.#busy.add(action);
    this.redraw();
    const { variant } = this.draft;
    try {
      await describe(variant.game, { variant });
      if (!this.#listening.signal.aborted) await action(variant);
    } catch (/** @type {any} */ error) {
      if (error.code === "bad_variant") toast(t("workshop.unplayable"));
      else complain(error);
    }
    this.#busy.delete(action);
    this.redraw();
  }

  showReport() {
    if (wide.matches) return document.getElementById("workshop-report")?.focus();
    this.#reportDialog ??= openDialog(
      () => t("workshop.figures"),
      () => this.figures.sketch(this.#playable),
      () => {
        this.#reportDialog = undefined;
      },
    );
  }

  /** For the Rules dialog. */
  get settings() {
    return this.#playable ? { variant: this.draft.variant } : undefined;
  }

  #titleField() {
    const { variant } = this.draft;
    const oninput = (/** @type {any} */ event) => {
      const { game, title: _, ...rest } = this.draft.variant;
      const title = event.target.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202d\u202e]/gu, " ");
      this.#edit(() => this.draft.change({ game, ...(title && { title }), ...rest }, "title"));
    };
    return h(
      "label",
      { class: "field workshop-title" },
      art(`props/game_${variant.game}`),
      h("small", { "aria-hidden": true }, t(`game.${variant.game}`)),
      h("input", {
        value: variant.title ?? "",
        maxlength: LONGEST_TITLE,
        dir: "auto",
        autocomplete: "off",
        enterkeyhint: "done",
        "aria-label": t("workshop.title"),
        placeholder: t("workshop.title"),
        oninput,
        onkeydown: (/** @type {any} */ event) => event.key === "Enter" && event.target.blur(),
      }),
    );
  }

  #tools() {
    const { draft } = this;
    /** @type {(icon: string, label: string, action: (variant: Variant) => unknown, kind?: "go") => Child} */
    const tool = (icon, label, action, kind) =>
      button({
        icon: this.#busy.has(action) ? "wait" : icon,
        label,
        kind,
        class: !this.#playable && "dimmed",
        onclick: () => this.#do(action),
      });
    /** @type {(way: "undo" | "redo", can: boolean) => Child} */
    const step = (way, can) =>
      button({
        icon: "again",
        label: t(`workshop.${way}`),
        bare: true,
        class: `workshop-${way}`,
        disabled: !can,
        onclick: () => this.#travel(way),
      });
    return h(
      "div",
      { class: "workshop-tools", "data-edge": "bottom", ref: this.#measure },
      step("undo", draft.canUndo),
      step("redo", draft.canRedo),
      tool("download", t("workshop.save"), save),
      tool("link", t("workshop.share"), share),
      tool("print", t("workshop.print"), print),
      tool("play", t("workshop.play"), this.play, "go"),
    );
  }

  /** @param {Child} notes */
  sketch(notes) {
    this.#follow();
    const editing = { variant: this.draft.variant, change: this.#change };
    const [description, playable, { players, setPlayers }] = [
      this.#description,
      this.#playable,
      this.figures,
    ];
    return h(
      "main",
      { key: this.#key, class: "workshop" },
      h(
        "div",
        { class: "workshop-bench" },
        notes,
        h(
          "div",
          { class: "workshop-head" },
          this.#titleField(),
          !wide.matches && this.figures.playersChoice(),
        ),
        h(
          "div",
          { class: "workshop-first", "data-edge": "top", ref: this.#measure },
          this.figures.strip(playable, () => this.showReport()),
        ),
        h(
          "div",
          { class: "workshop-controls stack" },
          this.#editor?.editor({ ...editing, entered: this.entered }),
          description &&
            this.#panels.map(({ panel }) => panel({ ...editing, description, players, setPlayers })),
        ),
        this.#tools(),
      ),
      wide.matches &&
        h(
          "section",
          { class: "workshop-side stack", "aria-labelledby": "workshop-report" },
          h("h2", { id: "workshop-report", tabindex: -1 }, t("workshop.figures")),
          this.figures.sketch(playable),
        ),
    );
  }
}
