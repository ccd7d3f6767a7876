// Python's plain answers on a variant: how long, how hard, how fair, and how much luck.
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** As in lab/report/verdicts.py. A report adds the `change` from the original game.
 * @typedef {{topic: string, label: string, word: string, sentence: string, amount: number | null, change?: string}} Verdict */

/** How fast people have played this game here, as the last report gave it. Every request that tells of minutes
 * takes it along, so that one pace serves them all. @param {string} game @returns {object} */
export const keptTimings = (game) => recall(`timings.${game}`, {});

/** @param {string} game @param {object} timings */
export function keepTimings(game, timings) {
  const isNew = JSON.stringify(timings) !== JSON.stringify(keptTimings(game));
  if (isNew) remember(`timings.${game}`, timings);
}

/** The most minutes among these. @param {Verdict[]} verdicts */
export const longestOf = (verdicts) =>
  Math.max(0, ...verdicts.map(({ topic, amount }) => (topic === "length" ? (amount ?? 0) : 0)));

/** @param {Verdict} verdict @param {number} longest The minutes that fill a bar. */
export function verdictBar({ topic, amount }, longest) {
  const full = topic === "length" ? longest : 1;
  const share = amount ? amount / full : 0;
  return h("span", { class: "verdict-bar", "data-topic": topic, vars: { "--share": share } });
}
