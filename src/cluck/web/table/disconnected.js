import { codeForm } from "../home/home.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { homeButton, lacking, message } from "../lib/frame.js";
import { lacks } from "../lib/games.js";
import { reload } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";

/** Pages arrive, but the table's WebSocket does not. The page goes on trying behind this. */
const noSocket = () =>
  message(
    "pawns/sheep",
    t("table.no_socket.title"),
    h("p", {}, t("table.no_socket.about")),
    h(
      "ul",
      { class: "tips stack" },
      ["relay", "network", "proxy"].map((tip) => h("li", {}, t(`table.no_socket.${tip}`))),
    ),
    homeButton(),
  );

/** Why there is no connection to the table, and what to do about it. @param {string} code */
export function disconnected(code) {
  if (code === "no_socket") return noSocket();
  /** @type {Record<string, string>} */
  const pictures = {
    unknown_table: "pawns/owl",
    replaced: "pawns/rabbit",
    removed: "props/mama",
  };
  const known = code in pictures;
  const label = t(code === "replaced" ? "table.play_here" : "table.retry");
  return message(
    pictures[code] ?? "props/mama",
    t(known ? `table.bye.${code}` : "table.bye.other"),
    (code === "unknown_table" && lacking("devices")) || h("p", {}, refusal(code)),
    code === "unknown_table"
      ? !lacks("devices") && codeForm()
      : code !== "removed" && button({ icon: "again", label, kind: "primary", onclick: reload }),
    homeButton(),
  );
}
