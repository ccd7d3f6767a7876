// The home page's lists: this device's tables that are still open, and its finished games.
/** @import { Player, TableInfo } from "../lib/protocol.js" */
/** @import { Table } from "../lib/history.js" */

import { deleteGame, deleteTable } from "../dialogs/deleting.js";
import { announce } from "../lib/announce.js";
import { art, icon } from "../lib/art.js";
import { backend, request } from "../lib/backend.js";
import { button, iconButton } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { nameOf, pawn } from "../lib/game_widgets.js";
import { titleOf } from "../lib/games.js";
import {
  forgetGame,
  forgetTable,
  hideTable,
  noteGames,
  ownGames,
  ownTables,
  tokenOf,
  tokensAt,
  visitOf,
} from "../lib/history.js";
import { styleSheets } from "../lib/loading.js";
import { list, region, t } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./past_games.css");

/**
 * @typedef {Pick<TableInfo, "game" | "phase" | "number" | "lesson" | "ending"> & {title: string, seats: Player[], mine: number[], may_delete: boolean}} TableSummary
 * @typedef {{game: string, title: string, finished: number, seats: Player[], winners: number[], may_delete: boolean}} GameSummary
 * @typedef {{unlist: () => void, done: () => void}} Outcomes What follows taking a row off the list, and deleting it.
 */

const FIRST_ROWS = 4;
/** As many as the server takes in one request. */
const BATCH = { tables: 100, games: 20 };
/** A code that has gone counts as a wrong guess, so hundreds of deleted games are cleared over several visits. */
const MOST_GONE_CODES = 20;

export class PastGames {
  /** @type {(Table & TableSummary)[]} */
  #tables = [];
  /** @type {(GameSummary & {id: string})[]} */
  #games = [];
  /** @type {Set<string>} */
  #asked = new Set();
  #rows = { tables: FIRST_ROWS, games: FIRST_ROWS };

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    // Tables come first, since they tell of the games that were played while the device slept.
    this.#loadTables().then(() => this.#loadGames());
  }

  async #loadTables() {
    const tables = ownTables();
    while (tables.length) {
      const batch = tables.splice(0, BATCH.tables);
      const tokens = batch.map(tokenOf);
      const answer = await ask(
        "tables",
        batch.map(({ code }, at) => [code, tokens[at]]),
      );
      if (!answer) return;
      // The oldest first, so that the latest games end up on top.
      for (const [at, table] of [...batch.entries()].reverse()) {
        const summary = answer.tables[at];
        if (summary === "gone" && tokenOf(table) === tokens[at]) forgetTable(table);
        if (typeof summary === "string" || summary.lesson) continue;
        noteGames(table, summary, summary.mine, false);
        if (!visitOf(table).hidden) this.#tables.push({ ...table, ...summary });
      }
    }
    this.#tables.sort((a, b) => (visitOf(b).at ?? 0) - (visitOf(a).at ?? 0));
  }

  /** Ask after games until there is one more than is on show, or none is left. */
  async #loadGames() {
    const goneCodes = new Set();
    while (this.#games.length <= this.#rows.games && goneCodes.size < MOST_GONE_CODES) {
      const batch = ownGames()
        .filter((id) => !this.#asked.has(id))
        .slice(0, BATCH.games);
      for (const id of batch) this.#asked.add(id);
      const games = batch.map(gameAt);
      const answer =
        batch.length > 0 &&
        (await ask(
          "games",
          games.map(({ code, number }) => [code, number]),
        ));
      if (!answer) break;
      for (const [at, id] of batch.entries()) {
        const summary = answer.games[at];
        if (summary === "gone") {
          forgetGame(id);
          goneCodes.add(games[at].code);
        } else if (summary !== "later") this.#games.push({ id, ...summary });
      }
    }
    this.#games.sort((a, b) => b.finished - a.finished);
    this.redraw();
  }

  sketch() {
    const tables = this.#tables
      .slice(0, this.#rows.tables)
      .map((table) =>
        tableRow(table, { unlist: () => this.#unlistTable(table), done: () => this.#dropForgotten() }),
      );
    const games = this.#games
      .slice(0, this.#rows.games)
      .map((game) =>
        gameRow(game, { unlist: () => this.#unlistGame(game.id), done: () => this.#dropForgotten() }),
      );
    return [
      this.#section("games", games, this.#games.length),
      this.#section("tables", tables, this.#tables.length),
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

  /** @param {"tables" | "games"} name @param {import("../lib/dom.js").Child[]} rows @param {number} all */
  #section(name, rows, all) {
    const more = () => {
      this.#rows[name] += BATCH.games;
      this.#loadGames();
    };
    return (
      rows.length > 0 &&
      h(
        "section",
        { key: name, class: "past stack", "aria-labelledby": `past-${name}` },
        h("h2", { id: `past-${name}` }, t(`table.past.${name}`)),
        h("ul", { class: "plain" }, rows),
        all > rows.length && button({ icon: "down", label: t("table.past.more"), onclick: more }),
      )
    );
  }
}

/** @param {string} id */
function gameAt(id) {
  const [code, number] = id.split("/");
  return { code, number: Number(number) };
}

/** With no answer, the home page does without the lists.
 * @param {"tables" | "games"} name @param {[string, string | number][]} entries Each begins with a code.
 * @returns {Promise<{tables: (TableSummary | "gone" | "later")[], games: (GameSummary | "gone" | "later")[]} | undefined>} */
function ask(name, entries) {
  const tokens = Object.fromEntries(entries.map(([code]) => [code, tokensAt(code)]));
  return request("api/history", { [name]: entries, tokens })
    .then((response) => response.json())
    .catch(() => undefined);
}

/** @param {Table & TableSummary} table @param {Outcomes} outcomes */
function tableRow({ kind, code, address, game, title: variant, phase, seats, may_delete }, outcomes) {
  const title = t("table.at", { code });
  const remove = may_delete
    ? deleteButton(title, () => deleteTable(code, outcomes))
    : unlistButton(title, outcomes.unlist);
  return row({ address, game, seats, remove }, [
    h("b", {}, kind === "screen" && icon("tv", t("table.past.screen")), h("span", {}, title)),
    h(
      "span",
      {},
      h("bdi", {}, titleOf(game, variant)),
      phase === "playing" && ` · ${t("table.past.playing")}`,
    ),
  ]);
}

/** @param {GameSummary & {id: string}} game @param {Outcomes} outcomes */
function gameRow({ id, game, title: variant, finished, seats, winners, may_delete }, outcomes) {
  const date = new Date(finished * 1000);
  const names = list(winners.map((seat) => nameOf(seats[seat])));
  const title = `${titleOf(game, variant)}, ${when(date)}`;
  const remove = may_delete
    ? deleteButton(title, () => deleteGame(gameAt(id), { ...outcomes, title }))
    : unlistButton(title, outcomes.unlist);
  return row({ address: `t/${id.replace("/", "/games/")}`, game, seats, remove }, [
    h("b", {}, pawn(seats[winners[0]]), h("span", {}, t("table.past.won", { names, count: winners.length }))),
    h(
      "span",
      {},
      h("bdi", {}, titleOf(game, variant)),
      " · ",
      h("time", { datetime: date.toISOString() }, when(date)),
    ),
  ]);
}

/** @param {string} title @param {() => void} onclick */
const deleteButton = (title, onclick) =>
  iconButton("trash", t("history.delete", { title }), onclick, { kind: "quiet" });

/** @param {string} title @param {() => void} unlist */
function unlistButton(title, unlist) {
  const yes = { icon: "trash", label: t("table.remove"), onclick: unlist };
  const confirm = () => confirmThen(t("table.past.remove_sure", { title }), yes);
  return iconButton("close", t("table.past.remove", { title }), confirm, { kind: "quiet" });
}

/** @param {{address: string, game: string, seats: Player[], remove: import("../lib/dom.js").Child}} entry
 * @param {import("../lib/dom.js").Child[]} lines */
function row({ address, game, seats, remove }, lines) {
  return h(
    "li",
    { key: address, class: "panel" },
    h(
      "a",
      { href: backend.address(address) },
      art(`props/game_${game}`, { class: "past-cover" }),
      h("span", { class: "past-lines" }, lines, seats.length > 0 && h("small", {}, list(seats.map(nameOf)))),
    ),
    remove,
  );
}

/** "Yesterday, 19:30", or else the date. @param {Date} date */
function when(date) {
  const locale = region();
  const midnight = (/** @type {Date} */ day) => new Date(day).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(date) - midnight(new Date())) / 86_400_000);
  if (days !== 0 && days !== -1)
    return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const day = new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day");
  return `${day}, ${date.toLocaleTimeString(locale, { timeStyle: "short" })}`;
}
