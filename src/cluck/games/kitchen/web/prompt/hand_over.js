// Between two people on one device. It shows no secret, and no tap gets past it: only a long press, or a key.

/** @import { Player } from "../../../../web/lib/protocol.js" */
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";

const HOLD_MS = 500;

/** @param {Player} player */
export const handOverTitle = (player) => t("kitchen.pass.to", { name: nameOf(player) });

/** @param {Player} player @param {string} reason Empty unless it is for a look.
 * @param {() => void} take @param {(() => void) | false} putOff A look can be put off. */
export function handOver(player, reason, take, putOff) {
  const title = handOverTitle(player);
  /** A click from a key or a screen reader has no `detail`. @param {MouseEvent} event */
  const takeByKey = (event) => {
    if (!event.detail) take();
  };
  return h(
    "div",
    { key: `pass ${player.pawn}`, class: "kitchen-hand-over", vars: colours(player) },
    pawn(player),
    h("div", { class: "kitchen-ask" }, h("h2", { tabindex: -1 }, title), reason && h("p", {}, reason)),
    h(
      "div",
      { class: "kitchen-options" },
      h(
        "button",
        {
          type: "button",
          class: "button kitchen-hold",
          vars: { "--hold": `${HOLD_MS}ms` },
          onpointerdown: (/** @type {PointerEvent} */ event) => hold(event, take),
          onclick: takeByKey,
          oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
        },
        h("span", {}, t("kitchen.pass.its_me")),
        " ",
        h("small", {}, t("kitchen.pass.hold")),
      ),
      putOff && button({ label: t("kitchen.pass.later"), onclick: putOff }),
    ),
  );
}

/** Calls `done` if the button stays pressed for long enough. @param {PointerEvent} down @param {() => void} done */
function hold(down, done) {
  if (down.button !== 0) return;
  const held = /** @type {HTMLElement} */ (down.currentTarget);
  const pressing = new AbortController();
  const timer = setTimeout(() => {
    if (held.isConnected) done();
  }, HOLD_MS);
  held.toggleAttribute("data-held", true);
  const letGo = () => {
    clearTimeout(timer);
    pressing.abort();
    held.removeAttribute("data-held");
  };
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    held.addEventListener(type, letGo, { signal: pressing.signal });
  }
}
