/** @import { Context } from "../lib/game_interface.js" */
/** @import { Option } from "./decision.js" */
/** @import { Play, View } from "./types.js" */
import { announce, toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { button } from "../lib/controls.js";
import { dialogIsOpen, openDialog } from "../lib/dialog.js";
import { draw, h } from "../lib/dom.js";
import { clockBar, coach, colours, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { Animator } from "./animator.js";
import { drawBoard, frame, scoreboard } from "./board.js";
import { advice, headline, optionButton, optionsOf } from "./decision.js";
import { describe, log } from "./log.js";
import { SecretCard } from "./secret_card.js";

/** The game as it is played. The house follows the animator; the buttons follow the latest view. */
export class LiveScreen {
  /** @type {Play | undefined} */
  #play;
  /** @type {Animator | undefined} */
  #animator;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #logDialog;
  /** It has no action while it is on its way. @type {{moment: string, action?: string} | null} */
  #hint = null;
  /** The moment that has been answered, while the answer is on its way. */
  #answered = "";
  #card = new SecretCard(() => this.refresh());

  /** @param {HTMLElement} root @param {Context} context */
  constructor(root, context) {
    this.root = root;
    this.context = context;
  }

  /** @param {Play} play */
  update(play) {
    const before = this.#play && viewInHand(this.#play);
    const view = viewInHand(play);
    const seats = () => this.context.table.seats;
    this.#play = play;
    if (view.seat !== before?.seat) this.#card.cover();
    if (play.recap || !this.#animator) {
      this.#animator?.skip();
      const page = { root: this.root, seats, mine: () => this.context.seats, redraw: () => this.refresh() };
      this.#animator = new Animator(view, [...(play.recap ?? []), ...play.events], page);
      this.#answered = "";
      if (!this.#hint?.action) this.#hint = null;
    } else if (play.events.length) {
      this.#animator.animate(play.events, view);
    }
    this.refresh();
    this.#readOut(play, view, view.turns !== before?.turns);
  }

  /** Tell a screen reader what has happened, and what is wanted now.
   * @param {Play} play @param {View} view @param {boolean} newTurn */
  #readOut({ events, recap, pace, views }, view, newTurn) {
    const { seats } = this.context.table;
    const accusation = events.some((event) => event.type === "accused");
    const news = events.map((event) =>
      describe(accusation && event.type === "dealt" ? { type: "redrew", seat: event.seat } : event, seats),
    );
    if (recap && pace.clock)
      news.push(t("kitchen.setting.clock_is", { seconds: pace.clock.total_ms / 1000 }));
    const asked = view.legal.length > 0 && events.length > 0;
    if (view.phase !== "over" && (recap || newTurn || asked)) {
      news.push(headline(view, seats, views.length > 1), ...advice(view).map(([, words]) => words));
    }
    if (news.some(Boolean)) announce(news.filter(Boolean).join(" "));
  }

  unmount() {
    this.#animator?.skip();
    this.#card.cover();
    this.#logDialog?.close();
    this.#play = undefined;
  }

  refresh() {
    const [play, animator] = [this.#play, this.#animator];
    if (!play || !animator) return;
    const { table, seats: mine, live, kind } = this.context;
    const view = viewInHand(play);
    const options = live ? optionsOf(view, table.seats) : [];
    const targets = options.flatMap(({ seat, word, label, action }) =>
      seat === undefined ? [] : { seat, icon: word, label, onclick: this.#chooser(play, action) },
    );
    const roll = live && view.legal.includes("roll") ? this.#chooser(play, "roll") : undefined;
    draw(
      this.root,
      frame(
        h(
          "div",
          {
            class: ["kitchen", kind === "screen" && "from-sofa", play.coach && "coached"],
            "data-moment": play.moment,
          },
          scoreboard(animator.state, view, table.seats, { mine }),
          drawBoard(animator.state, view.board, table.seats, { targets, roll }),
          play.coach && coach(t(this.#coaching(play, view))),
          this.#prompt(play, view, options),
          h(
            "section",
            { class: "kitchen-history", tabindex: 0, "aria-label": t("kitchen.log.title") },
            log(animator.logged, table.seats),
          ),
        ),
      ),
    );
    this.#logDialog?.refresh();
    if (options.length) this.#offerFocus();
  }

  /** The table cannot know of a peek, so the page moves the coach on. @param {Play} play @param {View} view */
  #coaching({ coach }, view) {
    return coach === "kitchen.coach.peek" && this.#card.seen[view.turn]
      ? "kitchen.coach.peeked"
      : (coach ?? "");
  }

  /** @param {Play} play @param {View} view @param {Option[]} options */
  #prompt(play, view, options) {
    const { table, live } = this.context;
    const { seats } = table;
    const { seat } = view;
    const shared = play.views.length > 1;
    const hint = table.hints && this.#hint?.moment === play.moment ? this.#hint : null;
    const hinted = options.find(({ action }) => action === hint?.action);
    const secret = hintIsSecret(view);
    const aside = hinted && secret ? t("kitchen.hint.is", { action: hinted.label }) : "";
    const suggested = play.coach ? coached(this.#coaching(play, view), options) : !secret && hinted;
    const note = aside ? t("kitchen.hint.peek") : hint && !hint.action && t("kitchen.hint.coming");
    const lines = note ? [["icons/hint", note]] : advice(view);
    const waiting = { action: "roll", word: "roll", label: t("kitchen.do.roll") };
    return h(
      "section",
      { class: ["kitchen-prompt", options.length && "asking"], vars: colours(seats[view.turn]) },
      h(
        "div",
        { class: "kitchen-ask" },
        h("h2", {}, pawn(seats[view.turn], { key: view.turn }), h("span", {}, headline(view, seats, shared))),
        lines.map(([picture, words]) => h("p", {}, art(picture), words)),
      ),
      seat !== null &&
        h(
          "div",
          { class: "kitchen-hand" },
          this.#card.sketch(seat, view.players[seat], { owner: shared ? seats[seat] : undefined, aside }),
          shared && pawn(seats[seat]),
        ),
      seat !== null &&
        h(
          "div",
          {
            class: ["kitchen-options", options.some((option) => option.seat !== undefined) && "whom"],
            // A key that is held down would answer the next question too.
            onkeydown: (/** @type {KeyboardEvent} */ event) =>
              event.repeat && event.key === "Enter" && event.preventDefault(),
          },
          (options.length ? options : [waiting]).map((option) =>
            optionButton(option, view, seats, {
              suggested: option === suggested,
              onclick: options.length ? this.#chooser(play, option.action) : null,
            }),
          ),
        ),
      h(
        "div",
        { class: "kitchen-extras" },
        table.hints &&
          options.length > 1 &&
          button({
            icon: "hint",
            label: t("kitchen.hint.ask"),
            bare: true,
            onclick: () => this.#askHint(play),
          }),
        button({
          icon: "log",
          label: t("kitchen.log.title"),
          bare: true,
          class: "kitchen-log-button",
          onclick: () => this.#openLog(),
        }),
      ),
      clockBar(live ? play.pace.clock : null, play.moment),
    );
  }

  /** @param {Play} play @param {string} action */
  #chooser(play, action) {
    return async (/** @type {MouseEvent | undefined} */ event = undefined) => {
      const view = viewInHand(play);
      // The second half of a double tap on Roll must not land on the question that follows.
      const stray = action !== "roll" && (event?.detail ?? 0) > 1;
      if (stray || this.#answered === play.moment) return;
      this.#answered = play.moment;
      this.#card.cover();
      this.#animator?.skip();
      this.refresh();
      const bluff = !view.legal.includes(action);
      if (bluff) toast(t("kitchen.only_chickens"));
      if (await this.context.act(view.turn, bluff ? "pass" : action, play.moment)) this.#answered = "";
    };
  }

  /** @param {Play} play */
  async #askHint(play) {
    this.#hint = { moment: play.moment };
    if (await this.context.askHint(viewInHand(play).turn)) this.#hint = null;
    else if (this.#hint && !this.#hint.action) announce(t("kitchen.hint.coming"));
    this.refresh();
  }

  /** @param {{moment: string, action: string}} hint */
  hint(hint) {
    if (!this.#play) return;
    this.#hint = hint;
    const view = viewInHand(this.#play);
    const option = optionsOf(view, this.context.table.seats).find(({ action }) => action === hint.action);
    if (option) {
      announce(hintIsSecret(view) ? t("kitchen.hint.peek") : t("kitchen.hint.is", { action: option.label }));
    }
    this.refresh();
  }

  #openLog() {
    this.#logDialog = openDialog(
      () => t("kitchen.log.title"),
      () => log(this.#animator?.logged ?? [], this.context.table.seats),
    );
  }

  /** Give the first answer the focus, unless the player has put it somewhere. */
  #offerFocus() {
    const active = /** @type {HTMLElement | null} */ (document.activeElement);
    if (dialogIsOpen() || (active && active.tabIndex >= 0)) return;
    /** @type {HTMLElement | null} */ (this.root.querySelector(".kitchen-options button"))?.focus({
      preventScroll: true,
    });
  }
}

/** On a shared device, the view of whoever plays now, or else next. @param {Play} play */
function viewInHand({ views }) {
  return views.find((view) => (view.seat ?? 0) >= view.turn) ?? views[0];
}

/** A hint to show, or to redraw, would tell an onlooker the card: it goes on the card's face.
 * @param {View} view */
function hintIsSecret(view) {
  return view.phase === "bathroom" || view.legal.includes("redraw");
}

/** The answer that the coach is talking about. @param {string} key @param {Option[]} options */
function coached(key, options) {
  if (key === "kitchen.coach.peek") return undefined;
  return options.find((option) => key.endsWith(option.word)) ?? options[0];
}
