// The buttons of each stage. input.js hears them by their `data-` attributes, and actions.js carries them out.

/** @import { Child, Props } from "../../../../web/lib/dom.js" */
/** @import { Card } from "../cards/cast.js" */
/** @import { ScreenState, View } from "../screen/types.js" */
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
const LOOKS = {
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

/** What makes an element the button for one seat's action.
 * @param {ScreenState} state @param {View} view @param {string} action @param {string} [key] */
function actionProps(state, view, action, key) {
  const offered = state.context.live && state.armed && view.legal.includes(action);
  return {
    "data-seat": view.seat,
    "data-action": action,
    "data-key": key,
    "data-meaning": ONCE_A_CARD.includes(action) && `${action} ${state.play.moment}`,
    "aria-keyshortcuts": key,
    "aria-disabled": !offered,
  };
}

/** @param {ScreenState} state @param {View} view @param {string} action @param {Keys} [keys] @param {Props} [props] */
function actionButton(state, view, action, keys, props) {
  return button({
    key: action,
    label: t(`chicken.do.${action}`),
    ...LOOKS[action],
    ...actionProps(state, view, action, keys?.[action]),
    ...props,
  });
}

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
      ...actionProps(state, view, "slap", keys.slap),
    },
    label,
  );

/** What one seat may do besides slapping. While cards turn, no button comes or goes.
 * @param {ScreenState} state @param {View} view @param {Keys} keys @returns {Child} */
export function seatButtons(state, view, keys) {
  const { stage, shared } = state;
  if (view.sealed && (stage === "challenging" || shared)) {
    const quack = view.legal.includes("quack") && wordButton(state, view, keys);
    return [quack, sealedChoice(view.sealed, shared)];
  }
  if (view.legal.includes("challenge")) {
    return [
      actionButton(state, view, "pass", keys, { "data-focus": !shared }),
      actionButton(state, view, "challenge", keys),
    ];
  }
  if (stage !== "turning" && stage !== "countdown") return null;
  const onward = onwardAction(state, view);
  return [
    state.cast.words.length > 0 && wordButton(state, view, keys),
    onward && actionButton(state, view, onward, keys),
  ];
}

/** One button says the quack, and any other word. Between the cards that ask for one, it shows the first.
 * @param {ScreenState} state @param {View} view @param {Keys} keys */
function wordButton(state, view, keys) {
  const word = view.ritual === "quack" ? view.word : state.cast.words[0];
  const looks = word ? { icon: "say", label: word } : {};
  return actionButton(state, view, "quack", keys, looks);
}

/** A shared screen shows only that a choice was made. @param {string} action @param {boolean} shared */
function sealedChoice(action, shared) {
  const picture = !shared && icon(LOOKS[action].icon);
  const words = shared ? t("chicken.chosen") : t(`chicken.do.${action}`);
  return h("p", { class: "ck-sealed" }, icon("lock"), picture, h("span", {}, words));
}

/** The action by which this seat brings the next card, if it has one. @param {ScreenState} state @param {View} view */
function onwardAction({ play, context, turnAfter }, view) {
  if (view.house_rules.includes("calm")) {
    // Wait turns the card too. Turn takes its place only where a reload or a pause came between.
    const mustTurn = view.legal.includes("turn") && turnAfter !== play.moment;
    return mustTurn ? "turn" : "wait";
  }
  const isDealer = view.seat === (play.pace.dealer ?? view.farmer);
  const byHand = context.table.settings.pace_ms === null;
  return isDealer && byHand ? "turn" : null;
}

/** @param {ScreenState} state @param {View} view */
export const countButtons = (state, view) =>
  state.pad?.numberPad(state, view.legal, (action) => actionProps(state, view, action));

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
    return starter && actionButton(state, starter, "start", {}, { "data-focus": true });
  }
  if (view && stage === "saying" && !state.shared) return countButtons(state, view);
  if (!view || stage !== "replay") return null;
  const toggle = play.pace.replay_paused ? "replay_play" : "replay_pause";
  return [
    actionButton(state, view, "replay_back", { replay_back: "ArrowLeft" }),
    actionButton(state, view, toggle, {}, { key: "toggle", "data-focus": true }),
    actionButton(state, view, "replay_next", { replay_next: "ArrowRight" }),
    actionButton(state, view, "replay_skip"),
  ];
}
