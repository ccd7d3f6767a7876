/** @import { Design } from "./draft.js" */
import { request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, refusal, t } from "../lib/text.js";

/** A burst of edits makes one request, and a sharper level starts only once the edits have stopped. */
const SETTLE_MS = 150;
const REST_MS = 800;

/** @param {Element} table */
const nameOf = (table) => table.getAttribute("data-name");

/** The server's figures for a design, level after level. At most one request is ever on its way. */
export class LiveReport {
  /** The latest answer, and the question that it answers. */
  #shown = { question: "", level: 0, last_level: 0 };
  #report = Object.assign(document.createElement("div"), { className: "editor-report" });
  #question = "";
  #problem = "";
  #timer = 0;
  /** Someone who has no password can still edit, and is not asked for it at every change. */
  #mayPrompt = true;
  /** @type {{level: number, control: AbortController} | null} */
  #asking = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {Design} design */
  follow(design) {
    const question = JSON.stringify({ ...design, lang: language() });
    if (question === this.#question) return;
    this.#question = question;
    this.#problem = "";
    // A first level is soon over, and the server would finish it anyway.
    if (this.#asking?.level) this.#asking.control.abort();
    this.#askAfter(SETTLE_MS);
  }

  stop() {
    this.#question = "";
    this.#asking?.control.abort();
  }

  get #fresh() {
    return this.#shown.question === this.#question;
  }

  get #done() {
    return this.#fresh && this.#shown.level >= this.#shown.last_level;
  }

  /** @param {number} ms */
  #askAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), ms);
  }

  async #ask() {
    const question = this.#question;
    if (!question || this.#asking || this.#done) return;
    const level = this.#fresh ? this.#shown.level + 1 : 0;
    const control = new AbortController();
    this.#asking = { level, control };
    const prompt = this.#mayPrompt;
    this.#mayPrompt = false;
    try {
      const response = await request(
        "api/report",
        { ...JSON.parse(question), level },
        { signal: control.signal, prompt },
      );
      const { html, last_level } = await response.json();
      this.#shown = { question, level, last_level };
      this.#fill(html);
    } catch (/** @type {any} */ error) {
      if (question === this.#question && !control.signal.aborted) this.#problem = error.code ?? "offline";
    }
    this.#asking = null;
    if (!this.#question) return;
    if (!this.#problem) this.#askAfter(this.#fresh ? REST_MS : 0);
    this.redraw();
  }

  /** New figures must not fold up a table that is being read. @param {string} html The server's own. */
  #fill(html) {
    const open = [...this.#report.querySelectorAll("details[open]")].map(nameOf);
    const focused = [...this.#report.querySelectorAll("details:focus-within")].map(nameOf);
    this.#report.innerHTML = html;
    for (const table of this.#report.querySelectorAll("details")) {
      table.open = open.includes(nameOf(table));
      if (focused.includes(nameOf(table))) table.querySelector("summary")?.focus({ preventScroll: true });
    }
  }

  sketch() {
    this.#report.ariaBusy = String(!this.#fresh);
    const { level, last_level } = this.#shown;
    const state = this.#done ? "done" : this.#fresh ? "sharpening" : "playing";
    const retry = () => {
      this.#problem = "";
      this.#mayPrompt = true;
      this.#askAfter(0);
      this.redraw();
    };
    return h(
      "section",
      { class: "editor-figures stack", "data-state": state },
      h("h2", {}, t("editor.figures")),
      h(
        "div",
        { class: "editor-status row" },
        icon(this.#problem ? "warning" : this.#done ? "check" : "wait"),
        h(
          "p",
          { class: "grow", role: "status" },
          this.#problem ? refusal(this.#problem) : t(`editor.status.${state}`),
        ),
        this.#problem
          ? button({ icon: "again", label: t("editor.retry"), onclick: retry })
          : h("progress", { "aria-hidden": true, max: last_level + 1, value: this.#fresh ? level + 1 : 0 }),
      ),
      this.#report,
    );
  }
}
