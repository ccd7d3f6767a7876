// The dialog in which a card, counter or room gets its picture.
/** @import { Editor } from "./editor.js" */
import { requestJson } from "../../lib/backend.js";
import { button, field, pickFile } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { isOwn, learnPictures, OWN, textOf, withPictures } from "../../lib/own_pictures.js";
import { readPhoto } from "../../lib/photo.js";
import { picture } from "../../lib/picture.js";
import { refusal, t } from "../../lib/text.js";
import { openDrawing } from "./drawing.js";
import { describeDraft } from "./editor.js";

/** The emoji on offer. Their text lists them as "🦡 Badger, 🐍 Snake". @param {string} noun */
function suggestions(noun) {
  const listed = t(`editor.ideas.${noun}`).split(", ");
  return listed.map((suggestion) => {
    const [emoji, ...words] = suggestion.split(" ");
    return { emoji, name: words.join(" ") };
  });
}

/** Python knows what an emoji is, so it is asked to give this one to a thing. Throws as `request` does.
 * @param {Editor} editor @param {string} table @param {string} typed @returns {Promise<string>} */
async function checkedPicture(editor, table, typed) {
  const id = "sample";
  const { rulebook } = await describeDraft(editor.game, { [table]: { [id]: { picture: typed } } });
  return rulebook[table][id].picture;
}

/** The draft's own pictures, by id. @param {Editor} editor @returns {Record<string, string>} */
const ownPictures = (editor) => withPictures(editor.book).pictures ?? {};

/** Python checks a photo or a drawing, and that there is room for it, and names it. Throws as `request` does.
 * @param {Editor} editor @param {string} text @param {string} replaced The picture that it takes the place of. */
async function namePicture(editor, text, replaced) {
  const others = Object.entries(ownPictures(editor)).filter(([id]) => OWN + id !== replaced);
  const named = await requestJson("api/picture", { text, beside: Object.fromEntries(others) });
  learnPictures({ [named.id]: named.text });
  return OWN + named.id;
}

/** Offer drawing one, a photo, emoji with their names, any emoji that is typed, a lettered badge, and our drawings.
 * @param {Editor} editor @param {string} table @param {string} name What the badge has the letters of.
 * @param {(picture: string, suggestedName: string) => void} use @param {string} [current] The picture that it has now. */
export function choosePicture(editor, table, name, use, current = "") {
  const { drawings } = editor.description.vocabulary;
  let problem = "";
  let photoProblem = "";
  let isReadingPhoto = false;
  let isOpen = true;

  /** @param {string} chosen */
  function choose(chosen, suggestedName = "") {
    dialog.close();
    use(chosen, suggestedName);
  }

  function draw() {
    const first = isOwn(current) ? textOf(current) : "";
    openDrawing(`${table} ${name} ${current}`, first, (text) => namePicture(editor, text, current), choose);
  }

  /** @param {File} file */
  async function usePhoto(file) {
    isReadingPhoto = true;
    photoProblem = "";
    dialog.refresh();
    try {
      const named = await namePicture(editor, await readPhoto(file), current);
      if (isOpen) choose(named);
    } catch (/** @type {any} */ error) {
      photoProblem = refusal(error.code ?? "bad_picture");
    }
    isReadingPhoto = false;
    dialog.refresh();
  }

  const ownButtons = () =>
    h(
      "div",
      { class: "pair" },
      button({ icon: "edit", label: t("editor.draw"), kind: "primary", onclick: draw }),
      button({
        icon: isReadingPhoto ? "wait" : "camera",
        label: t("editor.photo"),
        kind: "primary",
        disabled: isReadingPhoto,
        onclick: () => pickFile(usePhoto, "image/*,.heic,.heif"),
      }),
    );

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    const form = event.target;
    const typed = String(new FormData(form).get("emoji")).trim();
    try {
      const checked = await checkedPicture(editor, table, typed);
      if (form.isConnected) choose(checked);
    } catch (/** @type {any} */ error) {
      problem = error.code === "bad_variant" ? t("editor.not_emoji") : refusal(error.code);
      dialog.refresh();
    }
  }

  /** @param {string} shown @param {string} label */
  const tile = (shown, label, suggestedName = "") =>
    h(
      "button",
      { type: "button", "aria-label": label, onclick: () => choose(shown, suggestedName) },
      picture({ name, picture: shown }),
      suggestedName && h("span", {}, suggestedName),
    );

  function contents() {
    const emojiTiles = suggestions(editor.nounOf(table)).map(({ emoji, name }) => tile(emoji, name, name));
    const ownTiles = Object.keys(ownPictures(editor)).map((id, index) =>
      tile(OWN + id, t("editor.own_picture", { number: index + 1 })),
    );
    const drawingTiles = drawings.map((drawing, index) =>
      tile(drawing, t("editor.drawing", { number: index + 1 })),
    );
    return h(
      "div",
      { class: "ed-picker stack" },
      ownButtons(),
      photoProblem && h("p", { class: "ed-odd", role: "alert" }, photoProblem),
      ownTiles.length > 0 && h("div", { class: "ed-pictures ed-drawings" }, ownTiles),
      h("div", { class: "ed-pictures" }, emojiTiles),
      h(
        "form",
        { class: "ed-name", onsubmit: submit },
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
      h("div", { class: "ed-pictures ed-drawings" }, tile("", t("editor.letters")), drawingTiles),
    );
  }

  const dialog = openDialog(
    () => t("editor.choose_picture"),
    contents,
    () => {
      isOpen = false;
    },
  );
}
