// The game for the ears: sounds for all, and words for a screen reader. It tells only what the eye is shown.

/** @import { Beat, ScreenState } from "./types.js" */
/** @import { Card, Cast } from "../cards/cast.js" */

import { announce } from "../../../../web/lib/announce.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { list, t } from "../../../../web/lib/text.js";
import { effectOf } from "../cards/card_captions.js";
import { explain } from "../cards/new_cards.js";
import { noise, tick, voice } from "../cards/sounds.js";
import { describeYard } from "../yard/yard.js";
import { captionsFor, countsAlone } from "./captions.js";
import { isSlapped } from "./recent_events.js";
import { reactionText } from "./round_result.js";

/** Gives a function to call with each state. It tells what is new since the one before. */
export function createNarrator() {
  let lastStage = "";
  let lastReplayAt = 0;
  let couldStart = false;
  let wasIntroducing = false;
  /** The captions that have been read out. @type {string[]} */
  let told = [];

  /** @param {ScreenState} state */
  function tellCaptions(state) {
    const { stage, view, play } = state;
    const [headline, line] = captionsFor(state);
    const repeatsVerdict = stage === "ready" && view.result && !play.pace.reading;
    const captions = repeatsVerdict ? [headline] : [headline, line];
    const news = captions.filter((caption) => caption && !told.includes(caption));
    told.push(...news);
    if (news.length) announce(news.join(" "), { urgent: isSlapped(stage) });
  }

  /** @param {ScreenState} state */
  return (state) => {
    const { stage, view, play } = state;
    const replayAt = play.pace.replay_at ?? 0;
    const isNewStage = stage !== lastStage;
    const isNewBeat = replayAt !== lastReplayAt;
    lastStage = stage;
    lastReplayAt = replayAt;
    tellEvents(state);

    const beat = stage === "replay" && view.result?.beats[replayAt - 1];
    if (beat) {
      if (isNewBeat) tellBeat(state.cast, beat);
      return;
    }

    // Between two cards there is no time to hear the same advice again.
    if (isNewStage && stage !== "turning") told = [];
    tellCaptions(state);
    if (isNewStage && stage === "result") tellResult(state);

    const canStart = play.views.some((each) => each.legal.includes("start"));
    if (canStart && !couldStart) sound("turn");
    couldStart = canStart;

    const [newCard] = state.newCards;
    if (newCard && !wasIntroducing) announce(explain(newCard));
    wasIntroducing = Boolean(newCard);
  };
}

/** @param {ScreenState} state */
function tellEvents(state) {
  for (const event of state.play.events) {
    switch (event.type) {
      case "turned":
        tellCard(state, state.cast.cards[event.card]);
        break;
      case "quacked":
        if (state.view.word && state.top) voice(state.top);
        else noise("quack");
        break;
      case "slapped":
        noise("slap");
        vibrate(60);
        break;
      case "sealed":
        sound("tap");
        if (state.shared) announce(`${nameOf(state.seats[event.seat])}: ${t("chicken.chosen")}`);
        break;
    }
  }
}

/** With the yard, for a player who is shown it. @param {ScreenState} state @param {Card} card */
function tellCard(state, card) {
  const { view, me, cast } = state;
  voice(card);
  let words = card.name;
  if (view.help && me !== null && !countsAlone(state)) words += `. ${describeYard(cast, view.help)}`;
  announce(words, { urgent: true });
}

/** @param {Cast} cast @param {Beat} beat */
function tellBeat(cast, beat) {
  voice(cast.cards[beat.card]);
  tick(beat.count);
  announce(`${effectOf(cast, beat)} ${t("chicken.eggs", { count: beat.count })}`, { urgent: true });
}

/** @param {ScreenState} state */
function tellResult({ view, cast, seats, me, play }) {
  const { result } = view;
  if (!result) return;
  const gains = result.scores.map((score, seat) => score - result.scores_before[seat]);
  const myGain = me === null ? 0 : gains[me];
  const slappedInVain = me === result.slapper && myGain === 0;
  const wentBadly = result.slapper === null || myGain < 0 || slappedInVain;
  sound(wentBadly ? "bad" : "good");
  if (myGain > 0) vibrate([40, 60, 40]);

  for (const [seat, score] of result.scores.entries()) {
    if (gains[seat])
      announce(`${nameOf(seats[seat])}: ${t("chicken.pieces", { score, pieces: cast.pieces })}`);
  }

  const reactions = play.pace.photo_finish;
  if (!reactions) return;
  const times = reactions.map((reaction) => {
    const [seat] = reaction;
    return `${nameOf(seats[seat])} ${reactionText(reaction, reactions[0])}`;
  });
  announce(`${t("chicken.photo.title")}: ${list(times)}`);
}
