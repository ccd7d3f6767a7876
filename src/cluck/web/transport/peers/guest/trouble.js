// Why a guest cannot reach the table, and what to try. The page goes on trying behind it.
/** @import { Child } from "../../../lib/dom.js" */
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { homeButton, message } from "../../../lib/frame.js";
import { refusal, t } from "../../../lib/text.js";
import { keptInvitation } from "../invitations.js";

/** The keys of each cause's title, and of its tips. @type {Record<string, [string, ...string[]]>} */
const CAUSES = {
  host_away: ["refusal.host_away", "site.tip.open", "site.tip.new_link"],
  no_signalling: ["site.trouble.no_signalling", "site.tip.internet", "site.tip.later"],
  no_path: ["site.trouble.no_path", "site.tip.wifi", "site.tip.network"],
  false_host: ["site.trouble.false_host", "refusal.false_host"],
  no_webrtc: ["table.bye.other", "refusal.no_webrtc"],
  needs_https: ["table.bye.other", "refusal.needs_https"],
};

/** @param {string} code @param {string} cause */
export function explain(code, cause) {
  if (!(cause in CAUSES)) return undefined;
  if (cause !== "host_away") return { line: refusal(cause), page: troublePage(cause) };
  const kept = keptInvitation(code);
  const name = kept?.hostName;
  const line = name ? t("site.trouble.waiting_for", { name }) : refusal(cause);
  const knock = button({ icon: "hint", label: t("site.knock.ask"), onclick: knockInstead });
  // One who has been at the table needs no letting in, unless the link has changed meanwhile.
  const wayOn = kept
    ? h("details", { class: "new-link" }, h("summary", {}, t("site.knock.new_link")), knock)
    : knock;
  return { line, page: troublePage(cause, wayOn, line) };
}

/** @param {string} cause @param {Child} [wayOn] @param {string} [ownTitle] */
export function troublePage(cause, wayOn, ownTitle) {
  const [title, ...tips] = CAUSES[cause] ?? ["table.bye.other", "refusal.no_runtime"];
  const items = tips.map((tip) => h("li", {}, t(tip)));
  const picture = cause === "host_away" ? "props/hen_sitting" : "pawns/sheep";
  return message(picture, ownTitle ?? t(title), h("ul", { class: "tips stack" }, items), wayOn, homeButton());
}

/** For a TV whose invitation is out of date: it cannot scan the new link. */
function knockInstead() {
  history.replaceState({ knock: true }, "");
  location.reload();
}
