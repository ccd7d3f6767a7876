// The screen of a game under way: it holds the other parts together, and sends the answers.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Target } from "./house_in_play.js" */
/** @import { Prompt } from "../prompt/prompt.js" */
/** @import { Hint, Option } from "../prompt/question.js" */
/** @import { Play, Rule, Setup, View } from "./types.js" */
import { announce } from "../../../../web/lib/announce.js";
import { art } from "../../../../web/lib/art.js";
import { openDialog } from "../../../../web/lib/dialog.js";
import { draw } from "../../../../web/lib/dom.js";
import { clockBar, coach, nameOf } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { Attention } from "../prompt/attention.js";
import { DeviceHolder } from "../prompt/device_holder.js";
import { drawPrompt } from "../prompt/prompt.js";
import {
  actionToSend,
  advice,
  buttonsOf,
  coachedOption,
  headline,
  hintFor,
  optionsOf,
  questionOf,
} from "../prompt/question.js";
import { SecretCard, seatsSeenBy } from "../prompt/secret_card.js";
import { Animator } from "../story/animator.js";
import { log, logPanel } from "../story/log.js";
import { seatsThatPeeked, seatsWithNewCards } from "../story/narration.js";
import { drawBoard } from "./house_in_play.js";
import { layout } from "./layout.js";
import { scoreboard } from "./scoreboard.js";

/** The game as it is played. All of it follows the animator: nothing is asked while a move is being shown. */
export class LiveScreen {
  /** The latest whose events have all been shown. @type {Play | undefined} */
  #play;
  /** @type {Animator | undefined} */
  #animator;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #logDialog;
  /** @type {Hint | null} */
  #hint = null;
  /** Which of several rules is being read, by its action. */
  #opened = { moment: "", action: "" };
  /** The moment that has been answered, while the answer is on its way. */
  #answered = "";
  /** The latest from the table, since its bar runs unseen from when it comes. @type {Child} */
  #clock;
  #attention;
  #holder = new DeviceHolder(() => this.refresh());
  #card = new SecretCard(() => this.refresh());
  #mounted = new AbortController();

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.root = root;
    this.context = context;
    this.#attention = new Attention(root);
    /** @type {Setup} */
    this.setup = {
      get seats() {
        return context.table.seats;
      },
      get description() {
        return context.description;
      },
    };
    const putDown = () => {
      this.#putDown();
      this.refresh();
    };
    document.addEventListener("visibilitychange", putDown, { signal: this.#mounted.signal });
  }

  /** @param {Play} play */
  update(play) {
    const { clock, clock_waits_ms } = play.pace;
    this.#clock = clockBar(clock, play.moment, clock_waits_ms);
    this.#holder.followClock(play.pace);
    if (this.#animator && !play.recap) this.#animator.animate(play);
    else this.#startAfresh(play);
  }

  /** At the start of a game, or of a new connection. @param {Play} play */
  #startAfresh(play) {
    const { clock } = play.pace;
    this.#animator?.stop();
    this.#animator = new Animator(play, {
      root: this.root,
      setup: this.setup,
      onplay: (shown) => this.#follow(shown),
      redraw: () => this.refresh(),
    });
    this.#answered = "";
    if (!this.#hint?.action) this.#hint = null;
    if (clock) announce(t("kitchen.setting.clock_is", { seconds: clock.total_ms / 1000 }));
    if (this.#logDialog) this.context.fetchEarlierEvents();
    this.#follow(play);
    this.refresh();
  }

  /** The screen has caught up with this. @param {Play} play */
  #follow(play) {
    const events = play.recap ? this.#missed(play.recap) : play.events;
    const drawn = seatsWithNewCards(events);
    const peeked = seatsThatPeeked(events);
    this.#play = play;
    this.#holder.follow(play.views, [...drawn, ...peeked]);
    this.#card.follow(drawn, peeked, events);
  }

  /** What may have happened while the connection was down: all since the turn that was on show began.
   * @param {Play["events"]} recap */
  #missed(recap) {
    const turns = this.#play?.views[0].turns;
    if (turns === undefined) return [];
    const began = recap.findIndex((event) => event.type === "turn_began" && event.number === turns);
    return recap.slice(began + 1);
  }

  /** Whoever picks the device up next may be someone else. */
  #putDown() {
    this.#card.cover();
    this.#opened = { moment: "", action: "" };
    this.#holder.release();
  }

  busy = () => Boolean(this.#animator?.busy);

  /** The coach is read out with the question that it is about. */
  holdsCoach = () => true;

  unmount() {
    this.#animator?.stop();
    this.#card.cover();
    this.#logDialog?.close();
    this.#mounted.abort();
    this.#play = undefined;
  }

  refresh() {
    const play = this.#play;
    const animator = this.#animator;
    if (!play || !animator) return;
    const { table, seats: mine, kind } = this.context;
    if (table.paused) this.#putDown();
    const prompt = this.#prompt(play, animator);
    const { view } = prompt;
    if (!prompt.held || prompt.seat !== this.#card.open) this.#card.cover();
    const coaching = play.coach ? t(this.#coachKey(play)) : "";
    const targets = this.#targets(play, prompt);
    draw(
      this.root,
      layout(
        {
          class: [kind === "screen" && "from-sofa", mine.length > 0 && "playing", play.coach && "coached"],
          "data-moment": play.moment,
        },
        scoreboard(animator.state, view, this.setup, { mine }),
        drawBoard(animator.state, view, this.setup, { targets, openLog: () => this.#openLog() }),
        play.coach && coach(coaching),
        this.#drawPrompt(play, animator, prompt),
        logPanel(this.#logged(animator), animator.state, this.setup, this.context.fetchEarlierEvents),
      ),
    );
    this.#logDialog?.refresh();
    if (!animator.busy || prompt.look) {
      this.#attention.callOut(prompt, { seats: table.seats, moment: play.moment, coaching });
    }
  }

  /** The table cannot know of a peek, so the page moves the coach on. @param {Play} play */
  #coachKey({ coach }) {
    if (coach === "kitchen.coach.peek" && this.#card.seen.size) return "kitchen.coach.peeked";
    return coach ?? "";
  }

  /** The answers that can also be given by tapping a pawn. @param {Play} play @param {Prompt} prompt */
  #targets(play, { view, options }) {
    /** @type {Target[]} */
    const targets = [];
    for (const { seat, picture, label, action } of options) {
      if (seat === undefined) continue;
      targets.push({ seat, picture, label, onclick: () => this.#answer(play, view, action) });
    }
    return targets;
  }

  /** @param {Play} play @param {Animator} animator @returns {Prompt} */
  #prompt(play, animator) {
    const { table, live, seats: mine } = this.context;
    const { phase } = play.views[0];
    const asked = animator.busy ? undefined : play.views.find((view) => view.legal.length);
    // The views on show lag behind the table, so one may be of a seat that has left this device.
    const present = (/** @type {number} */ seat) =>
      phase !== "over" && mine.includes(seat) && !table.seats[seat].stand_in;
    const { seat, held, look } = this.#holder.next(asked?.seat ?? null, present);
    const { shared } = this.#holder;
    const view = play.views.find((view) => view.seat === seat) ?? play.views[0];

    const asking = live && held && asked !== undefined && asked.seat === seat;
    const question = questionOf(view, play.pace, this.setup);
    const options = asking ? optionsOf(question, this.setup) : [];
    const opened = this.#openedRule(play, question.rules);
    const showing = animator.busy ? animator.state.turn : null;
    const news = this.#newsFor(seat);
    const title = look ? news.title : headline(question, view, this.setup, { shared, asking, showing });

    // Another's card matters to the very next choice. One's own new card can wait for the roll.
    const roomForNews = asking ? phase === "roll" || this.#card.sighted.has(seat) : phase !== "over";
    const hasNews = this.#card.unread.has(seat) && roomForNews;
    const notes = [];
    if (hasNews && !opened) notes.push({ picture: art("icons/eye"), text: news.note });
    const goesWithoutSaying = hasNews && phase === "roll" && !question.rules.some((rule) => rule.changed);
    if (asking && !goesWithoutSaying) notes.push(...advice(question, opened, view, this.setup));

    const hint = table.hints && this.#hint?.moment === play.moment ? this.#hint : null;
    const hinted = hintFor(hint, question, options, shared || seatsSeenBy(view).length > 0);
    if (hint?.action && !hint.weakened && options.length > 1 && view.tokens.length) {
      hinted.notes.push({ picture: art("icons/bot"), text: t("kitchen.hint.tokens") });
    }
    return {
      seat,
      held,
      look,
      reason: look ? news.reason : "",
      view,
      options: buttonsOf(question, options, opened),
      title,
      notes: hinted.notes.length && !opened ? hinted.notes : notes,
      aside: hinted.aside ?? "",
      suggested: play.coach ? coachedOption(this.#coachKey(play), options) : hinted.suggested,
    };
  }

  /** @param {Play} play @param {Rule[]} rules */
  #openedRule({ moment }, rules) {
    if (this.#opened.moment !== moment) return null;
    return rules.find((rule) => rule.action === this.#opened.action) ?? null;
  }

  /** The words for what a seat has to look at: its new card, or another's. @param {number | null} seat */
  #newsFor(seat) {
    const name = seat === null ? "" : nameOf(this.context.table.seats[seat]);
    const isAnothers = this.#card.sighted.has(seat);
    return {
      title: t(isAnothers ? "kitchen.card.your_look" : "kitchen.card.yours", { name }),
      note: t(isAnothers ? "kitchen.card.seen" : "kitchen.card.new"),
      reason: t(isAnothers ? "kitchen.pass.seen_card" : "kitchen.pass.new_card", { name }),
    };
  }

  /** @param {Play} play @param {Animator} animator @param {Prompt} prompt */
  #drawPrompt(play, animator, prompt) {
    const { seat, look, view, aside } = prompt;
    const { table, live } = this.context;
    const { seats } = table;
    const owner = seat !== null && this.#holder.shared ? seats[seat] : undefined;
    const inFocus = view.winner ?? (animator.busy ? animator.state.turn : view.asked);
    return drawPrompt(prompt, {
      seats,
      player: seats[look && seat !== null ? seat : inFocus],
      moment: play.moment,
      card: seat !== null && this.#card.draw(view, this.setup, { owner, aside }),
      clock: this.#clock,
      clockRuns: live && !animator.busy,
      answer: (option) => this.#choose(play, view, option),
      take: () => {
        if (seat !== null) this.#holder.take(seat, look);
        this.refresh();
      },
      endLook: () => {
        if (seat !== null) this.#holder.endLook(seat);
        this.refresh();
      },
      askHint: table.hints ? () => this.#askHint(play, view) : null,
    });
  }

  /** @param {Play} play @param {View} view @param {Option} option */
  #choose(play, view, { action, opens }) {
    if (opens === undefined) {
      this.#answer(play, view, action);
      return;
    }
    this.#opened = { moment: play.moment, action: opens?.action ?? "" };
    this.refresh();
  }

  /** An answer that the card does not allow looks and sounds just like declining.
   * @param {Play} play @param {View} view @param {string} action */
  async #answer({ moment }, view, action) {
    const { asked } = view;
    if (this.#answered === moment) return;
    this.#answered = moment;
    this.#card.cover();
    this.#holder.answered(asked);
    this.refresh();
    const refusal = await this.context.act(asked, actionToSend(action, view), moment);
    if (refusal) this.#answered = "";
  }

  /** @param {Play} play @param {View} view */
  async #askHint({ moment }, { asked }) {
    this.#hint = { moment };
    const refusal = await this.context.askHint(asked);
    if (refusal) this.#hint = null;
    this.refresh();
  }

  /** @param {import("protocol").Hint} hint */
  hint(hint) {
    this.#hint = hint;
    this.refresh();
  }

  /** @param {Animator} animator */
  #logged(animator) {
    return [...this.context.earlierEvents, ...animator.logged];
  }

  #openLog() {
    this.context.fetchEarlierEvents();
    this.#logDialog = openDialog(
      () => t("kitchen.log.title"),
      () => this.#animator && log(this.#logged(this.#animator), this.#animator.state, this.setup),
      () => {
        this.#logDialog = undefined;
      },
    );
  }
}
