// Ask for a game: the workshop's panel. Python searches, a piece for each request, until we stop asking.
/** @import { PanelProps as Props } from "../../../../web/workshop/workbench.js" */
/** @import { Answer } from "./wish_answer.js" */

import { announce } from "../../../../web/lib/announce.js";
import { requestJson } from "../../../../web/lib/backend.js";
import { button, stepper, toggle } from "../../../../web/lib/controls.js";
import { draw, h } from "../../../../web/lib/dom.js";
import { offer } from "../../../../web/lib/games.js";
import { styleSheets } from "../../../../web/lib/loading.js";
import { language, loadTextsOf, refusal, t } from "../../../../web/lib/text.js";
import { keptTimings, longestOf } from "../../../../web/workshop/verdicts.js";
import { isOutdated, keepSearch, keptSearch, premisesOf } from "./kept_search.js";
import { answerCard, keyOf } from "./wish_answer.js";
import { wishButton } from "./wish_button.js";

export const styles = styleSheets(import.meta.url, "../screen/house.css", "./wish.css");
export const prepare = () => loadTextsOf("editor");
export const shortcut = wishButton;

/** @typedef {{done: boolean, progress: number, tried: number, pace: string,
 *   answers: Answer[], samples: unknown[]}} Found */
/** `premises` is from `premisesOf`, and `error` the code of a request's failure.
 * @typedef {{request: Record<string, any>, premises: string, found?: Found, stopping?: boolean, error?: string}} Search */

/** The lengths on offer, as the fewest and the most minutes. */
const LENGTHS = [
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
let isOpen = false;

/** @param {Props} given */
export function panel(given) {
  props = given;
  if (!isOpen) resume();
  redraw();
  return root;
}

/** The draft is being closed. */
export function stop() {
  isOpen = false;
  search = undefined;
}

/** Show the draft's last search, and carry on with it if it was cut short. */
function resume() {
  isOpen = true;
  const kept = keptSearch(props);
  if (!kept) return;
  ({ wish, search } = kept);
  run(kept.search);
}

const isRunning = () => Boolean(search && !search.found?.done && !search.error);

/** @param {Partial<typeof wish>} part */
function setWish(part) {
  wish = { ...wish, ...part };
  if (search?.error) search = undefined;
  redraw();
}

/** @returns {Search} */
function newSearch() {
  const { length, fair_seats, choices_matter } = wish;
  const { variant, players } = props;
  const seed = Math.floor(Math.random() * 1e6);
  const timings = keptTimings(variant.game);
  const request = { fair_seats, choices_matter, players, minutes: LENGTHS[length], variant, seed, timings };
  return { request, premises: premisesOf(props, wish) };
}

function start() {
  // After a lost connection it goes on from where it was.
  if (search?.error) search.error = undefined;
  else search = newSearch();
  run(search);
}

function finishEarly() {
  if (search) search.stopping = true;
  redraw();
}

/** Ask for piece after piece, until it is done or is no longer the search on show. @param {Search} own */
async function run(own) {
  while (own === search && isRunning()) {
    redraw();
    const samples = own.found?.samples ?? [];
    if (own.stopping) own.request.stopped_at ??= samples.length;
    try {
      const found = await requestJson("api/search", { ...own.request, samples, lang: language() });
      own.found = { ...found, answers: inStableOrder(found.answers, own.found?.answers ?? []) };
    } catch (/** @type {any} */ error) {
      own.error = error.code ?? "offline";
    }
    if (own === search) keepSearch(props, wish, own);
    if (own === search && !isRunning()) announce(statusText(own));
  }
  redraw();
}

/** A new answer comes last, however good, so that none moves from under a finger.
 * @param {Answer[]} answers @param {Answer[]} shown */
function inStableOrder(answers, shown) {
  const keys = shown.map(keyOf);
  /** @param {Answer} answer */
  function place(answer) {
    const index = keys.indexOf(keyOf(answer));
    return index === -1 ? keys.length : index;
  }
  return [...answers].sort((one, other) => place(one) - place(other));
}

/** @param {Search} search */
function statusText({ found, error, request, stopping }) {
  if (error) return refusal(error);
  if (!found?.done) return stopping ? t("wish.stopping") : t("wish.tried", { count: found?.tried ?? 0 });
  if (found.answers[0]?.met) return t("wish.found", { count: found.answers.length });
  if (!found.answers.length) return t("wish.nothing");
  return t("stopped_at" in request ? "wish.not_yet" : "wish.cannot");
}

function startOrStopButton() {
  if (isRunning()) {
    return button({ icon: "pause", label: t("wish.stop"), disabled: search?.stopping, onclick: finishEarly });
  }
  const label = t(search?.found?.done ? "wish.again" : "wish.start");
  return button({ icon: "lab", label, kind: "primary", onclick: start });
}

function redraw() {
  const running = isRunning();
  const found = search?.found;
  draw(
    root,
    h("h2", { tabindex: -1 }, t("wish.title")),
    h("p", {}, t("wish.about")),
    form(running),
    startOrStopButton(),
    running && h("progress", { value: found?.progress ?? 0, "aria-label": t("wish.start") }),
    search && h("p", { class: "wish-status" }, statusText(search)),
    search && isOutdated(search, props, wish) && h("p", { class: "ed-odd" }, t("wish.outdated")),
    found && found.answers.length > 0 && answerList(found),
  );
}

/** @param {boolean} disabled */
function form(disabled) {
  const [min, max] = offer.games.kitchen.players;
  const [low, high] = LENGTHS[wish.length];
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
      max: LENGTHS.length - 1,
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
function answerList({ answers, pace }) {
  const { variant, description } = props;
  const keyOfDraft = keyOf({ ...description.rulebook, ...variant });
  const longest = longestOf(answers.flatMap(({ verdicts }) => verdicts));
  const cards = answers.map((answer) => {
    const isTaken = keyOf(answer) === keyOfDraft;
    return answerCard(answer, longest, description, isTaken, () => take(answer));
  });
  return [h("ul", { class: "plain wish-answers" }, cards), h("small", {}, pace)];
}

/** @param {Answer} answer */
function take({ board, eggs_to_win }) {
  props.change({ ...props.variant, board, eggs_to_win });
  announce(t("wish.taken"));
}
