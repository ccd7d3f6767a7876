// Ask for a game: the workshop's panel. Python searches, a piece for each request, until we stop asking.
/** @import { PanelProps as Props } from "../../../../web/workshop/workbench.js" */
/** @import { Answer } from "./wish_answer.js" */

import { announce } from "../../../../web/lib/announce.js";
import { request } from "../../../../web/lib/backend.js";
import { button, stepper, toggle } from "../../../../web/lib/controls.js";
import { draw, h } from "../../../../web/lib/dom.js";
import { offer } from "../../../../web/lib/games.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { loadTextsOf, refusal, t } from "../../../../web/lib/text.js";
import { answerCard, keyOf } from "./wish_answer.js";

export const styles = styleSheets(import.meta.url, "../screen/house.css", "./wish.css");
export const prepare = () => loadTextsOf("editor");

/** @typedef {{done: boolean, progress: number, tried: number, bot: string, seconds_a_turn: number,
 *   answers: Answer[], samples: unknown[]}} Found */
/** @typedef {{asked: Record<string, any>, rules: string, found?: Found, stopping?: boolean, error?: string}} Search */

/** The lengths on offer, in minutes. */
const RANGES = [
  [1, 3],
  [3, 5],
  [4, 6],
  [6, 9],
  [8, 12],
  [12, 18],
  [16, 24],
  [25, 35],
  [35, 55],
];

const root = Object.assign(document.createElement("section"), { className: "wish panel stack" });
let wish = { length: 4, fair_seats: true, choices_matter: true };
/** @type {Props} */
let props;
/** @type {Search | undefined} */
let search;

/** @param {Props} given */
export function panel(given) {
  props = given;
  // Figures under other rules, or for another table, would mislead.
  if (search?.rules !== rulesOf(props.variant) || search.asked.players !== props.players) search = undefined;
  redraw();
  return root;
}

/** The draft is being closed. */
export function stop() {
  search = undefined;
}

/** All that the search takes as given. @param {Props["variant"]} variant */
const rulesOf = ({ game, title, board, eggs_to_win, ...rules }) => JSON.stringify(rules);

const isRunning = () => Boolean(search && !search.found?.done && !search.error);

/** @param {Partial<typeof wish>} part */
function setWish(part) {
  wish = { ...wish, ...part };
  search = undefined;
  redraw();
}

function start() {
  const { length, ...asked } = wish;
  const seed = Math.floor(Math.random() * 1e6);
  // After a lost connection it goes on from where it was.
  if (search?.error) search.error = undefined;
  else {
    const { variant, players } = props;
    search = {
      asked: { ...asked, players, minutes: RANGES[length], variant, seed },
      rules: rulesOf(variant),
    };
  }
  carryOn(search);
}

function finishEarly() {
  if (search) search.stopping = true;
  redraw();
}

/** @param {Search} own */
async function carryOn(own) {
  while (own === search && isRunning()) {
    redraw();
    const samples = own.found?.samples ?? [];
    if (own.stopping) own.asked.stopped_at ??= samples.length;
    try {
      own.found = inOrder(await (await request("api/search", { ...own.asked, samples })).json(), own.found);
    } catch (/** @type {any} */ error) {
      own.error = error.code ?? "offline";
    }
    if (own === search && !isRunning()) announce(status(own));
  }
  redraw();
}

/** A new answer comes last, however good, so that none moves from under a finger.
 * @param {Found} found @param {Found} [before] */
function inOrder(found, before) {
  const shown = before?.answers.map(keyOf) ?? [];
  const place = (/** @type {Answer} */ answer) => [...shown, keyOf(answer)].indexOf(keyOf(answer));
  return { ...found, answers: [...found.answers].sort((a, b) => place(a) - place(b)) };
}

/** @param {Search} search */
function status({ found, error, asked, stopping }) {
  if (error) return refusal(error);
  if (!found?.done) return stopping ? t("wish.stopping") : t("wish.tried", { count: found?.tried ?? 0 });
  if (found.answers[0]?.met) return t("wish.found", { count: found.answers.length });
  if (!found.answers.length) return t("wish.nothing");
  return t("stopped_at" in asked ? "wish.not_yet" : "wish.cannot");
}

function redraw() {
  const running = isRunning();
  const found = search?.found;
  draw(
    root,
    h("h2", {}, t("wish.title")),
    h("p", {}, t("wish.about")),
    form(running),
    button(
      running
        ? { icon: "pause", label: t("wish.stop"), disabled: search?.stopping, onclick: finishEarly }
        : {
            icon: "lab",
            label: t(found?.done ? "wish.again" : "wish.start"),
            kind: "primary",
            onclick: start,
          },
    ),
    running && h("progress", { value: found?.progress ?? 0, "aria-label": t("wish.start") }),
    search && h("p", { class: "wish-status" }, status(search)),
    found?.answers.length ? answers(found) : null,
  );
}

/** @param {boolean} disabled */
function form(disabled) {
  const [min, max] = offer.games.kitchen.players;
  const [low, high] = RANGES[wish.length];
  return [
    stepper({
      icon: "people",
      label: t("wish.players"),
      value: props.players,
      min,
      max,
      disabled,
      onchange: props.setPlayers,
    }),
    stepper({
      icon: "clock",
      label: t("wish.minutes"),
      value: wish.length,
      shown: `${low}–${high}`,
      min: 0,
      max: RANGES.length - 1,
      disabled,
      onchange: (length) => setWish({ length }),
    }),
    toggle({
      icon: "agree",
      label: t("wish.fair_seats"),
      checked: wish.fair_seats,
      disabled,
      onchange: (fair_seats) => setWish({ fair_seats }),
    }),
    toggle({
      icon: "hint",
      label: t("wish.choices_matter"),
      checked: wish.choices_matter,
      disabled,
      onchange: (choices_matter) => setWish({ choices_matter }),
    }),
  ];
}

/** @param {Found} found */
function answers({ answers, bot, seconds_a_turn }) {
  const { variant, description, change } = props;
  const bots = t(`bot.${bot}`);
  const inDraft = keyOf({ ...description.rulebook, ...variant });
  const cards = answers.map((answer) => {
    const { board, eggs_to_win } = answer;
    return answerCard(answer, description, keyOf(answer) === inDraft, () => {
      change({ ...props.variant, board, eggs_to_win });
      announce(t("wish.taken"));
    });
  });
  return [
    h("ul", { class: "plain wish-answers" }, cards),
    h("small", {}, t("wish.method", { bot: bots, seconds: Math.round(seconds_a_turn) })),
  ];
}
