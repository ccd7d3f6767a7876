// The line that says who made a variant. It is on the kit's cover, and at the end of the rules.
/** @import { Editor } from "./editor.js" */
import { field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { oneLine } from "../one_line.js";

const LONGEST_CREDIT = 120;

/** @param {Editor} editor */
export function creditField(editor) {
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    const alter = () => {
      editor.book.credit = oneLine(target.value);
    };
    editor.edit(alter, "credit");
  }
  const input = field(t("editor.credit"), {
    value: editor.book.credit,
    placeholder: t("editor.credit.example"),
    maxlength: LONGEST_CREDIT,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "done",
    oninput,
  });
  return h("div", { class: "panel" }, input);
}
