// The controls that every game's editor is made of. This file has the `Editor`, which holds a draft while it is edited.
// `fields.js` has steppers, switches and panels, and `menus.js` the lists to pick from. A card or a room has its row in
// `things.js`, its sheet in `sheet.js`, and the choice of its picture in `pictures.js` and `drawing.js`.
// `idea_first.js` orders the overview of a rule idea.
//
// The controls change a copy of the whole rulebook, and are drawn again at once. Each key of it that has changed goes
// into the draft as it stands, which is correct but long-winded, so an edit is kept even if Python never answers.
// Python then answers with the draft's sentences, and with the shortest variant that says the same, which takes its
// place. How a variant lies over the printed game is known to Python alone.
/** @import { Thing } from "../../lib/description.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Data } from "../plain_data.js" */
/** @import { SweptNumber } from "../sweep.js" */
import { icon } from "../../lib/art.js";
import { requestJson } from "../../lib/backend.js";
import { button } from "../../lib/controls.js";
import { closeDialogs } from "../../lib/dialog.js";
import { draw, h } from "../../lib/dom.js";
import { withoutPictures, withPictures } from "../../lib/own_pictures.js";
import { language, refusal, t } from "../../lib/text.js";
import { checkpoint, copy, entry, same } from "../plain_data.js";
import { creditField } from "./credit.js";

// These types are those of engine/editor.py.
/** @typedef {{min: number, max: number}} Limit */
/** @typedef {{path: string[], off: unknown, on: unknown}} Change */
/** @typedef {{key: string, name: string, changes: Change[]}} Option */
/** @typedef {{options: Option[], blanks: Record<string, Data>, limits: Record<string, Limit>, drawings: string[]}} Vocabulary */
/** @typedef {{key: string, text: string}} Oddity */
/** @typedef {object} DraftDescription
 * @property {Data} variant
 * @property {Data} rulebook
 * @property {Data} base
 * @property {Record<string, Record<string, Thing>>} things
 * @property {Oddity[]} oddities
 * @property {Oddity | null} refusal
 * @property {Vocabulary} vocabulary
 * @property {any} words */

/** @typedef {{rules: Data, language: string}} Question */

/** What a game supplies.
 * @typedef {object} Views
 * @property {(editor: Editor) => Child} overview
 * @property {Record<string, (editor: Editor, id: string) => Child>} sheets One for the things of each table.
 * @property {Record<string, string>} [nouns] What the texts call a table's things, where that is not its name.
 * @property {() => void} [stop] The draft has been left. */

/** What the page supplies.
 * @typedef {object} EditorProps
 * @property {Data} variant
 * @property {(next: any, gesture?: string) => void} change Replaces the draft, as one step of undo.
 * @property {(shorter: any) => void} shorten Replaces it with one that says the same, as no step at all.
 * @property {boolean} [isIdea]
 * @property {() => void} [onSheetOpened]
 * @property {(number: SweptNumber) => void} [sweep] Opens "Try other numbers". */

/** @param {string} game @param {Data} variant @returns {Promise<DraftDescription>} */
export const describeDraft = (game, variant) => requestJson("api/draft", { game, variant, lang: language() });

export class Editor {
  /** The whole rulebook. Change it only within `edit`. @type {Data} */
  book = {};
  /** What "as printed" means, with the options that are on. @type {Data} */
  base = {};
  /** The rule idea as it was opened, or empty. It stays so, or an edit would move controls from under a finger.
   * @type {Data} */
  idea = {};

  #element = Object.assign(document.createElement("div"), { className: "ed stack" });
  /** @type {EditorProps | undefined} */
  #props;
  /** The draft, less its heading: its format, game and title. It names its own pictures, without holding them.
   * @type {Data} */
  #rules = {};
  /** @type {Data} */
  #heading = {};
  /** The same rules as Python wrote them, with any edits since. A typed file may have spelled them otherwise.
   * @type {Data} */
  #written = {};
  /** The draft came from elsewhere, as by Undo, so `book` is not yet its own. */
  #bookIsStale = true;
  /** @type {DraftDescription | undefined} */
  #description;
  /** The last question that Python has answered. @type {Question | undefined} */
  #answered;
  /** @type {Promise<void> | undefined} */
  #asking;
  /** @type {{code: string, message: string} | undefined} */
  #failure;
  /** Each sheet on the way to the one on show. @type {{table: string, id: string}[]} */
  #openSheets = [];
  /** While this is set, an edit only alters `book`, and nobody hears of it. */
  #isPretending = false;
  #wasLeft = false;

  /** @param {string} game @param {Views} views */
  constructor(game, views) {
    this.game = game;
    this.views = views;
  }

  /** The controls, for this draft. @param {EditorProps} props @returns {Child} */
  show(props) {
    const { format, game, title, ...rules } = withoutPictures(props.variant);
    this.#props = props;
    // An answer for the last draft may have come since it was left.
    if (this.#wasLeft) this.#forgetAnswer();
    this.#wasLeft = false;
    this.#heading = copy({ format, game: game ?? this.game, title: title || undefined });
    if (!same(rules, this.#rules)) {
      // What an open menu would change is no longer there.
      if (document.querySelector("dialog .ed-picker")) closeDialogs();
      this.#rules = rules;
      this.#bookIsStale = true;
      this.#answered = undefined;
    }
    this.#ask();
    return this.#element;
  }

  /** The draft has been left: the next one starts afresh. */
  stop() {
    this.views.stop?.();
    this.#openSheets = [];
    this.#wasLeft = true;
    this.#forgetAnswer();
  }

  #forgetAnswer() {
    this.#description = undefined;
    this.#bookIsStale = true;
    this.#answered = undefined;
    this.redraw();
  }

  /** Wait until Python has answered the last edit, or failed to. */
  async settle() {
    await this.#asking;
  }

  /** Python's last answer. It may trail `book` by a request. */
  get description() {
    return /** @type {DraftDescription} */ (this.#description);
  }

  get limits() {
    return this.description.vocabulary.limits;
  }

  /** For the keys of texts such as `editor.new.NOUN`. @param {string} table */
  nounOf(table) {
    return this.views.nouns?.[table] ?? table;
  }

  /** A card, counter or room in words. @param {string} table @param {string} id */
  thing(table, id) {
    const { name, picture } = this.book[table][id];
    const words = entry(this.description.things[table], id) ?? { name: "", text: "" };
    return { name: name || words.name, picture, text: words.text };
  }

  /** One step of undo. @param {() => unknown} alter It changes `book`.
   * @param {string} [gesture] Edits in a row with the same one are a single step. */
  edit(alter, gesture) {
    if (this.#isPretending) {
      alter();
      return;
    }
    if (this.#bookIsStale) return;
    const before = copy(this.book);
    alter();
    const changed = this.#changedSince(before);
    if (Object.keys(changed).length) {
      this.#written = { ...this.#written, ...changed };
      this.#rules = this.#written;
      this.#ask();
      this.#props?.change(this.#variant, gesture);
    }
    this.redraw();
  }

  /** The keys of `book` that differ. @param {Data} before @returns {Data} */
  #changedSince(before) {
    const changed = Object.entries(this.book).filter(([key, value]) => !same(value, before[key]));
    return copy(Object.fromEntries(changed));
  }

  /** The variant that these edits would give. They are not made. @param {() => void} makeEdits */
  #variantAfter(makeEdits) {
    const before = copy(this.book);
    const restore = checkpoint(this.book);
    this.#isPretending = true;
    try {
      makeEdits();
      return copy({ ...this.#heading, ...this.#written, ...this.#changedSince(before) });
    } finally {
      this.#isPretending = false;
      restore();
    }
  }

  get canSweep() {
    return Boolean(this.#props?.sweep);
  }

  /** Open "Try other numbers". Its `onchange` may only make edits. @param {Omit<SweptNumber, "variantWith">} number */
  sweep(number) {
    if (this.#bookIsStale) return;
    /** @param {number} value */
    const variantWith = (value) => this.#variantAfter(() => number.onchange(value));
    this.#props?.sweep?.({ ...number, variantWith });
  }

  /** The same for one of the rulebook's own keys. @param {string} key @param {string} label */
  sweepKey(key, label) {
    if (this.#bookIsStale) return;
    const onchange = (/** @type {number} */ value) => this.set(this.book, key, value);
    this.sweep({ label, value: this.book[key], ...this.limits[key], onchange });
  }

  /** That of the card, counter or room whose sheet is on show, or "". */
  get nameOfSheet() {
    const sheet = this.#openSheets[this.#openSheets.length - 1];
    return sheet ? this.thing(sheet.table, sheet.id).name : "";
  }

  /** Set one key of a part of `book`, as one step of undo. @param {Data} owner @param {string} key @param {unknown} value */
  set(owner, key, value) {
    this.edit(() => {
      owner[key] = value;
    });
  }

  /** @param {Option} option @returns {boolean} */
  isOn({ key, name }) {
    return name ? this.book[key].includes(name) : this.book[key];
  }

  /** Within an edit. What the author has changed stays as it is. @param {Option} option @param {boolean} on */
  switchOption({ key, name, changes }, on) {
    if (name) {
      this.book[key] = this.book[key].filter((/** @type {string} */ other) => other !== name);
      if (on) this.book[key].push(name);
    } else {
      this.book[key] = on;
    }
    for (const change of changes) {
      const value = on ? change.on : change.off;
      const last = change.path[change.path.length - 1];
      const own = ownerOf(this.book, change.path);
      const printed = ownerOf(this.base, change.path);
      if (same(own[last], printed[last])) own[last] = copy(value);
      printed[last] = copy(value);
    }
  }

  /** @param {string} table @param {string} id */
  openSheet(table, id) {
    this.#openSheets.push({ table, id });
    this.#props?.onSheetOpened?.();
    this.redraw();
    this.#reveal(".ed-sheet", "start");
  }

  closeSheet() {
    const closed = this.#openSheets.pop();
    this.redraw();
    if (closed) this.#reveal(`[data-thing="${closed.table}.${closed.id}"]`, "center");
  }

  get sheetCount() {
    return this.#openSheets.length;
  }

  /** @param {string} selector @param {ScrollLogicalPosition} block */
  #reveal(selector, block) {
    /** @type {HTMLElement | null} */
    const found = this.#element.querySelector(selector) ?? this.#element.querySelector("button");
    found?.focus({ preventScroll: true });
    found?.scrollIntoView({ block });
  }

  get #variant() {
    return withPictures(copy({ ...this.#heading, ...this.#rules }));
  }

  /** @returns {Question} */
  get #question() {
    return { rules: this.#rules, language: language() };
  }

  /** `#rules` is replaced at each change, never altered. @param {Question | undefined} question */
  #isCurrent(question) {
    return question?.rules === this.#rules && question.language === language();
  }

  get #isAnswered() {
    return this.#isCurrent(this.#answered);
  }

  /** One request at a time, however quick the taps. */
  #ask() {
    this.#element.setAttribute("aria-busy", String(!this.#isAnswered));
    if (!this.#asking && !this.#isAnswered) this.#asking = this.#askUntilAnswered();
  }

  async #askUntilAnswered() {
    do {
      const question = this.#question;
      const answer = await describeDraft(this.game, this.#rules).catch((error) => error);
      if (!this.#isCurrent(question)) continue;
      this.#answered = question;
      this.#failure = answer instanceof Error ? /** @type {any} */ (answer) : undefined;
      if (!this.#failure) this.#accept(answer);
      this.redraw();
    } while (!this.#isAnswered);
    this.#asking = undefined;
  }

  /** @param {DraftDescription} description Of the draft as it is now. */
  #accept(description) {
    const isOurs = !this.#bookIsStale && this.#rules === this.#written;
    const shorten = isOurs || hasWholeTable(this.#rules, description);
    if (this.#bookIsStale) this.book = copy(description.rulebook);
    this.#bookIsStale = false;
    if (!this.#description) this.idea = this.#props?.isIdea ? copy(description.variant) : {};
    this.#description = description;
    this.base = copy(description.base);
    this.#written = description.variant;
    if (shorten && !same(this.#rules, this.#written)) {
      this.#rules = this.#written;
      this.#answered = this.#question;
      this.#props?.shorten(this.#variant);
    }
  }

  redraw() {
    const focusPath = pathToFocus(this.#element);
    this.#openSheets = this.#openSheets.filter(({ table, id }) => entry(this.book[table], id));
    this.#element.setAttribute("aria-busy", String(!this.#isAnswered));
    this.#element.classList.toggle("ed-inside", this.#openSheets.length > 0);
    draw(this.#element, this.#view(), h("div", { class: "ed-refusal", role: "status" }, this.#trouble()));
    keepFocusNear(focusPath);
  }

  #view() {
    if (!this.#description || (this.#bookIsStale && this.#failure)) return null;
    const sheet = this.#openSheets[this.#openSheets.length - 1];
    if (sheet) return this.views.sheets[sheet.table](this, sheet.id);
    return [this.views.overview(this), creditField(this)];
  }

  #trouble() {
    if (!this.#failure) {
      const unplayable = this.#description?.refusal;
      return unplayable && refusalNote(unplayable.text);
    }
    if (this.#failure.code === "bad_variant") return refusalNote(this.#failure.message);
    const retry = () => {
      this.#answered = undefined;
      this.#ask();
    };
    return h(
      "p",
      {},
      h("span", {}, refusal(this.#failure.code)),
      button({ icon: "again", label: t("table.retry"), onclick: retry }),
    );
  }
}

/** Whether it is as an edit left it, because Undo or a reload came before Python's answer. Nobody types every key of
 * every thing, so a draft from a file or a link keeps its own spelling.
 * @param {Data} rules @param {DraftDescription} description */
function hasWholeTable(rules, { rulebook, variant, vocabulary }) {
  const tables = Object.keys(vocabulary.blanks);
  return tables.some((table) => same(rules[table], rulebook[table]) && !same(rules[table], variant[table]));
}

/** The part of the data that has the path's last key. @param {Data} data @param {string[]} path @returns {Data} */
const ownerOf = (data, path) => path.slice(0, -1).reduce((part, key) => part[key], data);

/** @param {string} why */
const refusalNote = (why) =>
  h("p", {}, icon("warning"), h("span", {}, h("b", {}, t("editor.refused")), " ", why));

/** The focused element and its ancestors, as far as this one. @param {Element} root */
function pathToFocus(root) {
  const path = [];
  for (
    let element = document.activeElement;
    element && root.contains(element);
    element = element.parentElement
  ) {
    path.push(element);
  }
  return path;
}

/** A button that removes its own row leaves the focus close by. @param {Element[]} path From `pathToFocus`. */
function keepFocusNear(path) {
  if (!path.length || path[0].isConnected) return;
  const near = path.find((element) => element.isConnected && element.querySelector("button"));
  near?.querySelector("button")?.focus({ preventScroll: true });
}
