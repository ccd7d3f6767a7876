import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { refusal, t } from "../lib/text.js";
import { homeButton, message } from "./frame.js";
import { codeForm } from "./home.js";

/** Why the table has closed the connection, and what to do about it. @param {string} code */
export function disconnected(code) {
  /** @type {Record<string, string>} */
  const pictures = {
    unknown_table: "cards/fox",
    locked: "cards/dog",
    replaced: "cards/duck",
    removed: "props/mama",
  };
  const known = code in pictures;
  const label = t(code === "replaced" ? "table.play_here" : "table.retry");
  return message(
    pictures[code] ?? "props/mama",
    t(known ? `table.bye.${code}` : "table.bye.other"),
    h("p", {}, refusal(code)),
    code === "unknown_table"
      ? codeForm()
      : code !== "removed" &&
          button({ icon: "again", label, kind: "primary", onclick: () => location.reload() }),
    homeButton(),
  );
}
