// Where to begin: a printed game, a draft, an example, an idea or a file.
/** @import { Child } from "../lib/dom.js" */
/** @import { KeptDraft } from "./draft_storage.js" */
/** @import { Variant } from "./drafts.js" */
/** @import { Example } from "./import_export.js" */
import { toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button, iconButton, pickFiles } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { coverOf, games, multiplayerGames } from "../lib/games.js";
import { learnPictures } from "../lib/own_pictures.js";
import { picture } from "../lib/picture.js";
import { language, refusal, region, t } from "../lib/text.js";
import { openPlaytestFile } from "../playtest/file.js";
import { forgetDraft, keptDrafts } from "./draft_storage.js";
import { Draft } from "./drafts.js";
import { readExamples, readFile } from "./import_export.js";
import { freeName } from "./numbering.js";
import { playtestKindOf, showResults } from "./playtests/opening.js";
import { hasTestedGames, TESTED_GAMES_CHANGED } from "./playtests/tested_games.js";

export class Starts {
  /** @type {Example[]} */
  #examples = [];
  #languageOfExamples = "";
  /** The code of the failure to load the examples. */
  #problem = "";
  #listening = new AbortController();

  /** @param {(draft: Draft) => void} open @param {() => void} redraw */
  constructor(open, redraw) {
    const { signal } = this.#listening;
    this.open = (/** @type {Draft} */ draft) => {
      if (!signal.aborted) open(draft);
    };
    this.redraw = () => {
      if (!signal.aborted) redraw();
    };
    addEventListener("storage", this.redraw, { signal });
    addEventListener(TESTED_GAMES_CHANGED, this.redraw, { signal });
  }

  stop() {
    this.#listening.abort();
  }

  async #loadExamples() {
    this.#languageOfExamples = language();
    this.#problem = "";
    try {
      this.#examples = await readExamples();
    } catch (/** @type {any} */ error) {
      this.#problem = error.code ?? "offline";
    }
    this.redraw();
  }

  /** Only testers' files come several at a time. @param {File[]} files */
  async #openFiles(files) {
    const [file] = files;
    const kind = files.length > 1 ? "game" : await playtestKindOf(file);
    if (kind === "game") showResults(files);
    else if (kind === "handout") openPlaytestFile(file);
    else this.#openFile(file);
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      const { variant, notes, source } = await readFile(file);
      this.open(Draft.received(variant, source));
      const opened = t("workshop.opened", { name: file.name });
      if (notes.length) explain(opened, notes);
      else toast(opened);
    } catch (/** @type {any} */ error) {
      explain(t("workshop.not_opened"), whyNotOpened(error));
    }
  }

  /** @param {KeptDraft} kept */
  #openCopy({ variant, source }) {
    const draft = new Draft(variant, source);
    draft.keep();
    this.open(draft);
    toast(t("workshop.copied"));
  }

  /** @param {string} id @param {string} title */
  #askToDelete(id, title) {
    const onclick = () => {
      forgetDraft(id);
      this.redraw();
    };
    confirmThen(t("workshop.delete_sure", { title }), {
      icon: "trash",
      label: t("workshop.delete"),
      onclick,
    });
  }

  /** @param {string} game */
  #printedTile(game) {
    const variant = { game };
    return tile(variant, t(`game.${game}`), [t(`workshop.from.${game}`)], () => this.open(Draft.of(variant)));
  }

  /** Those with no title, or with one that was typed twice, are numbered from the oldest on. */
  #draftTiles() {
    /** @type {string[]} */
    const titles = [];
    const tiles = [];
    for (const kept of keptDrafts().reverse()) {
      const title = freeName(kept.variant.title?.trim() || t("workshop.untitled"), titles);
      titles.push(title);
      tiles.unshift(this.#draftTile(kept, title));
    }
    return tiles;
  }

  /** @param {KeptDraft} kept @param {string} title */
  #draftTile(kept, title) {
    const { id, variant, time } = kept;
    const when = new Date(time).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" });
    const names = new Set(namedThings(variant).map(({ name }) => name));
    const open = () => this.open(Draft.kept(id) ?? new Draft(variant));
    const tools = h(
      "span",
      { class: "workshop-draft-tools" },
      iconButton("copy", t("workshop.copy", { title }), () => this.#openCopy(kept), { kind: "quiet" }),
      iconButton("trash", t("workshop.delete_one", { title }), () => this.#askToDelete(id, title), {
        kind: "quiet",
      }),
    );
    return [tile(variant, title, [t(`game.${variant.game}`), when, ...names], open), tools];
  }

  /** @param {Example} example */
  #exampleTile({ variant, differences, is_idea }) {
    const title = variant.title || t("workshop.hosts_own");
    const names = new Set(differences.map(({ name }) => name).filter(Boolean));
    const [first] = differences;
    // An idea is one rule, so that is told in full.
    const rule = [first?.name === title ? "" : first?.name, first?.text];
    const summary = is_idea ? rule : [[...names].join(", ") || first?.text];
    const open = () => {
      const draft = Draft.of(variant);
      draft.isIdea = is_idea;
      this.open(draft);
    };
    return tile(variant, title, [t(`game.${variant.game}`), ...summary], open);
  }

  #retryRow() {
    return h(
      "div",
      { class: "row" },
      h("p", { role: "status" }, refusal(this.#problem)),
      button({ icon: "again", label: t("table.retry"), onclick: () => this.#loadExamples() }),
    );
  }

  /** @param {Child} notes */
  sketch(notes) {
    if (this.#languageOfExamples !== language()) this.#loadExamples();
    const editable = multiplayerGames().filter((game) => games[game].editor);
    const printed = editable.map((game) => this.#printedTile(game));
    const drafts = this.#draftTiles();
    const examples = this.#examples.filter((each) => !each.is_idea).map((each) => this.#exampleTile(each));
    const ideas = this.#examples.filter((each) => each.is_idea).map((each) => this.#exampleTile(each));
    const fileButton = button({
      icon: "upload",
      label: t("workshop.open_file"),
      class: "workshop-file",
      onclick: () => pickFiles((files) => this.#openFiles(files)),
    });
    const resultsButton =
      hasTestedGames() &&
      button({
        icon: "people",
        label: t("playtest.results"),
        class: "workshop-file",
        onclick: () => showResults(),
      });
    return h(
      "main",
      { key: "starts", class: "workshop-starts stack" },
      notes,
      h("p", {}, t("workshop.intro")),
      shelf(t("workshop.new"), printed, fileButton),
      drafts.length > 0 && shelf(t("workshop.drafts"), drafts, h("small", {}, t("workshop.drafts_note"))),
      resultsButton,
      shelf(t("workshop.examples"), examples, this.#problem && this.#retryRow()),
      ideas.length > 0 && shelf(t("workshop.ideas"), ideas),
    );
  }
}

/** The cards or rooms that a variant has named. @param {Variant} variant @returns {{name: string, picture: string}[]} */
function namedThings(variant) {
  const tables = Object.values(variant).filter((value) => value && typeof value === "object");
  const things = tables.flatMap((table) => Object.values(table));
  const named = things.filter((thing) => typeof thing?.name === "string" && thing.name);
  return named.map(({ name, picture = "" }) => ({ name, picture }));
}

/** That of the last thing that the variant has named, or else the game's cover. @param {Variant} variant */
function pictureOf(variant) {
  learnPictures(variant.pictures ?? {});
  // A file may call a drawing by its last word, which only Python can look up.
  const drawable = namedThings(variant).filter((thing) => !/^\w*$/.test(thing.picture));
  const last = drawable.pop();
  return last ? picture(last) : art(coverOf(variant.game));
}

/** @param {Variant} variant @param {string} title @param {(string | undefined)[]} facts @param {() => void} onclick */
function tile(variant, title, facts, onclick) {
  const about = facts.filter(Boolean).join(" · ");
  return h(
    "button",
    { type: "button", class: "button workshop-start", onclick },
    pictureOf(variant),
    h("span", { class: "grow" }, h("bdi", {}, title), h("small", {}, about)),
  );
}

/** @param {string} title @param {Child[]} tiles @param {Child} [below] */
function shelf(title, tiles, below) {
  const items = tiles.map((each) => h("li", {}, each));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    h("ul", { class: "plain workshop-shelf" }, items),
    below,
  );
}

/** @param {{code: string, message: string}} error */
function whyNotOpened({ code, message }) {
  if (code === "bad_variant") return message.split("\n");
  return [code === "too_big" ? t("workshop.wrong_file") : refusal(code)];
}

/** @param {string} title @param {string[]} lines */
function explain(title, lines) {
  openDialog(
    () => title,
    () => lines.map((line) => h("p", {}, line)),
  );
}
