// Peck at a table: everyone's grains, and a button for each move that this device may make.
import { button } from "../../../web/lib/controls.js";
import { draw, h } from "../../../web/lib/dom.js";
import { styleSheets } from "../../../web/lib/loading.js";
import { t } from "../../../web/lib/text.js";
import { scene } from "./scene.js";

export const styles = styleSheets(import.meta.url, "./screen.css");
export const loadReplay = () => import("./replay_step.js");

export function mount(root, context) {
  let play;

  function moveButton(seat, action) {
    const onclick = () => context.act(seat, action, play.moment);
    return button({ label: t(`third_game.do.${action}`), kind: "go", big: true, onclick });
  }

  function refresh() {
    if (!play) return;
    const buttons = play.views.map(({ seat, legal }) => legal.map((action) => moveButton(seat, action)));
    draw(root, scene(play.views[0], play.events, context.table.seats, h("div", { class: "pair" }, buttons)));
  }

  return {
    update(next) {
      play = next;
      refresh();
    },
    refresh,
    unmount() {},
  };
}
