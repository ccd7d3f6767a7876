// Which step of a replay is on show, and the controls that move through it.
/** @import { Child } from "../lib/dom.js" */
/** @import { Replay } from "../lib/protocol.js" */

import { verdict } from "../ending/standings.js";
import { icon } from "../lib/art.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { region, t } from "../lib/text.js";

const STEP_MS = 1200;

export class Playback {
  /** The index of the step on show. */
  at = 0;
  #timer = 0;

  /** @param {Replay} replay @param {() => void} refresh */
  constructor(replay, refresh) {
    this.replay = replay;
    this.refresh = refresh;
    this.last = replay.steps.length - 1;
  }

  get isRunning() {
    return this.#timer !== 0;
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** Go to a step, and stay there. @param {number} step */
  seek(step) {
    this.stop();
    this.#show(step);
  }

  #run() {
    this.#timer = setInterval(() => this.#show(this.at + 1), STEP_MS);
    this.#show(this.at === this.last ? 0 : this.at + 1);
  }

  /** @param {number} step */
  #show(step) {
    this.at = Math.max(0, Math.min(this.last, step));
    if (this.at === this.last) this.stop();
    this.refresh();
  }

  /** @param {Child} moreButtons */
  sketch(moreButtons) {
    const { at, last } = this;
    const { steps, seats, ending } = this.replay;
    const place = t("table.replay.step", { step: at + 1, steps: steps.length });
    const caption = at === last && ending ? verdict(seats, ending) : place;
    const slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      value: at,
      "aria-label": t("table.replay"),
      "aria-valuetext": place,
      oninput: (/** @type {any} */ event) => this.seek(Number(event.target.value)),
    });
    return h(
      "div",
      { class: "playback panel" },
      h("div", { class: "place" }, h("p", {}, caption), this.#time()),
      slider,
      h("div", { class: "row" }, this.#buttons(), moreButtons),
    );
  }

  #buttons() {
    const { at, last } = this;
    const runOrPause = this.isRunning
      ? iconButton("pause", t("table.pause"), () => this.seek(at), { kind: "go" })
      : iconButton("play", t("table.replay.play"), () => this.#run(), { kind: "go" });
    return [
      iconButton("previous", t("table.replay.previous"), () => this.seek(at - 1), { disabled: at === 0 }),
      runOrPause,
      iconButton("next", t("table.replay.next"), () => this.seek(at + 1), { disabled: at === last }),
    ];
  }

  /** The date at first, and then how long the game had lasted. */
  #time() {
    const { times, steps } = this.replay;
    if (!times) return null;
    const gaps = times.gaps_ms.slice(0, steps[this.at].move);
    const elapsedMs = gaps.reduce((sum, gap) => sum + gap, 0);
    const text = this.at === 0 && times.began ? shortDate(times.began) : minutesAndSeconds(elapsedMs);
    const standIn = times.stand_in && icon("bot", t("table.mark.stand_in"));
    return h("small", { class: "when" }, icon("clock"), text, standIn);
  }
}

/** @param {string} date */
function shortDate(date) {
  return new Date(date).toLocaleString(region(), { dateStyle: "short", timeStyle: "short" });
}

/** Such as "3:07". @param {number} ms */
function minutesAndSeconds(ms) {
  const allSeconds = Math.round(ms / 1000);
  const minutes = Math.floor(allSeconds / 60);
  const seconds = String(allSeconds % 60).padStart(2, "0");
  return `${minutes}:${seconds}`;
}
