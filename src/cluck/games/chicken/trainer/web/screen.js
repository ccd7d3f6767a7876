// The counting trainer's screen: it takes each message from the table, tells it, and sends the answers.
// layout.js draws it.

/** @import { Context, Screen } from "../../../../web/lib/game_interface.js" */
/** @import { TrainerPlay, TrainerState, TrainerView } from "./layout.js" */

import { announce } from "../../../../web/lib/announce.js";
import { draw } from "../../../../web/lib/dom.js";
import { lazily, styleSheets } from "../../../../web/lib/loading.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { recall, remember } from "../../../../web/lib/storage.js";
import { effectOf } from "../../web/cards/card_captions.js";
import { castOf } from "../../web/cards/cast.js";
import { explain, markSeen, unseenAmong } from "../../web/cards/new_cards.js";
import { createPile } from "../../web/cards/pile.js";
import { noise, voice } from "../../web/cards/sounds.js";
import { listen, refocus } from "../../web/controls/input.js";
import { describeYard } from "../../web/yard/yard.js";
import { bestScoreName, captionsFor, layout } from "./layout.js";

export { prepare } from "../../web/cards/artwork.js";
export const styles = styleSheets(
  import.meta.url,
  "../../web/screen/screen.css",
  "../../web/screen/centre.css",
  "../../web/yard/yard.css",
  "./trainer.css",
);

const introductions = lazily(() => import("../../web/cards/introductions.js"));

/** How long the button sleeps after a miss: an answer that comes just too late must not skip it. */
const ARMING_MS = 700;
/** In these phases the answers are on show, and the focus stays where it is. */
const ANSWERING = ["asking", "right", "pile_done"];

/** @param {HTMLElement} root @param {Context} context @returns {Screen} */
export function mount(root, context) {
  const pile = createPile();
  /** @type {TrainerPlay} */
  let play;
  /** @type {string[]} */
  let answers = [];
  /** By id, since the page's language may change. @type {string[]} */
  let newCards = [];
  let isRecord = false;
  let answeredMoment = "";
  let armed = true;
  let timer = 0;

  /** @returns {TrainerState} */
  function state() {
    const cast = castOf(context.description);
    return {
      context,
      play,
      view: play.views[0],
      cast,
      answers,
      isRecord,
      armed,
      newCards: newCards.map((id) => cast.cards[id]),
      introductions: newCards.length ? introductions(refresh) : undefined,
    };
  }

  function refresh() {
    if (play) draw(root, layout(state(), pile.node));
  }

  /** @param {TrainerView} view */
  function showCard(view) {
    const cards = Object.values(castOf(context.description).cards);
    const deck = cards.filter((card) => card.copies || view.bonus.includes(card.id));
    pile.show(view, deck);
    pile.land();
  }

  /** @param {TrainerView} view */
  function keepBestScore(view) {
    const name = bestScoreName(view.bonus.length > 0);
    if (view.score <= recall(name, 0)) return;
    isRecord = true;
    remember(name, view.score);
  }

  function arm() {
    armed = true;
    refresh();
  }

  /** @param {TrainerPlay} next */
  function update(next) {
    const isNewMoment = next.moment !== play?.moment;
    const [view] = next.views;
    play = next;
    showCard(view);
    keepBestScore(view);
    if (view.phase === "asking" && view.legal.length) answers = view.legal;
    if (isNewMoment) {
      newCards = [];
      armed = view.phase !== "missed";
      clearTimeout(timer);
      timer = setTimeout(arm, ARMING_MS);
      tell(state());
    }
    refresh();
    const hasNewButtons = isNewMoment && !ANSWERING.includes(view.phase);
    if (hasNewButtons || document.activeElement === document.body) refocus(root);
  }

  /** @param {string} action */
  async function send(action) {
    if (answeredMoment === play.moment) return;
    answeredMoment = play.moment;
    const refused = await context.act(0, action, play.moment);
    if (refused) answeredMoment = "";
  }

  /** Introduce the next bonus card that is new to this device. With none left, start. */
  function meetOrStart() {
    const { cards, deck } = castOf(context.description);
    // The trainer deals no card that only asks for the count.
    const bonus = Object.values(cards).filter((card) => card.bonus && card.ritual !== "say_count");
    const unseen = unseenAmong([...deck, ...bonus]);
    if (!unseen.length) {
      send("start_bonus");
      return;
    }
    newCards = unseen.map((card) => card.id);
    announce(explain(unseen[0]));
    refresh();
    refocus(root);
  }

  /** @param {HTMLElement} button */
  function press(button) {
    const action = button.dataset.action ?? "";
    if (action === "meet") markSeen(state().newCards[0]);
    if (action === "meet" || action === "start_bonus") meetOrStart();
    else send(action);
  }

  const stopListening = listen(root, press);
  return {
    update,
    refresh,
    unmount() {
      stopListening();
      clearTimeout(timer);
    },
  };
}

/** A new moment, for the ears. @param {TrainerState} state */
function tell(state) {
  const { cast, isRecord } = state;
  const { phase, top, miss } = state.view;
  const captions = captionsFor(state).join(" ");
  if (phase === "asking" && top) {
    voice(cast.cards[top]);
    announce(cast.cards[top].name, { urgent: true });
  } else if (phase === "missed" && miss) {
    sound("bad");
    vibrate(120);
    announce(`${captions} ${effectOf(cast, miss.beat)} ${describeYard(cast, miss.beat)}`, { urgent: true });
  } else if (phase === "right") {
    noise("beep");
  } else if (phase === "ready") {
    announce(captions);
  } else {
    sound(phase === "over" && isRecord ? "win" : "good");
    announce(captions);
  }
}
