// What a table and a replay both show: everyone's grains, and what has just happened.
import { art } from "../../../web/lib/art.js";
import { h } from "../../../web/lib/dom.js";
import { badge, nameOf } from "../../../web/lib/game_widgets.js";
import { t } from "../../../web/lib/text.js";

export function scene(view, events, seats, controls) {
  const badges = view.grains.map((grains, seat) =>
    badge(
      seats[seat],
      { active: seat === view.turn },
      art("props/grain", { class: "icon" }),
      h("b", {}, grains),
    ),
  );
  return h("div", { class: "peck stack" }, h("h2", {}, caption(view, events, seats)), badges, controls);
}

function caption(view, events, seats) {
  const found = events[events.length - 1];
  if (!found) return t("third_game.goal", { count: view.grains_to_win });
  return t("third_game.found", { name: nameOf(seats[found.seat]), count: found.grains });
}
