// "Try other numbers": bots play the variant with each of a few values of one number, and a chart compares them.
/** @import { Limit } from "./controls/editor.js" */
/** @import { Data } from "./plain_data.js" */
/** @import { Verdict } from "./verdicts.js" */
import { requestJson } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { styleSheets } from "../lib/loading.js";
import { language, refusal, t } from "../lib/text.js";
import { keptTimings, longestOf, verdictBar } from "./verdicts.js";

export const styles = styleSheets(import.meta.url, "./sweep.css");

/** @typedef {object} NumberParts
 * @property {string} label
 * @property {number} value
 * @property {(value: number) => string | number} [nameOf] How a value reads, where that is more than the number.
 * @property {number} [skipped] A value within its limits that it cannot have.
 * @property {(value: number) => Data} variantWith
 * @property {(value: number) => void} onchange */
/** @typedef {NumberParts & Limit} SweptNumber */
/** With no verdicts, the value cannot be played. @typedef {{verdicts: Verdict[], pace: string}} Result */

const FIRST_VALUES = 5;
/** What "Smaller" and "Bigger" each add. */
const MORE_VALUES = 2;
/** A large number goes in steps of about this share of itself, or its neighbours would all look alike. */
const STEP = 1 / 6;

/** The value itself, and its nearest neighbours within its limits. @param {SweptNumber} number @param {number} step */
function firstValues({ value, min, max, skipped }, step) {
  const values = [value];
  for (let distance = step; distance <= max - min && values.length < FIRST_VALUES; distance += step) {
    if (value - distance >= min) values.unshift(value - distance);
    if (value + distance <= max && values.length < FIRST_VALUES) values.push(value + distance);
  }
  return values.filter((each) => each !== skipped);
}

export class SweepDialog {
  /** By value. @type {Map<number, Result>} */
  #results = new Map();
  #closing = new AbortController();
  #isAsking = false;
  /** The code of the last request's failure. */
  #problem = "";
  #number;
  #players;
  #figures;
  #step;
  #values;
  #dialog;

  /** @param {SweptNumber} number @param {import("./figures.js").Figures} figures The draft's own. */
  constructor(number, figures) {
    this.#number = number;
    this.#figures = figures;
    this.#players = figures.players;
    this.#step = Math.max(1, Math.floor(number.value * STEP));
    this.#values = firstValues(number, this.#step);
    this.#dialog = openDialog(
      () => t("sweep.title"),
      () => this.#body(),
      () => this.#closing.abort(),
    );
    this.#askForTheRest();
  }

  refresh() {
    if (!this.#closing.signal.aborted) this.#dialog.refresh();
  }

  /** The draft's own value takes the strip's, which rest on more games, so that the two never disagree.
   * @param {number} value */
  #verdictsOf(value) {
    const { verdicts } = this.#figures;
    if (value === this.#number.value && verdicts.length) return verdicts;
    return this.#results.get(value)?.verdicts;
  }

  get #waiting() {
    return this.#values.filter((value) => !this.#results.has(value));
  }

  /** One request at a time. */
  async #askForTheRest() {
    if (this.#isAsking) return;
    const { signal } = this.#closing;
    this.#isAsking = true;
    this.#problem = "";
    while (this.#waiting.length && !this.#problem && !signal.aborted) {
      this.#dialog.refresh();
      const [value] = this.#waiting;
      try {
        this.#results.set(value, await requestJson("api/sweep", this.#request(value), { signal }));
      } catch (/** @type {any} */ error) {
        this.#problem = error.code ?? "offline";
      }
    }
    this.#isAsking = false;
    this.#dialog.refresh();
  }

  /** @param {number} value */
  #request(value) {
    const variant = this.#number.variantWith(value);
    const { game } = variant;
    return { game, variant, lang: language(), players: this.#players, timings: keptTimings(game) };
  }

  /** The next values beyond one end of the chart. @param {1 | -1} direction */
  #valuesBeyond(direction) {
    const { min, max, skipped } = this.#number;
    const end = direction > 0 ? Math.max(...this.#values) : Math.min(...this.#values);
    const beyond = Array.from(
      { length: MORE_VALUES },
      (_, index) => end + direction * (index + 1) * this.#step,
    );
    const allowed = new Set(beyond.map((value) => Math.min(Math.max(value, min), max)));
    return [...allowed].filter((value) => direction * (value - end) > 0 && value !== skipped);
  }

  /** @param {1 | -1} direction @param {string} icon @param {string} label */
  #moreButton(direction, icon, label) {
    const more = this.#valuesBeyond(direction);
    const onclick = () => {
      this.#values = [...this.#values, ...more].sort((one, other) => one - other);
      this.#dialog.refresh();
      this.#askForTheRest();
    };
    return button({ icon, label, disabled: !more.length, onclick });
  }

  #body() {
    const played = [...this.#results.values()].filter(({ verdicts }) => verdicts.length);
    const retry = button({ icon: "again", label: t("table.retry"), onclick: () => this.#askForTheRest() });
    return [
      h("h3", { dir: "auto" }, this.#number.label),
      h("p", {}, t("sweep.about")),
      this.#chart(),
      this.#problem && [h("p", { role: "alert" }, refusal(this.#problem)), retry],
      h(
        "div",
        { class: "pair" },
        this.#moreButton(-1, "minus", t("sweep.smaller")),
        this.#moreButton(1, "plus", t("sweep.bigger")),
      ),
      h("p", {}, h("small", {}, t("workshop.for_players", { count: this.#players }), ". ", played[0]?.pace)),
    ];
  }

  #chart() {
    const shown = this.#values.map((value) => this.#verdictsOf(value) ?? []);
    const columns = shown.find((verdicts) => verdicts.length) ?? [];
    const labels = columns.map(({ label }) => h("th", { scope: "col" }, label));
    const longest = longestOf(shown.flat());
    const rows = this.#values.map((value) =>
      h(
        "tr",
        { key: value, "aria-current": value === this.#number.value || null },
        h("th", { scope: "row" }, this.#valueButton(value)),
        this.#cells(value, longest, labels.length || 1),
      ),
    );
    return h(
      "table",
      { class: "sweep", "aria-busy": this.#waiting.length > 0 },
      h("thead", {}, h("tr", {}, h("td", {}), labels.length ? labels : h("td", {}))),
      h("tbody", {}, rows),
    );
  }

  /** @param {number} value */
  #valueButton(value) {
    const { nameOf, onchange } = this.#number;
    const label = String(nameOf?.(value) ?? value);
    const onclick = () => {
      this.#dialog.close();
      onchange(value);
    };
    const disabled = this.#results.get(value)?.verdicts.length === 0;
    return [
      button({ label, "aria-label": t("sweep.use", { number: label }), disabled, onclick }),
      value === this.#number.value && h("small", {}, t("sweep.now")),
    ];
  }

  /** @param {number} value @param {number} longest @param {number} colspan */
  #cells(value, longest, colspan) {
    const verdicts = this.#verdictsOf(value);
    if (verdicts?.length) {
      return verdicts.map((verdict) =>
        h("td", { title: verdict.sentence }, verdictBar(verdict, longest), verdict.word),
      );
    }
    if (verdicts) return h("td", { colspan }, t("sweep.unplayable"));
    const isNext = this.#isAsking && value === this.#waiting[0];
    return h("td", { colspan }, isNext ? t("workshop.status.playing") : "…");
  }
}
