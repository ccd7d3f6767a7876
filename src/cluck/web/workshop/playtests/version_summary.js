// What the testers of one version said.
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { titleOf } from "../../lib/games.js";
import { list, t } from "../../lib/text.js";

/** As in lab/playtests/summary.py and versions.py.
 * @typedef {object} VersionSummary
 * @property {string} rules Their key.
 * @property {string} game
 * @property {string} title
 * @property {string} version Empty for records that were no playtest.
 * @property {boolean} rules_changed
 * @property {number} games
 * @property {number} with_bots
 * @property {{mean: number} | null} minutes
 * @property {Record<string, Record<string, number>>} answers How many gave each reply to each question.
 * @property {{question: string, replies: string[]}[]} questions The designers' own.
 * @property {string[]} notes
 * @property {string[]} testers */

/** @param {VersionSummary} summary @param {() => void} remove */
export function versionSummary(summary, remove) {
  const { version, testers, notes } = summary;
  const title = titleOf(summary.game, summary.title);
  const heading = h("h3", { class: "grow" }, h("bdi", {}, title), version && [" · ", h("bdi", {}, version)]);
  const key = JSON.stringify([summary.rules, title, version]);
  const removeProps = { kind: "quiet", "data-meaning": key };
  return h(
    "section",
    { key, class: "panel stack" },
    h("div", { class: "row" }, heading, iconButton("trash", t("table.remove"), remove, removeProps)),
    summary.rules_changed && h("p", { class: "problem" }, t("playtest.results.rules_changed")),
    h("p", {}, facts(summary)),
    Object.entries(summary.answers).map(([question, counts]) => tally(question, counts)),
    summary.questions.map(({ question, replies }) => quotes(question, replies)),
    notes.length > 0 && quotes(t("playtest.note"), notes),
    testers.length > 0 && h("small", {}, t("playtest.results.sent_by", { names: list(testers) })),
  );
}

/** @param {VersionSummary} summary */
function facts({ games, with_bots, minutes }) {
  const sentences = [t("playtest.results.games", { count: games })];
  if (with_bots) sentences.push(t("playtest.results.with_bots", { count: with_bots }));
  if (minutes)
    sentences.push(t("playtest.results.minutes", { count: Math.max(1, Math.round(minutes.mean)) }));
  return sentences.join(" ");
}

/** @param {string} question @param {Record<string, number>} counts */
function tally(question, counts) {
  const most = Math.max(...Object.values(counts));
  if (!most) return null;
  const rows = Object.entries(counts).map(([reply, count]) =>
    h(
      "li",
      { vars: { "--share": count / most } },
      h("span", {}, t(`playtest.${question}.${reply}`)),
      " ",
      h("b", {}, count),
    ),
  );
  return h(
    "div",
    {},
    h("h4", {}, t(`playtest.question.${question}`)),
    h("ul", { class: "plain results-tally" }, rows),
  );
}

/** @param {string} question @param {string[]} replies */
function quotes(question, replies) {
  const items = replies.map((reply) => h("li", {}, h("q", { dir: "auto" }, reply)));
  return h(
    "div",
    {},
    h("h4", { dir: "auto" }, question),
    items.length > 0 ? h("ul", { class: "tips" }, items) : h("small", {}, t("playtest.results.no_replies")),
  );
}
