import { h } from "../lib/dom.js";
import { homeButton, message, showPage } from "../lib/frame.js";
import { refusal, t } from "../lib/text.js";
import { codeForm } from "./home.js";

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
