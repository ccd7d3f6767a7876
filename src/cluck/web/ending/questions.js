// After a game: three questions, a playtest's own, and a note, for each player of this device in turn. Every
// tap is stored at once, since the host may start the next game at any moment.
/** @import { Playtest } from "../lib/navigation.js" */
/** @import { TableClient } from "../table/client.js" */

import { complain, toast } from "../lib/announce.js";
import { icon } from "../lib/art.js";
import { request, requestJson } from "../lib/backend.js";
import { button, choice, textBox } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { name, nameOf, pawn } from "../lib/game_widgets.js";
import { lacks } from "../lib/games.js";
import { styleSheets } from "../lib/loading.js";
import { tokensAt } from "../lib/own_games.js";
import { loadTextsOf, t, wholeCharacters } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./questions.css");
export const prepare = () => loadTextsOf("playtest");

/** @typedef {{seat: number, fun?: string, length?: string, luck?: string, note?: string, replies?: string[]}} Answer */

const LONGEST_NOTE = 500;
const TYPING_MS = 800;
const RING = "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0z";
const EYES = "M8.5 9v1m7-1v1";

/** @param {string} outline @param {string} [filled] */
function lineDrawing(outline, filled) {
  return h(
    "svg",
    { class: "picture", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: outline }),
    filled && h("path", { d: filled, class: "filled" }),
  );
}

/** A picture for each reply, for those who cannot read yet. */
const replyPictures = () => ({
  fun: {
    no: lineDrawing(`${RING}${EYES}M8 16.5q4-4 8 0`),
    so_so: lineDrawing(`${RING}${EYES}M8.5 15.5h7`),
    yes: lineDrawing(`${RING}${EYES}M7.5 14q4.5 5 9 0`),
  },
  length: {
    short: lineDrawing(RING, "M12 12v-7a7 7 0 0 1 5 2z"),
    right: lineDrawing(RING, "M12 5a7 7 0 0 1 0 14z"),
    long: lineDrawing(RING, "M12 12v-7a7 7 0 1 1-5 2z"),
  },
  luck: {
    luck: icon("roll"),
    both: h("span", { class: "both" }, icon("roll"), icon("hint")),
    skill: icon("hint"),
  },
});

let opening = false;

/** @param {TableClient} client @param {() => void} answered */
export async function openQuestions(client, answered) {
  if (opening) return;
  opening = true;
  const { number, seats: players } = client.table;
  const game = { code: client.code, number, tokens: tokensAt(client.code) };
  try {
    const { seats, answers, playtest } = await requestJson("api/answers", game);
    // The seat may have moved to this device since the game ended.
    if (!seats.length) complain({ code: "not_your_seat" });
    else if (client.table.number === number) askInTurn(game, { seats, answers, playtest }, players, answered);
  } catch (error) {
    complain(error);
  } finally {
    opening = false;
  }
}

/** @param {object} game @param {{seats: number[], answers: Answer[], playtest: Playtest | null}} stored
 * @param {import("protocol").SeatInfo[]} players @param {() => void} answered */
function askInTurn(game, { seats, answers: earlier, playtest }, players, answered) {
  const ownQuestions = playtest?.questions ?? [];
  const answers = seats.map((seat) => earlier.find((each) => each.seat === seat) ?? { seat });
  /** @type {Set<Answer>} */
  const unsaved = new Set();
  let saving = Promise.resolve();
  /** The index of the answer on show. */
  let at = 0;
  let typingTimer = 0;
  let savedAny = false;

  /** One at a time, so that an earlier tap cannot overtake a later one. What fails goes again with the next. */
  function save() {
    clearTimeout(typingTimer);
    saving = saving.then(async () => {
      for (const answer of [...unsaved]) {
        unsaved.delete(answer);
        try {
          await request("api/answers", { ...game, answer });
          savedAny = true;
        } catch (error) {
          unsaved.add(answer);
          complain(error);
        }
      }
    });
    return saving;
  }

  /** @param {Partial<Answer>} part */
  function change(part) {
    Object.assign(answers[at], part);
    unsaved.add(answers[at]);
    dialog.refresh();
  }

  /** @param {() => void} close */
  async function moveOn(close) {
    const from = at;
    await save();
    if (unsaved.size || at !== from) return;
    if (at === seats.length - 1) return close();
    at += 1;
    dialog.refresh();
    const heading = /** @type {HTMLElement | null} */ (document.querySelector(".questions h3"));
    heading?.focus();
  }

  /** @param {Answer} answer */
  function questionChoices(answer) {
    return Object.entries(replyPictures()).map(([question, pictures]) => {
      const options = Object.entries(pictures).map(([value, picture]) => ({
        value,
        picture,
        label: t(`playtest.${question}.${value}`),
      }));
      return choice({
        name: `playtest-${question}`,
        label: t(`playtest.question.${question}`),
        options,
        value: answer[/** @type {"fun"} */ (question)],
        onchange(value) {
          change({ [question]: value });
          save();
        },
      });
    });
  }

  /** @param {string} label @param {string | undefined} text @param {(typed: string) => Partial<Answer>} asPart */
  function replyBox(label, text, asPart) {
    return textBox(label, {
      rows: 2,
      maxlength: LONGEST_NOTE,
      ref(/** @type {HTMLTextAreaElement} */ element) {
        element.value = text ?? "";
      },
      oninput(/** @type {any} */ event) {
        change(asPart(wholeCharacters(event.target.value)));
        clearTimeout(typingTimer);
        typingTimer = setTimeout(save, TYPING_MS);
      },
    });
  }

  /** @param {Answer} answer */
  function ownQuestionBoxes(answer) {
    return ownQuestions.map((question, index) =>
      replyBox(question, answer.replies?.[index], (typed) => {
        const replies = ownQuestions.map((_, each) => answer.replies?.[each] ?? "");
        replies[index] = typed;
        return { replies };
      }),
    );
  }

  /** @param {Answer} answer @param {() => void} close */
  function onwardButton(answer, close) {
    const props = { "data-meaning": answer.seat, onclick: () => moveOn(close) };
    const saidAnything =
      answer.fun || answer.length || answer.luck || answer.note || answer.replies?.some(Boolean);
    if (!saidAnything) return button({ icon: "skip", label: t("playtest.skip"), ...props });
    const next = players[seats[at + 1]];
    const label = next ? t("playtest.next", { name: nameOf(next) }) : t("playtest.done");
    return button({ icon: "check", label, kind: "go", ...props });
  }

  /** @param {() => void} close */
  function form(close) {
    const answer = answers[at];
    const player = players[answer.seat];
    const seenBy = lacks("devices") ? "playtest.seen_here" : "playtest.seen_by";
    return h(
      "div",
      { key: answer.seat, class: "questions stack" },
      seats.length > 1 && h("h3", { class: "row", tabindex: -1 }, pawn(player), name(player)),
      h("small", {}, t("playtest.kept_at_once"), " ", t(seenBy)),
      playtest && h("small", {}, t("playtest.seen_by_designers")),
      questionChoices(answer),
      ownQuestionBoxes(answer),
      replyBox(t("playtest.note"), answer.note, (note) => ({ note })),
      onwardButton(answer, close),
    );
  }

  async function finish() {
    await save();
    if (!savedAny || unsaved.size) return;
    toast(t("playtest.thanks"));
    answered();
  }

  const dialog = openDialog(() => t("table.end.questions"), form, finish);
}
