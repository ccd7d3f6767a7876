// The home page of someone far away, who was invited to one table and can do nothing else here.
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { message, showPage } from "../lib/frame.js";
import { offer } from "../lib/games.js";
import { tableAddress } from "../lib/navigation.js";
import { refusal, t } from "../lib/text.js";

export function visitorHomePage() {
  function refresh() {
    const code = offer.invited_to;
    const href = tableAddress(code, "person");
    const toTable = button({ icon: "again", label: t("table.home.back", { code }), kind: "go", href });
    showPage({}, message("props/logo", "Cluck", h("p", {}, refusal("not_for_visitors")), toTable));
  }

  refresh();
  return { refresh };
}
