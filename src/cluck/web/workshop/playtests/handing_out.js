// Share for playtesting: the version's name, a note and the designers' own questions, and then the testers' link.
/** @import { Draft, Variant } from "../drafts.js" */
import { openShare } from "../../dialogs/share.js";
import { openShareFile } from "../../dialogs/share_file.js";
import { complain } from "../../lib/announce.js";
import { backend, requestJson } from "../../lib/backend.js";
import { button, field, textBox } from "../../lib/controls.js";
import { closeDialogs, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { fileStem } from "../../lib/download.js";
import { t, wholeCharacters } from "../../lib/text.js";
import { LONGEST_NOTE, LONGEST_VERSION_NAME } from "../drafts.js";
import { nextVersionName } from "../versions/names.js";

/** The note and the questions are kept as they are typed, and are there again for the next version. */
const TYPED = { name: "playtest", format: 1 };
const QUESTIONS = 3;
const LONGEST_QUESTION = 120;

/** @param {Variant} variant The draft's, once it is known to be playable. @param {Draft} draft */
export function openHandingOut(variant, draft) {
  /** @type {{note: string, questions: string[]}} */
  const typed = draft.attached(TYPED) ?? { note: "", questions: Array(QUESTIONS).fill("") };
  const suggestedName = draft.currentVersion?.name ?? nextVersionName(draft);
  let name = suggestedName;
  let isNameTaken = false;
  let isSubmitting = false;

  /** @param {(text: string) => unknown} take */
  const keeping = (take) => (/** @type {any} */ event) => {
    take(wholeCharacters(event.target.value));
    draft.attach(TYPED, typed);
  };

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const version = name.split(/\s+/).filter(Boolean).join(" ") || suggestedName;
    const kept = draft.versions.find((each) => each.name === version);
    // Testers' games are told apart by this name, so it must mean one set of rules.
    isNameTaken = kept !== undefined && !draft.isAt(kept);
    dialog.refresh();
    if (isNameTaken || isSubmitting) return;
    isSubmitting = true;
    try {
      const playtest = { version, ...typed };
      const { fragment, handout } = await requestJson("api/playtest/link", { playtest, variant });
      const [page] = fragment ? [] : await backend.linksTo("playtest");
      if (!kept) draft.addVersion(version, typed.note);
      closeDialogs();
      if (fragment) shareLink(fragment);
      else shareFile(handout, page);
    } catch (error) {
      complain(error);
    }
    isSubmitting = false;
  }

  function questionFields() {
    return typed.questions.map((question, index) =>
      h("input", {
        value: question,
        maxlength: LONGEST_QUESTION,
        dir: "auto",
        autocomplete: "off",
        "aria-label": t("playtest.share.question", { number: index + 1 }),
        placeholder: index
          ? t("playtest.share.question", { number: index + 1 })
          : t("playtest.share.question_example"),
        oninput: keeping((text) => typed.questions.splice(index, 1, text)),
      }),
    );
  }

  const form = () =>
    h(
      "form",
      { class: "stack", onsubmit: submit },
      h("p", {}, t("playtest.share.about")),
      field(t("versions.name"), {
        value: suggestedName,
        maxlength: LONGEST_VERSION_NAME,
        dir: "auto",
        autocomplete: "off",
        oninput(/** @type {any} */ event) {
          name = wholeCharacters(event.target.value);
        },
      }),
      isNameTaken && h("p", { class: "problem", role: "alert" }, t("playtest.share.name_taken")),
      textBox(t("playtest.share.note"), {
        value: typed.note,
        rows: 3,
        maxlength: LONGEST_NOTE,
        placeholder: t("playtest.share.note_example"),
        oninput: keeping((note) => Object.assign(typed, { note })),
      }),
      h("div", { class: "field" }, h("b", {}, t("playtest.share.questions")), questionFields()),
      h("small", {}, t("playtest.share.asked_anyway")),
      button({ type: "submit", icon: "link", label: t("playtest.share.make"), kind: "go" }),
    );

  const dialog = openDialog(() => t("playtest.share"), form);
}

/** @param {string} fragment */
function shareLink(fragment) {
  const texts = { title: "playtest.share", label: "playtest.share.link", about: "playtest.share.link_about" };
  openShare({ path: "playtest", fragment, ...texts });
}

/** @param {{variant: Variant, playtest: {version: string}}} handout @param {string} page Where testers open it. */
function shareFile(handout, page) {
  const { variant, playtest } = handout;
  const stem = fileStem(`${variant.title || variant.game} ${playtest.version}`, variant.game);
  // Whoever opens the file in the wrong place reads this first.
  const json = JSON.stringify({ open_at: page, ...handout });
  const file = new File([json], `${stem}-playtest.json`, { type: "application/json" });
  openShareFile(file, () => t("playtest.share.too_large", { address: page }));
}
