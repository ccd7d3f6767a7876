import { codeForm } from "../home/home.js";
import { h } from "../lib/dom.js";
import { refusal, t } from "../lib/text.js";
import { homeButton, message, showPage } from "./frame.js";

/** For an address that names nothing. */
export function notFoundPage() {
  const refresh = () => {
    const title = t("lobby.not_found");
    showPage(
      { title },
      message("pawns/owl", title, h("p", {}, refusal("not_found")), codeForm(), homeButton()),
    );
  };
  refresh();
  return { refresh };
}
