// Two versions side by side: the rules in which they differ, and how each plays.
/** @import { Description, Item } from "../../lib/description.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Draft, Variant, Version } from "../drafts.js" */
import { describe } from "../../lib/description.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { refusal, t } from "../../lib/text.js";
import { Figures } from "../figures.js";
import { same } from "../plain_data.js";

/** A drawing of what words do not tell, such as a board. @typedef {(description: Description) => Child} Preview */
/** @typedef {{name: string, variant: Variant}} Choice */

/** One of the two. */
class Side {
  /** @type {Description | undefined} */
  description;
  /** The code of the failure to describe it. */
  problem = "";
  /** @type {{refresh: () => void} | undefined} */
  #reportDialog;

  /** @param {Choice} choice @param {() => void} redraw */
  constructor(choice, redraw) {
    const { variant } = choice;
    this.choice = choice;
    this.figures = new Figures(variant.game, () => {
      this.#reportDialog?.refresh();
      redraw();
    });
    describe(variant.game, { variant })
      .then((description) => Object.assign(this, { description }))
      .catch((error) => Object.assign(this, { problem: error.code }))
      .then(redraw);
  }

  strip() {
    if (this.problem) {
      const isUnplayable = this.problem === "bad_variant";
      return h("p", { class: "problem" }, isUnplayable ? t("versions.unplayable") : refusal(this.problem));
    }
    this.figures.follow(this.choice.variant);
    return this.figures.strip(true, () => {
      this.#reportDialog = openDialog(
        () => this.choice.name,
        () => this.figures.report(true),
      );
    });
  }
}

export class Comparison {
  /** @type {Choice[]} */
  #choices;
  /** @type {Side[]} */
  #sides;
  #preview;
  #dialog;
  #isOpen = true;

  /** It starts with this version beside the draft as it is now.
   * @param {Draft} draft @param {Version} version @param {Preview} [preview] */
  constructor(draft, version, preview) {
    const now = draft.currentVersion ?? { name: t("versions.now"), variant: draft.variant };
    this.#choices = [...new Set([...draft.versions, now])];
    this.#sides = [version, now].map((choice) => new Side(choice, this.#redraw));
    this.#preview = preview;
    this.#dialog = openDialog(
      () => t("versions.compare"),
      () => this.#body(),
      () => this.#stop(),
    );
  }

  #redraw = () => {
    if (this.#isOpen) this.#dialog.refresh();
  };

  #stop() {
    this.#isOpen = false;
    for (const side of this.#sides) side.figures.stop();
  }

  /** @param {number} index Of the side. @param {Choice} choice */
  #choose(index, choice) {
    this.#sides[index].figures.stop();
    this.#sides[index] = new Side(choice, this.#redraw);
    this.#redraw();
  }

  /** @param {number} index Of the side. */
  #chooser(index) {
    const onchange = (/** @type {any} */ event) => this.#choose(index, this.#choices[event.target.value]);
    const value = this.#choices.indexOf(this.#sides[index].choice);
    return h(
      "select",
      {
        class: "workshop-players",
        "aria-label": t(index ? "versions.second" : "versions.first"),
        value,
        onchange,
      },
      this.#choices.map(({ name }, place) => h("option", { value: place }, name)),
    );
  }

  #body() {
    const [first, second] = this.#sides.map((side) => side.description);
    const own = first && second ? [this.#onlyIn(first, second), this.#onlyIn(second, first)] : undefined;
    const hasSameRules = own?.every((parts) => parts.length === 0);
    const sides = this.#sides.map((side, index) => {
      const isAsPrinted = !hasSameRules && own?.[index].length === 0;
      const rules = isAsPrinted ? h("p", {}, t("versions.as_printed")) : own?.[index];
      return h("section", { class: "comparison panel stack" }, this.#chooser(index), side.strip(), rules);
    });
    return [own && h("p", {}, t(hasSameRules ? "versions.same" : "versions.differ")), sides];
  }

  /** @param {Description} own @param {Description} other @returns {Child[]} */
  #onlyIn(own, other) {
    const parts = [];
    const items = ownRules(own, other);
    if (items.length) parts.push(h("ul", { class: "plain stack" }, items.map(rule)));
    const drawing = this.#preview?.(own);
    const looksAlike = JSON.stringify(drawing) === JSON.stringify(this.#preview?.(other));
    if (!looksAlike) parts.push(drawing);
    return parts;
  }
}

/** How it differs from the printed game, and the other does not. @param {Description} own @param {Description} other */
const ownChanges = (own, other) =>
  own.differences.filter((item) => !other.differences.some((each) => same(each, item)));

/** Its own changes, and what it says of the things that only the other has changed.
 * @param {Description} own @param {Description} other */
function ownRules(own, other) {
  const changes = ownChanges(own, other);
  const wholeRules = own.sections.flatMap((section) => section.items);
  const counterparts = ownChanges(other, own)
    .filter(({ name }) => name && !changes.some((change) => change.name === name))
    .flatMap(({ name }) => wholeRules.find((item) => item.name === name) ?? []);
  return [...changes, ...counterparts];
}

/** @param {Item} item */
function rule(item) {
  const name = item.name && [h("b", {}, h("bdi", {}, item.name)), " "];
  return h("li", {}, (item.picture || item.name) && picture(item), h("p", {}, name, item.text));
}
