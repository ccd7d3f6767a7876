// The bots' figures for a draft: a strip of plain answers, and the whole report. Python gives them in levels, a rough
// one at once and then sharper ones. At most one request is ever on its way.
/** @import { Variant } from "./drafts.js" */
/** @import { Verdict } from "./verdicts.js" */
import { icon } from "../lib/art.js";
import { requestJson } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { offer } from "../lib/games.js";
import { recall, remember } from "../lib/storage.js";
import { language, refusal, t } from "../lib/text.js";
import { realGames } from "./real_games.js";
import { keepTimings, keptTimings } from "./verdicts.js";

/** A burst of edits makes one request. */
const ASK_AFTER_MS = 150;
/** A sharper level starts only once the edits have stopped. */
const SHARPEN_AFTER_MS = 800;
const USUAL_PLAYERS = 4;

/** `body` is the whole request, and `rules` what its figures depend on: all but the title. Both are JSON.
 * @typedef {{body: string, rules: string}} Question */
/** @typedef {Question & {level: number, lastLevel: number, verdicts: Verdict[]}} Answer */

/** @type {Question} */
const NO_QUESTION = { body: "", rules: "" };

export class Figures {
  #question = NO_QUESTION;
  /** The latest, with the question that it answers. @type {Answer} */
  #answer = { ...NO_QUESTION, level: 0, lastLevel: 0, verdicts: [] };
  #report = Object.assign(document.createElement("div"), { className: "workshop-report" });
  /** The code of the last request's failure. */
  #problem = "";
  #timer = 0;
  /** Someone who has no password can still edit, and is not asked for it at every change. */
  #mayAskForPassword = true;
  /** @type {{level: number, controller: AbortController} | undefined} */
  #underWay;

  /** @param {string} game @param {() => void} redraw */
  constructor(game, redraw) {
    const [fewest, most] = offer.games[game].players;
    const usual = Math.min(Math.max(USUAL_PLAYERS, fewest), most);
    const wanted = recall("workshop_players", usual);
    this.redraw = redraw;
    this.playerCounts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
    this.players = this.playerCounts.includes(wanted) ? wanted : usual;
  }

  /** @param {number} count */
  setPlayers = (count) => {
    this.players = count;
    remember("workshop_players", count);
    this.redraw();
  };

  /** Keep up with this draft. @param {Variant} variant */
  follow(variant) {
    const request = { game: variant.game, variant, lang: language(), players: this.players };
    const body = JSON.stringify(request);
    if (body === this.#question.body) return;
    const untitled = { ...variant, title: undefined };
    this.#question = { body, rules: JSON.stringify({ ...request, variant: untitled }) };
    this.#problem = "";
    // A first level is soon over, and the backend would finish it anyway.
    if (this.#underWay && this.#underWay.level > 0) this.#underWay.controller.abort();
    this.#askAfter(this.#isFresh ? SHARPEN_AFTER_MS : ASK_AFTER_MS);
  }

  /** The real games have changed, as when a player has answered late. */
  askAgain() {
    this.#answer.body = "";
    this.#underWay?.controller.abort();
    this.#askAfter(0);
  }

  stop() {
    this.#question = NO_QUESTION;
    this.#underWay?.controller.abort();
  }

  /** Whether the figures are those of the draft's rules. */
  get #isFresh() {
    return this.#answer.rules === this.#question.rules;
  }

  /** Those that the strip shows. There are none while they are an older draft's. */
  get verdicts() {
    return this.#isFresh ? this.#answer.verdicts : [];
  }

  get #isDone() {
    return this.#answer.body === this.#question.body && this.#answer.level >= this.#answer.lastLevel;
  }

  get #state() {
    if (this.#problem) return "failed";
    if (this.#isDone) return "done";
    return this.#isFresh ? "sharpening" : "playing";
  }

  /** @param {number} ms */
  #askAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), ms);
  }

  async #ask() {
    const question = this.#question;
    if (question === NO_QUESTION || this.#underWay || this.#isDone) return;
    const level = this.#isFresh ? Math.min(this.#answer.level + 1, this.#answer.lastLevel) : 0;
    const controller = new AbortController();
    const { signal } = controller;
    const prompt = this.#mayAskForPassword;
    this.#mayAskForPassword = false;
    this.#underWay = { level, controller };
    try {
      const request = JSON.parse(question.body);
      const real = await realGames(request.variant, signal);
      const timings = keptTimings(request.game);
      const answer = await requestJson(
        "api/report",
        { ...request, level, real, timings },
        { signal, prompt },
      );
      keepTimings(request.game, answer.timings);
      this.#answer = { ...question, level, lastLevel: answer.last_level, verdicts: answer.verdicts };
      refill(this.#report, answer.html);
    } catch (/** @type {any} */ error) {
      if (question === this.#question && !signal.aborted) this.#problem = error.code ?? "offline";
    }
    this.#underWay = undefined;
    if (this.#question === NO_QUESTION) return;
    if (!this.#problem) this.#askAfter(this.#isFresh ? SHARPEN_AFTER_MS : 0);
    this.redraw();
  }

  #retry() {
    this.#problem = "";
    this.#mayAskForPassword = true;
    this.#askAfter(0);
    this.redraw();
  }

  /** @param {boolean} playable */
  #statusText(playable) {
    if (!playable) return t("workshop.unplayable");
    if (this.#problem) return refusal(this.#problem);
    return t(`workshop.status.${this.#state}`);
  }

  /** @param {boolean} playable */
  #statusIcon(playable) {
    if (!playable || this.#problem) return "warning";
    return this.#isDone ? "check" : "wait";
  }

  /** How full the strip's bar is. It is empty unless figures are being sharpened. @param {boolean} playable */
  #progress(playable) {
    if (!playable || this.#isDone || !this.#isFresh) return 0;
    return (this.#answer.level + 1) / (this.#answer.lastLevel + 1);
  }

  /** That of an older draft leaves only its label, so that nothing jumps. @param {Verdict} verdict */
  #figure({ label, word, sentence, change }) {
    return h(
      "span",
      { class: "workshop-figure", title: this.#isFresh && sentence },
      h("small", {}, label),
      h("b", {}, this.#isFresh ? word : "…"),
      this.#isFresh && change && h("small", {}, change),
    );
  }

  /** The plain answers. @param {boolean} playable @param {() => void} showReport */
  strip(playable, showReport) {
    const { verdicts } = this.#answer;
    const showsFigures = playable && verdicts.length > 0 && (this.#isFresh || !this.#problem);
    return h(
      "button",
      {
        type: "button",
        class: ["workshop-strip", !playable && "refused"],
        "data-state": this.#state,
        vars: { "--done": this.#progress(playable) },
        onclick: showReport,
      },
      h("span", { class: "sr-only" }, t("workshop.figures")),
      showsFigures
        ? verdicts.map((verdict) => this.#figure(verdict))
        : h("span", { class: "grow" }, this.#statusText(playable)),
      icon(playable && !this.#problem ? "down" : "warning"),
    );
  }

  playersChoice() {
    const onchange = (/** @type {any} */ event) => this.setPlayers(Number(event.target.value));
    return h(
      "select",
      { class: "workshop-players", "aria-label": t("workshop.players"), value: this.players, onchange },
      this.playerCounts.map((count) => h("option", { value: count }, t("workshop.for_players", { count }))),
    );
  }

  /** @param {boolean} playable */
  report(playable) {
    this.#report.setAttribute("aria-busy", String(!this.#isFresh));
    const canRetry = playable && this.#problem;
    const status = h(
      "div",
      { class: "workshop-status row", "data-state": this.#state },
      icon(this.#statusIcon(playable)),
      h("p", { class: "grow", role: "status" }, this.#statusText(playable)),
      canRetry && button({ icon: "again", label: t("table.retry"), onclick: () => this.#retry() }),
      this.playersChoice(),
    );
    return [status, playable && this.#report];
  }
}

/** New figures must not fold up a table that is being read.
 * @param {HTMLElement} report @param {string} html The backend's own. */
function refill(report, html) {
  /** @param {Element} details */
  const nameOf = (details) => details.getAttribute("data-name");
  const open = [...report.querySelectorAll("details[open]")].map(nameOf);
  const focused = [...report.querySelectorAll("details:focus-within")].map(nameOf);
  report.innerHTML = html;
  for (const details of report.querySelectorAll("details")) {
    details.open = open.includes(nameOf(details));
    if (focused.includes(nameOf(details))) details.querySelector("summary")?.focus({ preventScroll: true });
  }
}
