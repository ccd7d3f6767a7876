/** @import { Variant } from "./drafts.js" */

import { icon } from "../lib/art.js";
import { request } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { offer } from "../lib/games.js";
import { recall, remember } from "../lib/storage.js";
import { language, refusal, t } from "../lib/text.js";
import { realGames } from "./real_games.js";

/** A burst of edits makes one request, and a sharper level starts only once the edits have stopped. */
const SETTLE_MS = 150;
const REST_MS = 800;
const USUAL_PLAYERS = 4;

/** @typedef {{label: string, value: string, note: string}} Figure */
/** `asked` is the whole request, and `rules` what its figures depend on: all but the title.
 * @typedef {{asked: string, rules: string}} Question */

/** @param {Element} table */
const nameOf = (table) => table.getAttribute("data-name");

/** The bots' figures for a draft, level after level. At most one request is ever on its way. */
export class Figures {
  /** The latest answer, and the question that it answers. */
  #shown = { asked: "", rules: "", level: 0, last_level: 0, headline: /** @type {Figure[]} */ ([]) };
  #report = Object.assign(document.createElement("div"), { className: "workshop-report" });
  /** @type {Question} */
  #question = { asked: "", rules: "" };
  #problem = "";
  #timer = 0;
  /** Someone who has no password can still edit, and is not asked for it at every change. */
  #mayPrompt = true;
  /** @type {{level: number, control: AbortController} | null} */
  #asking = null;

  /** @param {string} game @param {() => void} redraw */
  constructor(game, redraw) {
    this.redraw = redraw;
    const [fewest, most] = offer.games[game].players;
    this.range = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
    const wanted = recall("workshop_players", USUAL_PLAYERS);
    this.players = this.range.includes(wanted) ? wanted : USUAL_PLAYERS;
  }

  /** @param {Variant} variant */
  follow(variant) {
    const whole = { game: variant.game, variant, lang: language(), players: this.players };
    const asked = JSON.stringify(whole);
    if (asked === this.#question.asked) return;
    this.#question = {
      asked,
      rules: JSON.stringify({ ...whole, variant: { ...variant, title: undefined } }),
    };
    this.#problem = "";
    // A first level is soon over, and the server would finish it anyway.
    if (this.#asking?.level) this.#asking.control.abort();
    this.#askAfter(this.#fresh ? REST_MS : SETTLE_MS);
  }

  stop() {
    this.#question = { asked: "", rules: "" };
    this.#asking?.control.abort();
  }

  get #fresh() {
    return this.#shown.rules === this.#question.rules;
  }

  get #done() {
    return this.#shown.asked === this.#question.asked && this.#shown.level >= this.#shown.last_level;
  }

  get #state() {
    return this.#problem ? "failed" : this.#done ? "done" : this.#fresh ? "sharpening" : "playing";
  }

  /** @param {number} ms */
  #askAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), ms);
  }

  async #ask() {
    const question = this.#question;
    if (!question.asked || this.#asking || this.#done) return;
    const level = this.#fresh ? Math.min(this.#shown.level + 1, this.#shown.last_level) : 0;
    const control = new AbortController();
    this.#asking = { level, control };
    const prompt = this.#mayPrompt;
    this.#mayPrompt = false;
    try {
      const asked = { ...JSON.parse(question.asked), level };
      asked.real = await realGames(asked.variant, control.signal);
      const response = await request("api/report", asked, { signal: control.signal, prompt });
      const { html, last_level, headline } = await response.json();
      this.#shown = { ...question, level, last_level, headline };
      this.#fill(html);
    } catch (/** @type {any} */ error) {
      if (question === this.#question && !control.signal.aborted) this.#problem = error.code ?? "offline";
    }
    this.#asking = null;
    if (!this.#question.asked) return;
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

  /** Where there are no figures: why. @param {boolean} playable */
  #status(playable) {
    if (!playable) return t("workshop.unplayable");
    return this.#problem ? refusal(this.#problem) : t(`workshop.status.${this.#state}`);
  }

  #progress() {
    const { level, last_level } = this.#shown;
    return this.#fresh ? (level + 1) / (last_level + 1) : 0;
  }

  /** The first figures. Those of an older draft leave only their labels, so that nothing jumps.
   * @param {boolean} playable @param {() => void} onclick Shows the rest. */
  strip(playable, onclick) {
    const { headline } = this.#shown;
    const told = playable && headline.length > 0 && (this.#fresh || !this.#problem);
    return h(
      "button",
      {
        type: "button",
        class: ["workshop-strip", !playable && "refused"],
        "data-state": this.#state,
        vars: { "--done": playable && !this.#done ? this.#progress() : 0 },
        onclick,
      },
      h("span", { class: "sr-only" }, t("workshop.figures")),
      told
        ? headline.map(({ label, value, note }) =>
            h(
              "span",
              { class: "workshop-figure", title: this.#fresh && note },
              h("small", {}, label),
              h("b", {}, this.#fresh ? value : "…"),
            ),
          )
        : h("span", { class: "grow" }, this.#status(playable)),
      icon(playable && !this.#problem ? "down" : "warning"),
    );
  }

  /** @param {number} count */
  setPlayers = (count) => {
    this.players = count;
    remember("workshop_players", count);
    this.redraw();
  };

  playersChoice() {
    const onchange = (/** @type {any} */ event) => this.setPlayers(Number(event.target.value));
    return h(
      "select",
      { class: "workshop-players", "aria-label": t("workshop.players"), value: this.players, onchange },
      this.range.map((count) => h("option", { value: count }, t("workshop.for_players", { count }))),
    );
  }

  /** The whole report. @param {boolean} playable */
  sketch(playable) {
    this.#report.setAttribute("aria-busy", String(!this.#fresh));
    const retry = () => {
      this.#problem = "";
      this.#mayPrompt = true;
      this.#askAfter(0);
      this.redraw();
    };
    const failed = !playable || this.#problem;
    return [
      h(
        "div",
        { class: "workshop-status row", "data-state": this.#state },
        icon(failed ? "warning" : this.#done ? "check" : "wait"),
        h("p", { class: "grow", role: "status" }, this.#status(playable)),
        playable && this.#problem && button({ icon: "again", label: t("table.retry"), onclick: retry }),
        this.playersChoice(),
      ),
      playable && this.#report,
    ];
  }
}
