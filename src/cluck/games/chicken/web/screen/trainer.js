// The counting trainer's screen (games/chicken/trainer.py).

import { announce, complain } from "../../../../web/lib/announce.js";
import { art, icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { draw, h } from "../../../../web/lib/dom.js";
import { clockBar, coach } from "../../../../web/lib/game_widgets.js";
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Context, Screen } from "../../../../web/lib/game_interface.js" */
/** @import { Play } from "../../../../web/lib/protocol.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Beat, Counters } from "./types.js" */
import { lazily, styleSheets } from "../../../../web/lib/loading.js";
import { openTable } from "../../../../web/lib/navigation.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { recall, remember } from "../../../../web/lib/storage.js";
import { t } from "../../../../web/lib/text.js";
import { meetButton } from "./buttons.js";
import { effectOf } from "./captions.js";
import { castOf, face, figure } from "./cast.js";
import { fit } from "./fit.js";
import { listen, refocus } from "./input.js";
import { CENTRE, heading, SCREEN } from "./layout.js";
import { explain, markSeen, unseenAmong } from "./new_cards.js";
import { createPile } from "./pile.js";
import { noise, voice } from "./sounds.js";
import { describeYard, drawYard, tally, times } from "./yard.js";

/**
 * @typedef {{counters_before: Counters, count_before: number, beat: Beat, said: number | null}} Miss
 * @typedef {{legal: string[], phase: string, bonus: string[], top: string | null, number: number,
 *   score: number, lives: number, limit_ms: number, miss: Miss | null}} TrainerView
 * @typedef {Pick<Play, "moment" | "pace" | "coach"> & {views: TrainerView[]}} TrainerPlay
 */

export { prepare } from "./artwork.js";
export const styles = styleSheets(
  import.meta.url,
  "./screen.css",
  "./centre.css",
  "./yard.css",
  "./trainer.css",
);

const introductions = lazily(() => import("./introductions.js"));

/** The bonus cards that the trainer deals: not one that only asks for the count. @param {Cast} cast */
const bonusCards = ({ cards }) =>
  Object.values(cards).filter((card) => card.bonus && card.ritual !== "say_count");

/** Each deck has a best of its own. @param {unknown} bonus Whether it is the one with bonus cards. */
const bestName = (bonus) => (bonus ? "trainer_best_bonus" : "trainer_best");

/** @param {string} label @param {boolean} bonus */
const withBest = (label, bonus) =>
  `${label}\n${t("chicken.trainer.best_of", { score: recall(bestName(bonus), 0) })}`;

/** @param {TrainerView} view @param {boolean} record @returns {[string, string]} */
function captionsFor({ phase, miss, score, number }, record) {
  if (phase === "ready") return [t("chicken.trainer.title"), t("chicken.trainer.how")];
  if (phase === "over")
    return [t("chicken.trainer.total", { count: score }), record ? t("chicken.trainer.record") : ""];
  if (phase === "pile_done") return [t("chicken.trainer.pile_done"), ""];
  if (!miss) return [t("chicken.how_many"), number === 1 ? t("chicken.trainer.new_pile") : ""];
  const slip =
    miss.said === null ? t("chicken.trainer.too_slow") : t("chicken.you.said", { count: miss.said });
  const truth = t("chicken.true_count", { count: miss.beat.count });
  return [t("chicken.trainer.lost_count", { number }), `${slip} ${truth}`];
}

/** @param {Cast} cast @param {Miss} miss */
const drawMiss = (cast, { counters_before: counters, count_before: count, beat }) =>
  h(
    "div",
    { class: "ck-miss" },
    h("div", { class: "ck-help" }, drawYard(cast, { counters, count }), tally(count)),
    h("p", {}, face(cast.cards[beat.card]), icon("down"), h("b", {}, effectOf(cast, beat))),
    h("div", { class: "ck-help" }, drawYard(cast, beat), tally(beat.count)),
  );

/** @param {TrainerView} view @param {boolean} record */
const drawEnd = ({ score }, record) =>
  h("div", { class: "ck-spot ck-end" }, art(record ? "props/trophy" : "props/mama"), h("b", {}, score));

/** The cards of the base deck, and what they do to the count. @param {Cast} cast */
const drawKey = ({ deck }) =>
  h(
    "ul",
    { class: "ck-key plain" },
    deck.map((card) => h("li", {}, figure(card), card.text)),
  );

/** @param {HTMLElement} root @param {Context} context @returns {Screen} */
export function mount(root, context) {
  const pile = createPile();
  /** @type {TrainerPlay} */
  let play;
  /** The answers stay in place between cards. @type {string[]} */
  let answers = [];
  let record = false;
  /** The bonus cards still to be introduced, by id, before the clock starts. @type {string[]} */
  let toMeet = [];
  let answered = "";
  /** An answer that comes just too late must not skip the card that it missed. */
  let armed = true;
  let timer = 0;

  /** @param {TrainerView} view @returns {Child} */
  function buttons({ phase, legal }) {
    /** @param {string} action */
    const wiring = (action) => ({
      key: action,
      "data-action": action,
      "aria-disabled": !(armed && context.live && legal.includes(action)),
    });
    const go = /** @type {const} */ ({ kind: "go", icon: "play", "data-focus": true });
    if (toMeet.length) {
      const label = t(toMeet.length > 1 ? "chicken.got_it" : "chicken.do.start");
      return meetButton(castOf(context.description).cards[toMeet[0]], label);
    }
    if (phase === "ready") {
      return [
        button({ ...go, label: withBest(t("chicken.do.start"), false), ...wiring("start") }),
        button({
          icon: "star",
          label: withBest(t("chicken.settings.bonus"), true),
          ...wiring("start_bonus"),
        }),
      ];
    }
    if (phase === "over") {
      const again = () => openTable({ game: "trainer", as: "lesson" }).catch(complain);
      return [
        button({ icon: "home", label: t("chicken.trainer.leave"), onclick: context.leave }),
        button({ ...go, icon: "again", label: t("chicken.trainer.again"), onclick: again }),
      ];
    }
    if (phase === "missed")
      return button({ ...go, label: t("chicken.trainer.carry_on"), ...wiring("carry_on") });
    return h(
      "div",
      {
        class: "ck-answers",
        "data-meaning": play.moment,
        role: "group",
        "aria-label": t("chicken.how_many"),
      },
      answers.map((action, count) =>
        h(
          "button",
          {
            type: "button",
            class: "button primary",
            "data-key": count,
            "data-swift": true,
            ...wiring(action),
          },
          count,
          h(
            "span",
            {},
            times(count, () => h("i")),
          ),
        ),
      ),
    );
  }

  /** @param {TrainerView} view @param {Cast} cast @returns {Child} */
  function centre(view, cast) {
    if (toMeet.length) return introductions(refresh)?.introduce(cast, [cast.cards[toMeet[0]]]);
    if (view.phase === "over") return drawEnd(view, record);
    if (view.miss) return drawMiss(cast, view.miss);
    if (!view.top) return drawKey(cast);
    const right = view.phase === "right" || view.phase === "pile_done";
    return h(
      "div",
      { class: "ck-spot", container: true, role: "img", "aria-label": cast.cards[view.top].name },
      pile.node,
      right && h("div", { class: "ck-stamp right" }, icon("check")),
    );
  }

  function refresh() {
    if (!play) return;
    const [view] = play.views;
    const cast = castOf(context.description);
    const [headline, line] = captionsFor(view, record);
    /** @type {(picture: string, label: string, value: Child) => Child} */
    const meter = (picture, label, value) =>
      h("li", {}, h("small", {}, label), h("b", {}, icon(picture), value));
    const table = h(
      "div",
      { class: "ck-table", container: true },
      h(
        "ul",
        { class: "ck-meters plain" },
        meter("check", t("chicken.trainer.score"), view.score),
        meter("star", t("chicken.trainer.best"), recall(bestName(view.bonus.length), 0)),
        meter("again", t("chicken.trainer.lives"), view.lives),
        meter(
          "clock",
          t("chicken.settings.pace"),
          t("chicken.settings.short_seconds", { seconds: Math.round(view.limit_ms / 100) / 10 }),
        ),
      ),
      heading(headline, view.phase === "ready" ? coach(line) : h("p", {}, line), view.phase === "ready"),
      clockBar(context.live ? play.pace.clock : null, play.moment),
      h("div", { class: "ck-centre", container: CENTRE }, centre(view, cast)),
      h("div", { class: "ck-buttons" }, buttons(view)),
    );
    draw(
      root,
      h("div", { class: "ck trainer", container: SCREEN, ref: fit, "data-stage": view.phase }, table),
    );
  }

  /** @param {TrainerView} view */
  function tell(view) {
    const { phase, top, miss } = view;
    const cast = castOf(context.description);
    const words = captionsFor(view, record).join(" ");
    if (phase === "asking" && top) {
      voice(cast.cards[top]);
      announce(cast.cards[top].name, { urgent: true });
    } else if (miss && phase === "missed") {
      sound("bad");
      vibrate(120);
      announce(`${words} ${effectOf(cast, miss.beat)} ${describeYard(cast, miss.beat)}`, {
        urgent: true,
      });
    } else if (phase === "right") {
      noise("beep");
    } else {
      if (phase !== "ready") sound(phase === "over" && record ? "win" : "good");
      announce(words);
    }
  }

  /** @param {TrainerPlay} next */
  function update(next) {
    const fresh = next.moment !== play?.moment;
    const [view] = next.views;
    play = next;
    const { cards } = castOf(context.description);
    const deck = Object.values(cards).filter((card) => card.copies || view.bonus.includes(card.id));
    pile.show(view, deck);
    pile.land();
    if (view.phase === "asking" && view.legal.length) answers = view.legal;
    const best = bestName(view.bonus.length);
    if (view.score > recall(best, 0)) {
      record = true;
      remember(best, view.score);
    }
    if (fresh) {
      toMeet = [];
      armed = view.phase !== "missed";
      clearTimeout(timer);
      timer = setTimeout(() => {
        armed = true;
        refresh();
      }, 700);
      tell(view);
    }
    refresh();
    if (
      document.activeElement === document.body ||
      (fresh && !["asking", "right", "pile_done"].includes(view.phase))
    )
      refocus(root);
  }

  /** @param {string} action */
  async function send(action) {
    if (answered === play.moment) return;
    answered = play.moment;
    if (await context.act(0, action, play.moment)) answered = "";
  }

  /** Introduce the next bonus card that is new to this device. With none left, start. */
  function meetOrStart() {
    const cast = castOf(context.description);
    const unseen = unseenAmong([...cast.deck, ...bonusCards(cast)]);
    if (!unseen.length) return send("start_bonus");
    toMeet = unseen.map((card) => card.id);
    announce(explain(unseen[0]));
    refresh();
    refocus(root);
  }

  const stopListening = listen(root, ({ dataset: { action = "" } }) => {
    if (action === "meet") markSeen(castOf(context.description).cards[toMeet[0]]);
    if (action === "meet" || action === "start_bonus") meetOrStart();
    else send(action);
  });
  return {
    update,
    refresh,
    unmount() {
      stopListening();
      clearTimeout(timer);
    },
  };
}
