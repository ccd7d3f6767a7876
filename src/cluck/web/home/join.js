// A page with nothing but the box for a table's code. A TV is sent here, since it cannot scan a link.
import { homeButton, message, showPage } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { codeForm } from "./code_form.js";

export function joinPage() {
  function refresh() {
    const title = t("table.code");
    showPage({ title }, message("props/mama", title, codeForm(), homeButton()));
  }
  refresh();
  return { refresh };
}
