/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Note, Option } from "./question.js" */
/** @import { Cast, Play, View } from "./types.js" */
import { announce } from "../../../../web/lib/announce.js";
import { art } from "../../../../web/lib/art.js";
import { button, iconButton } from "../../../../web/lib/controls.js";
import { dialogIsOpen, openDialog } from "../../../../web/lib/dialog.js";
import { draw, h } from "../../../../web/lib/dom.js";
import { clockBar, coach, colours, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { t } from "../../../../web/lib/text.js";
import { Animator } from "./animator.js";
import { drawBoard } from "./board.js";
import { Holder } from "./device_holder.js";
import { handOver, handOverWords } from "./hand_over.js";
import { layout } from "./layout.js";
import { log, logPanel } from "./log.js";
import { redrawn } from "./narration.js";
import {
  advice,
  coached,
  headline,
  hintFor,
  meant,
  optionButton,
  optionsOf,
  questionOf,
} from "./question.js";
import { scoreboard } from "./scoreboard.js";
import { SecretCard } from "./secret_card.js";

/** Notes that are longer are set smaller, and scroll if they must. */
const FEW_LETTERS = 90;

/**
 * What the dock has to say, and to whom.
 * @typedef {object} Prompt
 * @property {number | null} seat Whom it is for.
 * @property {boolean} held False until the device has been handed over to them.
 * @property {boolean} look Whether they only have a new card to look at.
 * @property {View} view
 * @property {Option[]} options
 * @property {string} title
 * @property {Note[]} notes
 * @property {string} aside What is written on the card, for its owner alone.
 * @property {Option} [suggested]
 */

/** The game as it is played. All of it follows the animator: nothing is asked while a move is being shown. */
export class LiveScreen {
  /** The latest whose events have all been shown. @type {Play | undefined} */
  #play;
  /** @type {Animator | undefined} */
  #animator;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #logDialog;
  /** It has no action while it is on its way. @type {import("./question.js").Hint | null} */
  #hint = null;
  /** The moment that has been answered, while the answer is on its way. */
  #answered = "";
  /** The latest from the table, since its bar runs unseen from when it comes. @type {import("../../../../web/lib/dom.js").Child} */
  #clock;
  #spoken = "";
  #chimed = 0;
  #holder = new Holder(() => this.refresh());
  #card = new SecretCard(() => this.refresh());
  #mounted = new AbortController();

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.root = root;
    this.context = context;
    /** @type {Cast} */
    this.cast = {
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
    if (!play.recap && this.#animator) return this.#animator.animate(play);
    this.#animator?.stop();
    this.#animator = new Animator(play, {
      root: this.root,
      cast: this.cast,
      onplay: (shown) => this.#follow(shown),
      redraw: () => this.refresh(),
    });
    this.#answered = "";
    if (!this.#hint?.action) this.#hint = null;
    if (clock) announce(t("kitchen.setting.clock_is", { seconds: clock.total_ms / 1000 }));
    this.#follow(play);
    this.refresh();
  }

  /** @param {Play} play */
  #follow(play) {
    const drawn = redrawn(play.recap ? this.#missed(play.recap) : play.events);
    this.#play = play;
    this.#holder.follow(play.views, drawn);
    this.#card.follow(drawn);
  }

  /** What may have happened while the connection was down: all since the turn that was on show began.
   * @param {Play["events"]} recap */
  #missed(recap) {
    const turns = this.#play?.views[0].turns;
    const from = recap.findIndex((event) => event.type === "turn_began" && event.number === turns);
    return turns === undefined ? [] : recap.slice(from + 1);
  }

  /** Whoever picks the device up next may be someone else. */
  #putDown() {
    this.#card.cover();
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
    const [play, animator] = [this.#play, this.#animator];
    if (!play || !animator) return;
    const { table, seats: mine, kind } = this.context;
    if (table.paused) this.#putDown();
    const prompt = this.#prompt(play, animator);
    const { view, options, held } = prompt;
    if (!held || prompt.seat !== this.#card.open) this.#card.cover();
    const targets = options.flatMap(({ seat, picture, label, action }) =>
      seat === undefined ? [] : { seat, picture, label, onclick: () => this.#answer(play, view, action) },
    );
    draw(
      this.root,
      layout(
        {
          class: [kind === "screen" && "from-sofa", mine.length > 0 && "playing", play.coach && "coached"],
          "data-moment": play.moment,
        },
        scoreboard(animator.state, view, this.cast, { mine }),
        drawBoard(animator.state, view, this.cast, { targets, openLog: () => this.#openLog() }),
        play.coach && coach(t(this.#coaching(play))),
        this.#dock(play, animator, prompt),
        logPanel(animator.logged, animator.state, this.cast),
      ),
    );
    this.#logDialog?.refresh();
    if (!animator.busy || prompt.look) this.#callOut(play, prompt);
  }

  /** The table cannot know of a peek, so the page moves the coach on. @param {Play} play */
  #coaching({ coach }) {
    if (coach === "kitchen.coach.peek" && this.#card.seen.size) return "kitchen.coach.peeked";
    return coach ?? "";
  }

  /** @param {Play} play @param {Animator} animator @returns {Prompt} */
  #prompt(play, animator) {
    const { table, live } = this.context;
    const { seats } = table;
    const [{ phase }] = play.views;
    const asked = animator.busy ? undefined : play.views.find((view) => view.legal.length);
    const present = (/** @type {number} */ seat) => phase !== "over" && !seats[seat].stand_in;
    const turn = this.#holder.next(asked?.seat ?? null, present);
    const { seat, held, look } = turn;
    const view = play.views.find((view) => view.seat === seat) ?? play.views[0];
    const asking = live && held && asked !== undefined && asked.seat === seat;
    const question = questionOf(view, play.pace, this.cast);
    const options = asking ? optionsOf(question, this.cast) : [];
    const { shared } = this.#holder;
    const hint = table.hints && this.#hint?.moment === play.moment ? this.#hint : null;
    const hinted = hintFor(hint, question, options, shared);
    const fresh = this.#card.unread.has(seat) && (asking ? phase === "roll" : phase !== "over");
    const said = { shared, asking, showing: animator.busy ? animator.state.turn : null };
    // Where there is news of a card, a printed rule can go without saying.
    const notes = asking && (!fresh || question.room.changed) ? advice(question, view, this.cast) : [];
    if (fresh) notes.unshift([art("icons/eye"), t("kitchen.card.new")]);
    return {
      ...turn,
      view,
      options,
      title:
        look && seat !== null
          ? t("kitchen.card.yours", { name: nameOf(seats[seat]) })
          : headline(question, view, this.cast, said),
      notes: hinted.notes.length ? hinted.notes : notes,
      aside: hinted.aside ?? "",
      suggested: play.coach ? coached(this.#coaching(play), options) : hinted.suggested,
    };
  }

  /** @param {Play} play @param {Animator} animator @param {Prompt} prompt */
  #dock(play, animator, { seat, held, look, view, options, title, notes, aside, suggested }) {
    const { table, live } = this.context;
    const { seats } = table;
    const about = seats[look && seat !== null ? seat : animator.state.turn];
    /** @type {(step: "take" | "endLook") => () => void} */
    const holder = (step) => () => {
      if (seat !== null) this.#holder[step](seat, look);
      this.refresh();
    };
    const answers = look
      ? [button({ icon: "check", label: t("kitchen.card.done"), kind: "go", onclick: holder("endLook") })]
      : options.map((option) =>
          optionButton(option, view, this.cast, option === suggested, () =>
            this.#answer(play, view, option.action),
          ),
        );
    const wordy = notes.map(([, words]) => words).join("").length > FEW_LETTERS;
    const talk = () => [
      h(
        "div",
        { class: ["kitchen-ask", wordy && "wordy"], tabindex: wordy ? 0 : null },
        h("h2", {}, pawn(about, { key: about.pawn }), h("span", {}, title)),
        notes.map(([picture, words]) => h("p", {}, picture, h("span", {}, words))),
      ),
      seat !== null &&
        this.#card.sketch(view, { owner: this.#holder.shared ? seats[seat] : undefined, aside }),
      answers.length > 0 &&
        h(
          "div",
          { class: ["kitchen-options", options.some((option) => option.seat !== undefined) && "whom"] },
          answers,
        ),
    ];
    return h(
      "section",
      {
        class: ["kitchen-prompt", held ? answers.length > 0 && "asking" : "passing"],
        vars: colours(about),
        "data-meaning": play.moment,
        // A key that is held down would answer the next question too.
        onkeydown: (/** @type {KeyboardEvent} */ event) =>
          event.repeat && event.key === "Enter" && event.preventDefault(),
      },
      held ? talk() : handOver(about, holder("take"), look && holder("endLook")),
      table.hints &&
        options.length > 1 &&
        iconButton("hint", t("kitchen.hint.ask"), () => this.#askHint(play, view), { class: "kitchen-hint" }),
      h("div", { class: ["kitchen-clock", (animator.busy || !live) && "stopped"] }, this.#clock),
    );
  }

  /** Say what is wanted, once: to a screen reader, with a chime, and with the focus.
   * @param {Play} play @param {Prompt} prompt */
  #callOut(play, { seat, held, look, view, options, title, notes }) {
    const wanted = !held || look || options.length > 0;
    const words =
      !held && seat !== null
        ? handOverWords(this.context.table.seats[seat], look)
        : [(wanted || view.phase === "roll") && title, ...notes.map(([, words]) => words)];
    const text = [...words, play.coach && t(this.#coaching(play))].filter(Boolean).join(" ");
    const spoken = `${look || (wanted ? play.moment : view.turns)} ${text}`;
    if (spoken === this.#spoken) return;
    this.#spoken = spoken;
    if (text) announce(text);
    if (!wanted) return;
    if (!look && this.#chimed !== view.turns) {
      this.#chimed = view.turns;
      sound("turn");
      vibrate(60);
    }
    const active = /** @type {HTMLElement | null} */ (document.activeElement);
    if (dialogIsOpen() || (active && active.tabIndex >= 0)) return;
    // Not the hand-over's button: one press too many on Enter must not get past it.
    const first = !held ? ".kitchen-hand-over h2" : look ? ".kitchen-peek" : ".kitchen-options button";
    /** @type {HTMLElement | null} */ (this.root.querySelector(first))?.focus();
  }

  /** An answer that the card does not allow looks and sounds just like declining.
   * @param {Play} play @param {View} view @param {string} action */
  async #answer({ moment }, view, action) {
    const { turn } = view;
    if (this.#answered === moment) return;
    this.#answered = moment;
    this.#card.cover();
    this.#holder.answered(turn);
    this.refresh();
    if (await this.context.act(turn, meant(action, view), moment)) this.#answered = "";
  }

  /** @param {Play} play @param {View} view */
  async #askHint({ moment }, { turn }) {
    this.#hint = { moment };
    if (await this.context.askHint(turn)) this.#hint = null;
    this.refresh();
  }

  /** @param {import("protocol").Hint} hint */
  hint(hint) {
    this.#hint = hint;
    this.refresh();
  }

  #openLog() {
    this.#logDialog = openDialog(
      () => t("kitchen.log.title"),
      () => this.#animator && log(this.#animator.logged, this.#animator.state, this.cast),
    );
  }
}
