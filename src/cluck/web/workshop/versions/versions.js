// A draft's named versions: keeping one, comparing two, and bringing one back.
/** @import { Draft, Version } from "../drafts.js" */
/** @import { Preview } from "./comparison.js" */
import { toast } from "../../lib/announce.js";
import { button, field, iconButton, textBox } from "../../lib/controls.js";
import { confirmThen, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { styleSheets } from "../../lib/loading.js";
import { region, t, wholeCharacters } from "../../lib/text.js";
import { LONGEST_NOTE, LONGEST_VERSION_NAME } from "../drafts.js";
import { Comparison } from "./comparison.js";
import { nextVersionName } from "./names.js";

export const styles = styleSheets(import.meta.url, "./versions.css");

/** @param {Draft} draft @param {(alter: () => void) => void} edit It runs what changes the draft's rules.
 * @param {Preview} [preview] */
export function openVersions(draft, edit, preview) {
  if (document.querySelector("dialog .versions")) return;

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function keep(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    const typed = (/** @type {string} */ name) => wholeCharacters(String(form.get(name))).trim();
    draft.addVersion(typed("name") || nextVersionName(draft), typed("note"));
    dialog.refresh();
  }

  /** @param {Version} version */
  function bringBack({ name, variant }) {
    const isKept = draft.currentVersion !== undefined;
    const keptAs = nextVersionName(draft);
    dialog.close();
    edit(() => draft.replaceWith(variant, keptAs));
    const brought = t("versions.brought_back", { name });
    toast(isKept ? brought : `${brought} ${t("versions.kept_as", { name: keptAs })}`);
  }

  /** @param {Version} version */
  function askToDelete({ name }) {
    const onclick = () => {
      draft.removeVersion(name);
      dialog.refresh();
    };
    confirmThen(t("workshop.delete_sure", { title: name }), {
      icon: "trash",
      label: t("workshop.delete"),
      onclick,
    });
  }

  const form = () =>
    h(
      "form",
      { class: "stack", onsubmit: keep },
      h("p", {}, t("versions.about")),
      field(t("versions.name"), {
        name: "name",
        placeholder: nextVersionName(draft),
        maxlength: LONGEST_VERSION_NAME,
        dir: "auto",
        autocomplete: "off",
      }),
      textBox(t("versions.note"), { name: "note", rows: 2, maxlength: LONGEST_NOTE }),
      button({ type: "submit", icon: "check", label: t("versions.keep"), kind: "go" }),
    );

  /** @param {Version} version */
  function row(version) {
    const { name, note, time } = version;
    const isCurrent = draft.isAt(version);
    const when = new Date(time).toLocaleString(region(), { dateStyle: "medium", timeStyle: "short" });
    const deleteLabel = t("workshop.delete_one", { title: name });
    const compare = () => new Comparison(draft, version, preview);
    return h(
      "li",
      { key: name, class: ["panel stack", isCurrent && "current"], "data-meaning": name },
      h(
        "div",
        { class: "row" },
        h("div", { class: "grow" }, h("h3", { dir: "auto" }, name), h("small", {}, when)),
        iconButton("trash", deleteLabel, () => askToDelete(version), { kind: "quiet" }),
      ),
      note && h("p", { class: "versions-note", dir: "auto" }, note),
      isCurrent
        ? h("b", {}, t("versions.current"))
        : h(
            "div",
            { class: "pair" },
            button({ icon: "eye", label: t("versions.compare"), onclick: compare }),
            button({ icon: "again", label: t("versions.bring_back"), onclick: () => bringBack(version) }),
          ),
    );
  }

  const dialog = openDialog(
    () => t("versions.title"),
    () => [
      !draft.currentVersion && form(),
      h("ul", { class: "versions plain stack" }, draft.versions.map(row).reverse()),
    ],
  );
}
