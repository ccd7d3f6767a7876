// Send to the designers: one file with a playtest's game and its players' answers. The dialog shows all that it holds.
/** @import { StoredGame } from "../replay/records.js" */
/** @import { Answer } from "./questions.js" */
import { sendButtons } from "../dialogs/share_file.js";
import { complain } from "../lib/announce.js";
import { requestJson } from "../lib/backend.js";
import { field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fileStem } from "../lib/download.js";
import { styleSheets } from "../lib/loading.js";
import { tokensAt } from "../lib/own_games.js";
import { loadTextsOf, t, wholeCharacters } from "../lib/text.js";

export const styles = styleSheets(import.meta.url, "./send.css");
export const prepare = () => loadTextsOf("playtest");

/** As in lab/playtests/result.py.
 * @typedef {{version: string, questions: string[], answers: Answer[], record: any}} Result */

const LONGEST_NAME = 60;
const QUESTIONS = /** @type {const} */ (["fun", "length", "luck"]);

let opening = false;

/** @param {StoredGame} game */
export async function openSending({ code, number }) {
  if (opening) return;
  opening = true;
  try {
    const { file, note } = await requestJson("api/playtest/result", { code, number, tokens: tokensAt(code) });
    showResult(file, note);
  } catch (error) {
    complain(error);
  } finally {
    opening = false;
  }
}

/** @param {Result} result @param {string} note The designers', which may say where to send it. */
function showResult(result, note) {
  let tester = "";
  const nameField = () =>
    field(t("playtest.send.name"), {
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      dir: "auto",
      oninput(/** @type {any} */ event) {
        tester = wholeCharacters(event.target.value).trim();
      },
    });
  openDialog(
    () => t("table.end.send"),
    (close) => [
      h("p", {}, t("playtest.send.how")),
      note && h("blockquote", { class: "send-note", dir: "auto" }, note),
      contents(result),
      nameField(),
      sendButtons(() => asFile(result, tester), close),
    ],
  );
}

/** Thirty of them may land in one folder, so each game's has a name of its own.
 * @param {Result} result @param {string} tester */
function asFile(result, tester) {
  const { game, settings, times } = result.record;
  const stem = fileStem(`${settings.variant?.title || game} ${result.version}`, game);
  const began = (times?.began ?? "").replace(/\D/g, "").slice(0, 14);
  const json = JSON.stringify({ ...result, tester });
  return new File([json], `${stem}-${began}.json`, { type: "application/json" });
}

/** @param {Result} result */
function contents({ version, questions, answers, record }) {
  const said = answers.map((answer) => h("li", {}, answerOf(answer, questions)));
  return h(
    "section",
    { class: "send-contents panel stack" },
    h("h3", {}, t("playtest.send.holds")),
    h(
      "ul",
      { class: "stack" },
      h("li", {}, t("playtest.send.game", { version, players: record.seats.length })),
      said.length > 0 ? said : h("li", {}, t("playtest.send.no_answers")),
    ),
    h("small", {}, t("playtest.send.no_names")),
  );
}

/** @param {Answer} answer @param {string[]} questions */
function answerOf(answer, questions) {
  const pairs = [];
  for (const question of QUESTIONS) {
    const reply = answer[question];
    if (reply) pairs.push([t(`playtest.question.${question}`), t(`playtest.${question}.${reply}`)]);
  }
  for (const [index, question] of questions.entries()) pairs.push([question, answer.replies?.[index]]);
  pairs.push([t("playtest.note"), answer.note]);
  const lines = pairs
    .filter(([, reply]) => reply)
    .map(([question, reply]) => h("p", {}, h("bdi", {}, question), " ", h("b", {}, h("bdi", {}, reply))));
  return [t("playtest.send.player", { number: answer.seat + 1 }), lines];
}
