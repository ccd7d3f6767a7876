// The panel under the house: the question, the player's own card and the answers, or else a hand-over.

/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Note, Option } from "./question.js" */
/** @import { View } from "../screen/types.js" */
import { icon } from "../../../../web/lib/art.js";
import { button, iconButton } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { colours, name, pawn } from "../../../../web/lib/game_widgets.js";
import { t } from "../../../../web/lib/text.js";
import { handOver } from "./hand_over.js";
import { knownAs, medal } from "./secret_card.js";

/** Notes that are longer are set smaller, and scroll if they must. */
const FEW_LETTERS = 90;

/** For a button that picks a player. @type {Queries} */
const PLAYER_BUTTON_SHAPES = { narrow: (width) => width <= 3.2 };

/**
 * What the panel has to say, and to whom.
 * @typedef {object} Prompt
 * @property {number | null} seat Whom it is for.
 * @property {boolean} held False until the device has been handed over to them.
 * @property {boolean} look Whether they only have a card to look at.
 * @property {string} reason Why the device goes to them, if it is for that.
 * @property {View} view
 * @property {Option[]} options
 * @property {string} title
 * @property {Note[]} notes
 * @property {string} aside What is written on the card, for its owner alone.
 * @property {Option} [suggested]
 */

/**
 * What the screen lends to the panel.
 * @typedef {object} PromptParts
 * @property {Player[]} seats
 * @property {Player} player The one whose pawn and colours it shows.
 * @property {string} moment
 * @property {Child} card
 * @property {Child} clock
 * @property {boolean} clockRuns
 * @property {(option: Option) => void} answer
 * @property {() => void} take The player has said that they have the device.
 * @property {() => void} endLook
 * @property {(() => void) | null} askHint Null where the table gives none.
 */

/** @param {Prompt} prompt @param {PromptParts} parts */
export function drawPrompt(prompt, parts) {
  const { held, look, options } = prompt;
  const { player, askHint } = parts;
  const asking = held && (look || options.length > 0);
  const content = held
    ? [question(prompt, player), parts.card, asking && answers(prompt, parts)]
    : handOver(player, prompt.reason, parts.take, look && parts.endLook);
  return h(
    "section",
    {
      class: ["kitchen-prompt", asking && "asking", !held && "passing"],
      vars: colours(player),
      "data-meaning": parts.moment,
      onkeydown: ignoreHeldEnter,
    },
    content,
    askHint &&
      options.length > 1 &&
      iconButton("hint", t("kitchen.hint.ask"), askHint, { class: "kitchen-hint" }),
    h("div", { class: ["kitchen-clock", !parts.clockRuns && "stopped"] }, parts.clock),
  );
}

/** A key that is held down would answer the next question too. @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** @param {Prompt} prompt @param {Player} player */
function question({ title, notes }, player) {
  const letters = notes.reduce((sum, note) => sum + note.text.length, 0);
  const wordy = letters > FEW_LETTERS;
  return h(
    "div",
    { class: ["kitchen-ask", wordy && "wordy"], tabindex: wordy ? 0 : null },
    h("h2", {}, pawn(player, { key: player.pawn }), h("span", {}, title)),
    notes.map((note) => h("p", {}, note.picture, h("span", {}, note.text))),
  );
}

/** @param {Prompt} prompt @param {PromptParts} parts */
function answers(prompt, parts) {
  const picksPlayer = prompt.options.some((option) => option.seat !== undefined);
  const buttons = prompt.look
    ? [button({ icon: "check", label: t("kitchen.card.done"), kind: "go", onclick: parts.endLook })]
    : prompt.options.map((option) => optionButton(option, prompt, parts));
  const several = prompt.options.some((option) => option.opens);
  return h(
    "div",
    { class: ["kitchen-options", (picksPlayer || several) && "whom", several && "several"] },
    buttons,
  );
}

/** @param {Option} option @param {Prompt} prompt @param {PromptParts} parts */
function optionButton(option, { view, suggested }, { seats, answer }) {
  const { action, word, label, picture, seat } = option;
  const picked = seat === undefined ? undefined : view.players[seat];
  const face =
    seat === undefined
      ? [picture, h("span", {}, label)]
      : [
          h("span", { class: "kitchen-whom" }, picture, pawn(seats[seat]), medal(view.players[seat])),
          name(seats[seat]),
        ];
  const insteadOfRolling = view.phase === "roll" && word !== "roll" && !picked;
  const primary = word !== "pass" && word !== "back" && !insteadOfRolling;
  const isSuggested =
    action === suggested?.action || Boolean(option.opens && option.opens === suggested?.rule);
  const spoken = picked?.shown ? `${label}. ${knownAs(picked)}` : label;
  return h(
    "button",
    {
      key: action,
      type: "button",
      class: ["button", primary && "primary", isSuggested && "suggested"],
      container: picked && PLAYER_BUTTON_SHAPES,
      "data-action": action,
      "aria-label": picked && spoken,
      onclick: () => answer(option),
    },
    face,
    isSuggested && h("span", { class: "kitchen-bulb" }, icon("hint")),
  );
}
