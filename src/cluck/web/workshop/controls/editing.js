// One variant while it is being edited: its rulebook, which the controls change, and what Python says of it.
/** @import { Thing } from "../../lib/description.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Data, Option, Vocabulary } from "./variant.js" */

import { icon } from "../../lib/art.js";
import { request } from "../../lib/backend.js";
import { button } from "../../lib/controls.js";
import { closeDialogs } from "../../lib/dialog.js";
import { draw, h } from "../../lib/dom.js";
import { language, refusal, t } from "../../lib/text.js";
import { baseOf, copy, differences, entry, fingerprint, overlay, variantOf } from "./variant.js";

/** @typedef {{key: string, text: string}} Remark */
/** As in core/draft.py. @typedef {{rulebook: Data, things: Record<string, Record<string, Thing>>, oddities: Remark[],
 *   refusal: Remark | null, vocabulary: Vocabulary, words: any}} Told */
/** @typedef {{overview: (editing: Editing) => Child, sheets: Record<string, (editing: Editing, id: string) => Child>}} Views
 *   There is a sheet for the things of each table. */

/** @param {string} game @param {Data} variant @returns {Promise<Told>} */
export const tell = async (game, variant) =>
  (await request("api/draft", { game, variant, lang: language() })).json();

export class Editing {
  #element = Object.assign(document.createElement("div"), { className: "ed stack" });
  /** The draft's rules, which leave out its title. @type {Data} */
  variant = {};
  /** @type {Data} */
  #heading = {};
  /** @type {(next: Data) => void} */
  #change = () => {};
  #entered = () => {};
  /** The draft came from elsewhere, as by Undo, so the rulebook on show is not yet its own. */
  #foreign = true;
  #answered = "";
  #asking = false;
  /** @type {{code: string, message: string} | undefined} */
  #failure;
  /** @type {Told | undefined} */
  #told;
  /** Whole. Change it only within `edit`. @type {Data} */
  book = {};
  /** @type {Data | undefined} */
  #base;
  /** The table and id of each sheet on the way to the one on show. @type {[string, string][]} */
  #trail = [];

  /** @param {string} game @param {Views} views */
  constructor(game, views) {
    this.game = game;
    this.views = views;
  }

  /** The controls, for this draft. @param {{variant: Data, change: (next: Data) => void, entered?: () => void}} props
   * @returns {Child} */
  show({ variant: { format, game, title, ...rules }, change, entered = () => {} }) {
    this.#heading = { ...(format && { format }), game: game ?? this.game, ...(title && { title }) };
    [this.#change, this.#entered] = [change, entered];
    if (fingerprint(rules) !== fingerprint(this.variant)) {
      // What a list would change is no longer there.
      if (document.querySelector("dialog .ed-picker")) closeDialogs();
      [this.variant, this.#foreign, this.#answered] = [rules, true, ""];
    }
    this.#ask();
    return this.#element;
  }

  /** The draft has been left: the next one starts afresh. */
  stop() {
    [this.#trail, this.#told, this.#foreign, this.#answered] = [[], undefined, true, ""];
    this.redraw();
  }

  /** It may trail the rulebook by a request. */
  get told() {
    return /** @type {Told} */ (this.#told);
  }

  get limits() {
    return this.told.vocabulary.limits;
  }

  /** What "as printed" means, with the bonus cards and house rules that are on. */
  get base() {
    this.#base ??= baseOf(this.book, this.told.vocabulary);
    return this.#base;
  }

  /** A card, counter or room in words. @param {string} table @param {string} id */
  thing(table, id) {
    const { name, picture } = this.book[table][id];
    const told = entry(this.told.things[table], id);
    return { name: name || (told?.name ?? ""), picture, text: told?.text ?? "" };
  }

  /** One step of undo. @param {() => unknown} alter It changes `book`. */
  edit(alter) {
    if (this.#foreign) return;
    alter();
    const rules = variantOf(this.book, this.told.vocabulary);
    if (fingerprint(rules) !== fingerprint(this.variant)) {
      this.variant = rules;
      this.#ask();
      this.#change(copy({ ...this.#heading, ...rules }));
    }
    this.redraw();
  }

  /** Switch a bonus card or a house rule, under all else that has been changed. @param {Pick<Option, "key" | "name">} option @param {boolean} on */
  choose({ key, name }, on) {
    const { vocabulary } = this.told;
    const others = name ? this.book[key].filter((/** @type {string} */ each) => each !== name) : [];
    const chosen = { [key]: name ? [...others, ...(on ? [name] : [])] : on };
    this.#base = baseOf({ ...this.book, ...chosen }, vocabulary);
    this.book = overlay(this.#base, { ...differences(this.book, vocabulary), ...chosen }, vocabulary);
  }

  /** @param {string} table @param {string} id */
  open(table, id) {
    this.#trail.push([table, id]);
    this.#entered();
    this.redraw();
    this.#reveal(".ed-sheet", "start");
  }

  close() {
    const [table, id] = this.#trail.pop() ?? [];
    this.redraw();
    this.#reveal(`[data-thing="${table}.${id}"]`, "center");
  }

  /** @returns {boolean} Whether any was open. */
  closeSheets() {
    if (!this.#trail.length) return false;
    this.#trail.length = 1;
    this.close();
    return true;
  }

  /** @param {string} selector @param {ScrollLogicalPosition} block */
  #reveal(selector, block) {
    const found = this.#element.querySelector(selector) ?? this.#element.querySelector("button");
    /** @type {HTMLElement | null} */ (found)?.focus({ preventScroll: true });
    found?.scrollIntoView({ block });
  }

  get #question() {
    return fingerprint([this.variant, language()]);
  }

  /** One request at a time, however quick the taps. */
  async #ask() {
    this.#element.setAttribute("aria-busy", String(this.#answered !== this.#question));
    if (this.#asking) return;
    this.#asking = true;
    while (this.#answered !== this.#question) {
      const question = this.#question;
      const answer = await tell(this.game, this.variant).catch((error) => error);
      if (question !== this.#question) continue;
      this.#answered = question;
      this.#failure = answer.rulebook ? undefined : answer;
      if (answer.rulebook) {
        this.#told = answer;
        if (this.#foreign) [this.book, this.#base] = [copy(answer.rulebook), undefined];
        this.#foreign = false;
      }
      this.redraw();
    }
    this.#asking = false;
  }

  redraw() {
    const around = [];
    for (let at = document.activeElement; at && this.#element.contains(at); at = at.parentElement)
      around.push(at);
    this.#trail = this.#trail.filter(([table, id]) => entry(this.book[table], id));
    const [table, id] = this.#trail[this.#trail.length - 1] ?? [];
    const usable = this.#told && !(this.#foreign && this.#failure);
    const view = usable && (table ? this.views.sheets[table](this, id) : this.views.overview(this));
    this.#element.setAttribute("aria-busy", String(this.#answered !== this.#question));
    this.#element.classList.toggle("ed-inside", Boolean(table));
    draw(this.#element, view, h("div", { class: "ed-refusal", role: "status" }, this.#trouble()));
    // A button that removes its own row leaves the focus close by.
    if (around.length && !around[0].isConnected) {
      const near = around.find((each) => each.isConnected && each.querySelector("button"));
      near?.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  #trouble() {
    const failure = this.#failure;
    const why = failure ? failure.code === "bad_variant" && failure.message : this.#told?.refusal?.text;
    if (why) return h("p", {}, icon("warning"), h("span", {}, h("b", {}, t("editor.refused")), " ", why));
    const retry = () => {
      this.#answered = "";
      this.#ask();
    };
    const again = button({ icon: "again", label: t("table.retry"), onclick: retry });
    return failure && h("p", {}, h("span", {}, refusal(failure.code)), again);
  }
}
