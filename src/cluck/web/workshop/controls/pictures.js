/** @import { Editing } from "./editing.js" */
import { button, field } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { refusal, t } from "../../lib/text.js";
import { tell } from "./editing.js";

/** Offer emoji with their names, our drawings, a lettered badge, and any emoji that is typed.
 * @param {Editing} editing @param {string} table @param {string} name What the badge has the letters of.
 * @param {(picture: string, name: string) => void} use */
export function choosePicture(editing, table, name, use) {
  const { vocabulary } = editing.told;
  const ideas = t(`editor.ideas.${table}`)
    .split(", ")
    .map((idea) => idea.split(/ (.*)/));
  let problem = "";

  /** Python knows what an emoji is. @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function typed(event) {
    event.preventDefault();
    const [id] = Object.keys(vocabulary.printed[table]);
    const given = String(new FormData(event.target).get("emoji")).trim();
    try {
      const { rulebook } = await tell(editing.game, { [table]: { [id]: { picture: given } } });
      if (event.target.isConnected) choose(rulebook[table][id].picture, "");
    } catch (/** @type {any} */ error) {
      problem = error.code === "bad_variant" ? t("editor.not_emoji") : refusal(error.code);
      dialog.refresh();
    }
  }

  /** @param {string} chosen @param {string} label */
  const choose = (chosen, label) => [dialog.close(), use(chosen, label)];

  /** @param {string} shown @param {string} label @param {boolean} named */
  const tile = (shown, label, named) =>
    h(
      "button",
      { type: "button", "aria-label": label, onclick: () => choose(shown, named ? label : "") },
      picture({ name, picture: shown }),
      named && h("span", {}, label),
    );

  const dialog = openDialog(
    () => t("editor.choose_picture"),
    () =>
      h(
        "div",
        { class: "ed-picker stack" },
        h(
          "div",
          { class: "ed-pictures" },
          ideas.map(([emoji, label]) => tile(emoji, label, true)),
        ),
        h(
          "form",
          { class: "ed-name", onsubmit: typed },
          field(t("editor.any_emoji"), {
            name: "emoji",
            required: true,
            autocomplete: "off",
            placeholder: "🦖",
          }),
          button({ type: "submit", icon: "check", label: t("editor.use_emoji") }),
        ),
        problem && h("p", { class: "ed-odd", role: "alert" }, problem),
        h("h3", {}, t("editor.drawings")),
        h(
          "div",
          { class: "ed-pictures ed-drawings" },
          tile("", t("editor.letters"), false),
          vocabulary.drawings.map((each, at) => tile(each, t("editor.drawing", { number: at + 1 }), false)),
        ),
      ),
  );
}
