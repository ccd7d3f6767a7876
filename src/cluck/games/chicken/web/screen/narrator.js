// The game for the ears: sounds for all, and words for a screen reader. It tells only what the eye is shown.

/** @import { ScreenState } from "./types.js" */
import { announce } from "../../../../web/lib/announce.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { list, t } from "../../../../web/lib/text.js";
import { captionsFor, effectOf } from "./captions.js";
import { explain } from "./new_cards.js";
import { reactionText } from "./round_result.js";
import { noise, tick, voice } from "./sounds.js";
import { describeYard } from "./yard.js";

/** @param {ScreenState} state */
function tellEvents({ play, view, me, seats, shared, cast }) {
  for (const event of play.events) {
    if (event.type === "turned") {
      const card = cast.cards[event.card];
      voice(card);
      const yard = me !== null && view.help && play.coach !== "chicken.coach.alone" && view.help;
      announce(yard ? `${card.name}. ${describeYard(cast, yard)}` : card.name, { urgent: true });
    } else if (event.type === "quacked") {
      noise("quack");
    } else if (event.type === "slapped") {
      noise("slap");
      vibrate(60);
    } else if (event.type === "sealed") {
      sound("tap");
      if (shared) announce(`${nameOf(seats[event.seat])}: ${t("chicken.chosen")}`);
    }
  }
}

/** @param {ScreenState} state */
function tellResult({ view: { result }, cast: { pieces }, seats, me, play }) {
  if (!result) return;
  const changes = result.scores.map((score, seat) => score - result.scores_before[seat]);
  const lost = me !== null && (changes[me] < 0 || (me === result.slapper && changes[me] === 0));
  sound(lost || result.slapper === null ? "bad" : "good");
  if (me !== null && changes[me] > 0) vibrate([40, 60, 40]);
  for (const [seat, score] of result.scores.entries()) {
    if (changes[seat]) announce(`${nameOf(seats[seat])}: ${t("chicken.pieces", { score, pieces })}`);
  }
  const close = play.pace.photo_finish;
  const reactions = close?.map((each) => `${nameOf(seats[each[0]])} ${reactionText(each, close[0])}`);
  if (reactions) announce(`${t("chicken.photo.title")}: ${list(reactions)}`);
}

export function createNarrator() {
  let stage = "";
  let at = 0;
  let couldStart = false;
  let introducing = false;
  /** @type {string[]} */
  let told = [];

  /** @param {ScreenState} state */
  return (state) => {
    const { view, play, cast } = state;
    const fresh = state.stage !== stage;
    const stepped = (play.pace.replay_at ?? 0) !== at;
    stage = state.stage;
    at = play.pace.replay_at ?? 0;
    tellEvents(state);

    const beat = stage === "replay" && view.result?.beats[at - 1];
    if (beat && stepped) {
      voice(cast.cards[beat.card]);
      tick(beat.count);
      announce(`${effectOf(cast, beat)} ${t("chicken.eggs", { count: beat.count })}`, { urgent: true });
    }
    if (beat) return;
    // Between two cards there is no time to hear the same advice again.
    if (fresh && stage !== "turning") told = [];
    const [headline, line] = captionsFor(state);
    const news = [headline, stage === "ready" && view.result && !play.pace.reading ? "" : line].filter(
      (s) => s && !told.includes(s),
    );
    told.push(...news);
    if (news.length) announce(news.join(" "), { urgent: stage === "challenging" || stage === "saying" });

    if (fresh && stage === "result") tellResult(state);
    const mayStart = play.views.some((each) => each.legal.includes("start"));
    if (mayStart && !couldStart) sound("turn");
    couldStart = mayStart;
    const [newCard] = state.newCards;
    if (newCard && !introducing) announce(explain(newCard));
    introducing = Boolean(newCard);
  };
}
