// Why there is no connection to the table, and what to do about it.
import { codeForm } from "../home/code_form.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { homeButton, lacking, message } from "../lib/frame.js";
import { lacks } from "../lib/games.js";
import { reload } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";

/** @param {string} cause A refusal's code. */
export function disconnected(cause) {
  const reason = h("p", {}, refusal(cause));
  switch (cause) {
    case "no_socket":
      return noSocket();
    case "unknown_table": {
      const nextStep = lacks("devices") ? lacking("devices") : [reason, codeForm()];
      return message("pawns/owl", t("table.bye.unknown_table"), nextStep, homeButton());
    }
    case "replaced": {
      const playHere = reloadButton(t("table.play_here"));
      return message("pawns/rabbit", t("table.bye.replaced"), reason, playHere, homeButton());
    }
    case "removed":
      return message("props/mama", t("table.bye.removed"), reason, homeButton());
    default:
      return message(
        "props/mama",
        t("table.bye.other"),
        reason,
        reloadButton(t("table.retry")),
        homeButton(),
      );
  }
}

/** @param {string} label */
const reloadButton = (label) => button({ icon: "again", label, kind: "primary", onclick: reload });

/** Pages arrive, but the table's WebSocket does not. The page goes on trying behind this. */
function noSocket() {
  const tips = ["relay", "network", "proxy"].map((tip) => h("li", {}, t(`table.no_socket.${tip}`)));
  return message(
    "pawns/sheep",
    t("table.no_socket.title"),
    h("p", {}, t("table.no_socket.about")),
    h("ul", { class: "tips stack" }, tips),
    homeButton(),
  );
}
