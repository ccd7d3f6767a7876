// The home page's lists: this device's tables that are still open, and its finished games. The device knows only
// their codes and numbers, and asks the backend what has become of them. past_rows.js draws them.
/** @import { Table } from "../lib/own_games.js" */
/** @import { GameRow, GameSummary, TableRow, TableSummary } from "./past_rows.js" */

import { announce } from "../lib/announce.js";
import { requestJson } from "../lib/backend.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { styleSheets } from "../lib/loading.js";
import {
  forgetGame,
  forgetTable,
  gameAt,
  hideTable,
  noteGames,
  ownGames,
  ownTables,
  tokenOf,
  tokensAt,
  visitOf,
} from "../lib/own_games.js";
import { t } from "../lib/text.js";
import { gameRow, tableRow } from "./past_rows.js";

export const styles = styleSheets(import.meta.url, "./past_games.css");

const FIRST_ROWS = 4;
/** As many as the backend takes in one request. */
const TABLES_A_REQUEST = 100;
const GAMES_A_REQUEST = 20;
/** A code that has gone counts as a wrong guess, so hundreds of deleted games are cleared over several visits. */
const MOST_GONE_CODES = 20;

export class PastGames {
  /** @type {TableRow[]} */
  #tables = [];
  /** @type {GameRow[]} */
  #games = [];
  /** The ids of the games that have been asked after. @type {Set<string>} */
  #asked = new Set();
  #rowsShown = { tables: FIRST_ROWS, games: FIRST_ROWS };

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    // Tables come first, since they tell of the games that were played while the device slept.
    this.#loadTables().then(() => this.#loadGames());
  }

  async #loadTables() {
    const tables = ownTables();
    while (tables.length) {
      const batch = tables.splice(0, TABLES_A_REQUEST);
      const tokens = batch.map(tokenOf);
      const entries = batch.map(({ code }, at) => [code, tokens[at]]);
      const answer = await askAfter("tables", entries);
      if (!answer) return;
      // The oldest first, so that the latest games end up on top.
      for (let at = batch.length - 1; at >= 0; at--) this.#addTable(batch[at], answer.tables[at], tokens[at]);
    }
    const visitedAt = (/** @type {Table} */ table) => visitOf(table).at ?? 0;
    this.#tables.sort((a, b) => visitedAt(b) - visitedAt(a));
  }

  /** @param {Table} table @param {TableSummary | "gone" | "later"} summary @param {string} token As it was asked with. */
  #addTable(table, summary, token) {
    if (summary === "gone" && tokenOf(table) === token) forgetTable(table);
    if (typeof summary === "string" || summary.lesson) return;
    noteGames(table, summary, summary.mine, false);
    if (!visitOf(table).hidden) this.#tables.push({ ...table, ...summary });
  }

  /** Ask after games until there is one more than is on show, or none is left. */
  async #loadGames() {
    const goneCodes = new Set();
    while (this.#games.length <= this.#rowsShown.games && goneCodes.size < MOST_GONE_CODES) {
      const unasked = ownGames().filter((id) => !this.#asked.has(id));
      const batch = unasked.slice(0, GAMES_A_REQUEST);
      if (!batch.length) break;
      for (const id of batch) this.#asked.add(id);
      const entries = batch.map(gameAt).map(({ code, number }) => [code, number]);
      const answer = await askAfter("games", entries);
      if (!answer) break;
      for (const [at, id] of batch.entries()) {
        const summary = answer.games[at];
        if (summary === "gone") {
          forgetGame(id);
          goneCodes.add(gameAt(id).code);
        } else if (summary !== "later") {
          this.#games.push({ id, ...summary });
        }
      }
    }
    this.#games.sort((a, b) => b.finished - a.finished);
    this.redraw();
  }

  sketch() {
    const done = () => this.#dropForgotten();
    const tables = this.#tables.slice(0, this.#rowsShown.tables);
    const games = this.#games.slice(0, this.#rowsShown.games);
    const tableRows = tables.map((table) =>
      tableRow(table, { unlist: () => this.#unlistTable(table), done }),
    );
    const gameRows = games.map((game) => gameRow(game, { unlist: () => this.#unlistGame(game.id), done }));
    return [
      this.#section("games", gameRows, this.#games.length),
      this.#section("tables", tableRows, this.#tables.length),
    ];
  }

  /** @param {Table} table */
  #unlistTable(table) {
    hideTable(table);
    announce(t("table.past.removed"));
    this.#dropForgotten();
  }

  /** @param {string} id */
  #unlistGame(id) {
    forgetGame(id);
    announce(t("table.past.removed"));
    this.#dropForgotten();
  }

  #dropForgotten() {
    const kept = ownGames();
    this.#games = this.#games.filter(({ id }) => kept.includes(id));
    this.#tables = this.#tables.filter((table) => tokenOf(table) && !visitOf(table).hidden);
    this.redraw();
    this.#loadGames();
  }

  /** @param {"tables" | "games"} name @param {import("../lib/dom.js").Child[]} rows @param {number} total */
  #section(name, rows, total) {
    if (!rows.length) return null;
    const showMore = () => {
      this.#rowsShown[name] += GAMES_A_REQUEST;
      this.#loadGames();
    };
    return h(
      "section",
      { key: name, class: "past stack", "aria-labelledby": `past-${name}` },
      h("h2", { id: `past-${name}` }, t(`table.past.${name}`)),
      h("ul", { class: "plain" }, rows),
      total > rows.length && button({ icon: "down", label: t("table.past.more"), onclick: showMore }),
    );
  }
}

/** With no answer, the home page does without the lists.
 * @param {"tables" | "games"} name @param {(string | number)[][]} entries Each begins with a code.
 * @returns {Promise<{tables: (TableSummary | "gone" | "later")[], games: (GameSummary | "gone" | "later")[]} | undefined>} */
function askAfter(name, entries) {
  /** @type {Record<string, string[]>} */
  const tokens = {};
  for (const [code] of entries) tokens[code] = tokensAt(String(code));
  return requestJson("api/history", { [name]: entries, tokens }).catch(() => undefined);
}
