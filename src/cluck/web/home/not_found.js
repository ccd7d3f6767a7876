// The page for an address that names nothing.
import { h } from "../lib/dom.js";
import { homeButton, message, showPage } from "../lib/frame.js";
import { refusal, t } from "../lib/text.js";
import { codeForm } from "./code_form.js";

export function notFoundPage() {
  function refresh() {
    const title = t("lobby.not_found");
    const main = message("pawns/owl", title, h("p", {}, refusal("not_found")), codeForm(), homeButton());
    showPage({ title }, main);
  }
  refresh();
  return { refresh };
}
