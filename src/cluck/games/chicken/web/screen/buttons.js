// The buttons of each stage. input.js hears them, by their `data-` attributes.

/** @import { Child, Props } from "../../../../web/lib/dom.js" */
/** @import { Card } from "./cast.js" */
/** @import { ScreenState, View } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";

/** @typedef {Partial<Record<string, string>>} Keys Each action's key. */

/** @type {Keys} */
export const OWN_KEYS = { slap: "Space", quack: "Q", turn: "T", wait: "W", challenge: "C", pass: "A" };
/** These bring the next card, for which the second half of a double tap was not meant. */
const ONCE_A_CARD = ["turn", "wait"];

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

/** @param {ScreenState} state @param {View} view @param {string} action @param {string} [key] */
const wiring = (state, view, action, key) => ({
  "data-seat": view.seat,
  "data-action": action,
  "data-key": key,
  "data-meaning": ONCE_A_CARD.includes(action) && `${action} ${state.play.moment}`,
  "aria-keyshortcuts": key,
  "aria-disabled": !(state.context.live && state.armed && view.legal.includes(action)),
});

/** @param {ScreenState} state @param {View} view @param {string} action @param {Keys} [keys] @param {Props} [props] */
const offer = (state, view, action, keys, props) =>
  button({
    key: action,
    label: t(`chicken.do.${action}`),
    ...FACES[action],
    ...wiring(state, view, action, keys?.[action]),
    ...props,
  });

/** @param {Keys} keys */
export const slapLabel = (keys) =>
  h(
    "span",
    { class: "ck-slap-label" },
    art("props/hand"),
    h("b", {}, t("chicken.do.slap")),
    h("kbd", {}, keys.slap === "Space" ? t("chicken.space_bar") : keys.slap),
  );

/** It covers its whole area, and stays there when the cards stop, to soak up late slaps.
 * @param {ScreenState} state @param {View} view @param {Keys} keys @param {string} name @param {Child} [label] */
export const slapArea = (state, view, keys, name, label) =>
  h(
    "button",
    {
      key: "slap",
      type: "button",
      class: "ck-slap",
      "aria-label": name,
      "data-swift": true,
      "data-focus": !state.shared && (state.stage === "countdown" || state.stage === "turning"),
      ...wiring(state, view, "slap", keys.slap),
    },
    label,
  );

/** What one seat may do besides slapping. While cards turn, no button comes or goes.
 * @param {ScreenState} state @param {View} view @param {Keys} keys @returns {Child} */
export function seatButtons(state, view, keys) {
  const { stage, shared } = state;
  if (view.sealed && (stage === "challenging" || shared)) {
    // One screen shows only that a choice was made.
    const chosen = shared ? t("chicken.chosen") : t(`chicken.do.${view.sealed}`);
    const picture = !shared && icon(FACES[view.sealed].icon);
    const quack = view.legal.includes("quack") && offer(state, view, "quack", keys);
    return [quack, h("p", { class: "ck-sealed" }, icon("lock"), picture, h("span", {}, chosen))];
  }
  if (view.legal.includes("challenge")) {
    return [
      offer(state, view, "pass", keys, { "data-focus": !shared }),
      offer(state, view, "challenge", keys),
    ];
  }
  if (stage !== "turning" && stage !== "countdown") return null;
  const calm = view.house_rules.includes("calm");
  // In calm mode, Wait turns the card too. Turn takes its place only where a reload or a pause came between.
  const turns = calm
    ? view.legal.includes("turn") && state.turnAfter !== state.play.moment
    : view.seat === (state.play.pace.dealer ?? view.farmer) && state.context.table.settings.pace_ms === null;
  return [
    state.cast.deck.some((card) => card.ritual === "quack") && offer(state, view, "quack", keys),
    turns ? offer(state, view, "turn", keys) : calm && offer(state, view, "wait", keys),
  ];
}

/** @param {ScreenState} state @param {View} view */
export const countButtons = (state, view) =>
  state.pad?.numberPad(state, view.legal, (action) => wiring(state, view, action));

/** Says that a new card has been read. @param {Card} card @param {string} label */
export const meetButton = (card, label) =>
  button({
    key: "meet",
    icon: "check",
    label,
    kind: "primary",
    "data-action": "meet",
    "data-meaning": card.id,
    "data-focus": true,
  });

/** What only one seat at a time can do, and so needs no zone of its own. @param {ScreenState} state @returns {Child} */
export function tableButtons(state) {
  const { stage, play } = state;
  const view = play.views.find((each) => each.legal.length);
  if (state.newCards.length) return meetButton(state.newCards[0], t("chicken.got_it"));
  if (stage === "ready") {
    // While others read, the Head Farmer's button is there, but asleep.
    const starter = play.pace.reading ? play.views.find((each) => each.seat === each.farmer) : view;
    return starter && offer(state, starter, "start", {}, { "data-focus": true });
  }
  if (view && stage === "saying" && !state.shared) return countButtons(state, view);
  if (!view || stage !== "replay") return null;
  const toggle = play.pace.replay_paused ? "replay_play" : "replay_pause";
  return [
    offer(state, view, "replay_back", { replay_back: "ArrowLeft" }),
    offer(state, view, toggle, {}, { key: "toggle", "data-focus": true }),
    offer(state, view, "replay_next", { replay_next: "ArrowRight" }),
    offer(state, view, "replay_skip"),
  ];
}
