// What testers said: their files are opened here, many at once. Python counts each game once, and sums up each version.
/** @import { Variant } from "../drafts.js" */
/** @import { RealGame } from "../real_games.js" */
/** @import { VersionSummary } from "./version_summary.js" */
import { requestJson } from "../../lib/backend.js";
import { button, pickFiles } from "../../lib/controls.js";
import { confirmThen, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { styleSheets } from "../../lib/loading.js";
import { refusal, t } from "../../lib/text.js";
import { keepTestedGames, MOST_TESTED_GAMES, testedGames } from "./tested_games.js";
import { versionSummary } from "./version_summary.js";

export const styles = styleSheets(import.meta.url, "./results.css");

/** No tester's file is larger. */
const MOST_BYTES = 1.5 * 2 ** 20;

/** @typedef {{game: RealGame, variant: Variant}} ReadResult */
/** @typedef {{added: number, repeated: number, unread: {name: string, why: string}[]}} Outcome Of opening files. */

/** @param {File[]} [files] They are opened at once. */
export function openResults(files = []) {
  if (!document.querySelector("dialog .results")) new ResultsDialog().add(files);
}

/** @param {File} file @returns {Promise<ReadResult | string>} Its game, or why it has none. */
async function readResult(file) {
  if (file.size > MOST_BYTES) return t("playtest.results.fault.damaged");
  try {
    return await requestJson("api/playtest/read_result", file);
  } catch (/** @type {any} */ error) {
    return error.fault ? t(`playtest.results.fault.${error.fault}`) : refusal(error.code);
  }
}

class ResultsDialog {
  /** @type {VersionSummary[]} */
  #versions = [];
  /** @type {Outcome | undefined} */
  #outcome;
  /** While it is at work, how far it has got. @type {{done: number, all: number} | undefined} */
  #progress;
  #problem = "";
  #dialog = openDialog(
    () => t("playtest.results"),
    () => this.#body(),
  );

  /** It goes on if the dialog is closed meanwhile. @param {File[]} files */
  async add(files) {
    const progress = { done: 0, all: files.length };
    this.#progress = progress;
    this.#outcome = undefined;
    this.#problem = "";
    const read = [];
    const unread = [];
    for (const file of files) {
      this.#dialog.refresh();
      const result = await readResult(file);
      if (typeof result === "string") unread.push({ name: file.name, why: result });
      else read.push(result);
      progress.done += 1;
    }
    this.#dialog.refresh();
    const added = await this.#sumUp(read);
    if (files.length) this.#outcome = { added, repeated: this.#problem ? 0 : read.length - added, unread };
    this.#progress = undefined;
    this.#dialog.refresh();
  }

  /** With those that are kept. @param {ReadResult[]} read @returns {Promise<number>} How many were new. */
  async #sumUp(read) {
    const kept = await testedGames();
    if (kept.length + read.length > MOST_TESTED_GAMES) {
      this.#problem = t("playtest.results.full", { most: MOST_TESTED_GAMES });
      return read.length ? this.#sumUp([]) : 0;
    }
    const all = [...kept, ...read.map(({ game }) => game)];
    const variants = Object.fromEntries(read.map(({ game, variant }) => [game.rules, variant]));
    try {
      const { games, versions } = await requestJson("api/playtest/summary", { games: all });
      if (read.length) keepTestedGames(games, variants);
      this.#versions = versions;
      return games.length - kept.length;
    } catch (/** @type {any} */ error) {
      this.#problem = refusal(error.code);
      return 0;
    }
  }

  /** @param {VersionSummary} version */
  #askToRemove({ rules, title, version }) {
    /** @param {RealGame} game */
    const isOfVersion = (game) =>
      game.rules === rules && (game.tested?.version ?? "") === version && (!version || game.title === title);
    const onclick = async () => {
      const games = await testedGames();
      keepTestedGames(games.filter((game) => !isOfVersion(game)));
      this.add([]);
    };
    const yes = { icon: "trash", label: t("table.remove"), onclick };
    confirmThen(t("playtest.results.remove_sure"), yes, t("playtest.results.files_stay"));
  }

  #status() {
    if (this.#progress) {
      const { done, all } = this.#progress;
      return h("progress", { value: all ? done / all : null, "aria-label": t("workshop.opening") });
    }
    const { added = 0, repeated = 0, unread = [] } = this.#outcome ?? {};
    const lines = unread.map(({ name, why }) => h("li", {}, h("b", {}, h("bdi", {}, name)), " ", why));
    return [
      this.#problem && h("p", { class: "problem" }, this.#problem),
      added > 0 && h("p", {}, h("b", {}, t("playtest.results.added", { count: added }))),
      repeated > 0 && h("p", {}, t("playtest.results.repeated", { count: repeated })),
      unread.length > 0 && [
        h("p", { class: "problem" }, t("playtest.results.unread", { count: unread.length })),
        h("ul", { class: "tips" }, lines),
      ],
    ];
  }

  #body() {
    return h(
      "div",
      { class: "results stack" },
      !this.#versions.length && h("p", {}, t("playtest.results.about")),
      button({
        icon: "upload",
        label: t("playtest.results.open"),
        kind: "primary",
        disabled: Boolean(this.#progress),
        onclick: () => pickFiles((files) => this.add(files)),
      }),
      h("div", { class: "stack", role: "status" }, this.#status()),
      this.#versions.map((version) => versionSummary(version, () => this.#askToRemove(version))),
    );
  }
}
