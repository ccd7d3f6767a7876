// The buttons of each stage. presses.js hears them, by their `data-` attributes.

/** @import { Child, Props } from "../kit/dom.js" */
/** @import { Scene, View } from "./types.js" */
import { art, icon } from "../kit/art.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";

/** @typedef {Partial<Record<string, string>>} Keys Each action's key. */

/** @type {Keys} */
export const OWN_KEYS = { slap: "Space", quack: "Q", turn: "T", wait: "W", challenge: "C", pass: "A" };
export const NUMBERS_A_PAGE = 11;

/** @type {Record<string, Props>} */
const FACES = {
  start: { icon: "play", kind: "go" },
  turn: { icon: "turn_card", kind: "go", "data-swift": true },
  quack: { icon: "quack", kind: "primary", "data-swift": true },
  wait: { icon: "wait" },
  pass: { icon: "agree", kind: "go" },
  challenge: { icon: "challenge", kind: "danger" },
  replay_back: { icon: "previous", bare: true },
  replay_pause: { icon: "pause", bare: true, kind: "primary" },
  replay_play: { icon: "play", bare: true, kind: "primary" },
  replay_next: { icon: "next", bare: true },
  replay_skip: { icon: "skip", bare: true },
};

/** @param {Scene} scene @param {View} view @param {string} action @param {string} [key] */
const wiring = (scene, view, action, key) => ({
  "data-seat": view.seat,
  "data-action": action,
  "data-key": key,
  "aria-keyshortcuts": key,
  "aria-disabled": !(scene.context.live && scene.armed && view.legal.includes(action)),
});

/** @param {Scene} scene @param {View} view @param {string} action @param {Keys} [keys] @param {Props} [props] */
const offer = (scene, view, action, keys, props) =>
  button({
    key: action,
    label: t(`chicken.do.${action}`),
    ...FACES[action],
    ...wiring(scene, view, action, keys?.[action]),
    ...props,
  });

/** It covers its whole area, and stays there when the cards stop, to soak up late slaps.
 * @param {Scene} scene @param {View} view @param {Keys} keys @param {string} label */
export const slapArea = (scene, view, keys, label) =>
  h(
    "button",
    {
      key: "slap",
      type: "button",
      class: "ck-slap",
      "aria-label": label,
      "data-swift": true,
      "data-focus": !scene.shared && (scene.stage === "countdown" || scene.stage === "turning"),
      ...wiring(scene, view, "slap", keys.slap),
    },
    h(
      "span",
      {},
      art("props/hand"),
      h("b", {}, t("chicken.do.slap")),
      h("kbd", {}, keys.slap === "Space" ? t("chicken.space_bar") : keys.slap),
    ),
  );

/** What one seat may do besides slapping. While cards turn, no button comes or goes.
 * @param {Scene} scene @param {View} view @param {Keys} keys @returns {Child} */
export function seatButtons(scene, view, keys) {
  const { stage, shared } = scene;
  if (view.sealed && (stage === "challenging" || shared)) {
    // One screen shows only that a choice was made.
    const chosen = shared ? t("chicken.chosen") : t(`chicken.do.${view.sealed}`);
    const picture = !shared && icon(FACES[view.sealed].icon);
    const quack = view.legal.includes("quack") && offer(scene, view, "quack", keys);
    return [quack, h("p", { class: "ck-sealed" }, icon("lock"), picture, h("span", {}, chosen))];
  }
  if (view.legal.includes("challenge")) {
    return [
      offer(scene, view, "pass", keys, { "data-focus": !shared }),
      offer(scene, view, "challenge", keys),
    ];
  }
  if (stage !== "turning" && stage !== "countdown") return null;
  const turns = view.seat === view.farmer && scene.context.table.settings.pace_ms === null;
  const waits = view.house_rules.includes("calm");
  // A zone has room for one of the two, and they are never on offer together.
  const both = shared && turns && waits;
  const turning = view.legal.includes("turn");
  return [
    view.bonus.includes("duck") && offer(scene, view, "quack", keys),
    waits && !(both && turning) && offer(scene, view, "wait", keys),
    turns && !(both && !turning) && offer(scene, view, "turn", keys),
  ];
}

/** @param {Scene} scene @param {View} view */
function numberPad(scene, view) {
  const first = scene.page * NUMBERS_A_PAGE;
  const more = { icon: "plus", label: t("chicken.other_numbers"), bare: true, "data-action": "page" };
  return h(
    "div",
    { class: "ck-numbers", role: "group", "aria-label": t("chicken.how_many") },
    view.legal
      .slice(first, first + NUMBERS_A_PAGE)
      .map((action) =>
        button({ label: action.split(":")[1], kind: "primary", ...wiring(scene, view, action) }),
      ),
    button({ key: "page", ...more, "aria-disabled": !scene.armed }),
  );
}

/** What only one seat at a time can do, and so needs no zone of its own. @param {Scene} scene @returns {Child} */
export function tableButtons(scene) {
  const { stage, play } = scene;
  const view = play.views.find((each) => each.legal.length);
  if (stage === "ready") {
    const meeting = scene.strangers.length > 0 && !scene.view.result && scene.context.kind === "person";
    return [
      meeting && button({ key: "meet", icon: "check", label: t("chicken.got_it"), "data-action": "meet" }),
      view && offer(scene, view, "start", {}, { "data-focus": true }),
    ];
  }
  if (view && stage === "saying") return numberPad(scene, view);
  if (!view || stage !== "replay") return null;
  const toggle = play.pace.replay_paused ? "replay_play" : "replay_pause";
  return [
    offer(scene, view, "replay_back", { replay_back: "ArrowLeft" }),
    offer(scene, view, toggle, {}, { key: "toggle", "data-focus": true }),
    offer(scene, view, "replay_next", { replay_next: "ArrowRight" }),
    offer(scene, view, "replay_skip"),
  ];
}
