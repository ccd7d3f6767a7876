// Where to begin: a printed game, a draft, an example or a file.
/** @import { Child } from "../lib/dom.js" */
/** @import { Variant } from "./drafts.js" */
import { toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button, iconButton, pickFile } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { multiplayerGames } from "../lib/games.js";
import { picture } from "../lib/picture.js";
import { language, refusal, region, t } from "../lib/text.js";
import { Draft, forgetDraft, keptDrafts } from "./drafts.js";
import { readFile, readStarts } from "./exchange.js";

/** @param {Variant} variant */
export const titleOf = (variant) => variant.title?.trim() || t("workshop.untitled");

/** The cards or rooms that a variant has named. @param {Variant} variant @returns {{name: string, picture: string}[]} */
const ownThings = (variant) =>
  Object.values(variant)
    .flatMap((table) => (table && typeof table === "object" ? Object.values(table) : []))
    .filter((thing) => typeof thing?.name === "string" && thing.name)
    .map(({ name, picture = "" }) => ({ name, picture }));

/** @param {{game: string, title: string, about: Child, things?: {name: string, picture: string}[], onclick: () => void}} what */
function tile({ game, title, about, things = [], onclick }) {
  // A file may call a drawing by its last word, which only Python can look up.
  const face = things.filter((thing) => !/^\w*$/.test(thing.picture)).pop();
  return h(
    "button",
    { type: "button", class: "button workshop-start", onclick },
    face ? picture(face) : art(`props/game_${game}`),
    h("span", { class: "grow" }, h("bdi", {}, title), h("small", {}, about)),
  );
}

/** @param {string} title @param {Child[]} items @param {Child} [after] */
const shelf = (title, items, after) =>
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    h(
      "ul",
      { class: "plain workshop-shelf" },
      items.map((item) => h("li", {}, item)),
    ),
    after,
  );

export class Starts {
  /** @type {Awaited<ReturnType<typeof readStarts>>} */
  #examples = [];
  #language = "";
  #problem = "";
  #listening = new AbortController();

  /** @param {(draft: Draft) => void} open @param {() => void} redraw */
  constructor(open, redraw) {
    const { signal } = this.#listening;
    this.open = (/** @type {Draft} */ draft) => signal.aborted || open(draft);
    this.redraw = () => signal.aborted || redraw();
    addEventListener("storage", this.redraw, { signal });
  }

  stop() {
    this.#listening.abort();
  }

  async #loadExamples() {
    [this.#language, this.#problem] = [language(), ""];
    try {
      this.#examples = await readStarts();
    } catch (/** @type {any} */ error) {
      this.#problem = error.code ?? "offline";
    }
    this.redraw();
  }

  /** @param {File} file */
  async #openFile(file) {
    /** @param {string} title @param {string[]} lines */
    const explain = (title, lines) =>
      openDialog(
        () => title,
        () => lines.map((line) => h("p", {}, line)),
      );
    try {
      const { variant, notes } = await readFile(file);
      this.open(Draft.received(variant));
      const opened = t("workshop.opened", { name: file.name });
      if (notes.length) explain(opened, notes);
      else toast(opened);
    } catch (/** @type {any} */ error) {
      const told = ["bad_board", "bad_variant"].includes(error.code);
      const why = error.code === "too_big" ? t("workshop.wrong_file") : refusal(error.code);
      const lines = told ? error.message.split("\n") : [why];
      explain(t("workshop.not_opened"), lines);
    }
  }

  /** @param {ReturnType<typeof keptDrafts>[number]} kept */
  #draft({ id, variant, time }) {
    const [title, things] = [titleOf(variant), ownThings(variant)];
    const when = new Date(time).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" });
    const about = [t(`game.${variant.game}`), when, ...new Set(things.map(({ name }) => name))].join(" · ");
    const copy = () => {
      const draft = new Draft(variant);
      draft.keep();
      this.open(draft);
      toast(t("workshop.copied"));
    };
    const yes = {
      icon: "trash",
      label: t("workshop.delete"),
      onclick: () => [forgetDraft(id), this.redraw()],
    };
    return [
      tile({
        game: variant.game,
        title,
        about,
        things,
        onclick: () => this.open(Draft.kept(id) ?? new Draft(variant)),
      }),
      h(
        "span",
        { class: "workshop-draft-tools" },
        iconButton("copy", t("workshop.copy", { title }), copy, { kind: "quiet" }),
        iconButton(
          "trash",
          t("workshop.delete_one", { title }),
          () => confirmThen(t("workshop.delete_sure", { title }), yes),
          { kind: "quiet" },
        ),
      ),
    ];
  }

  /** @param {Awaited<ReturnType<typeof readStarts>>[number]} example */
  #example({ variant, differences }) {
    const named = [...new Set(differences.map(({ name }) => name).filter(Boolean))];
    return tile({
      game: variant.game,
      title: variant.title || t("workshop.hosts_own"),
      about: [t(`game.${variant.game}`), named.join(", ") || differences[0]?.text]
        .filter(Boolean)
        .join(" · "),
      things: ownThings(variant),
      onclick: () => this.open(new Draft(variant)),
    });
  }

  /** @param {Child} notes */
  sketch(notes) {
    if (this.#language !== language()) this.#loadExamples();
    const drafts = keptDrafts();
    const printed = multiplayerGames().map((game) =>
      tile({
        game,
        title: t(`game.${game}`),
        about: t(`workshop.from.${game}`),
        onclick: () => this.open(new Draft({ game })),
      }),
    );
    const pick = () => pickFile((file) => this.#openFile(file));
    return h(
      "main",
      { key: "starts", class: "workshop-starts stack" },
      notes,
      h("p", {}, t("workshop.intro")),
      shelf(
        t("workshop.new"),
        printed,
        button({ icon: "upload", label: t("workshop.open_file"), class: "workshop-file", onclick: pick }),
      ),
      drafts.length > 0 &&
        shelf(
          t("workshop.drafts"),
          drafts.map((kept) => this.#draft(kept)),
          h("small", {}, t("workshop.drafts_note")),
        ),
      shelf(
        t("workshop.examples"),
        this.#examples.map((example) => this.#example(example)),
        this.#problem &&
          h(
            "div",
            { class: "row" },
            h("p", { role: "status" }, refusal(this.#problem)),
            button({ icon: "again", label: t("table.retry"), onclick: () => this.#loadExamples() }),
          ),
      ),
    );
  }
}
