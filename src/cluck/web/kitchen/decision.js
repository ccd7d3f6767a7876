// The question in hand and its answers, all taken from the view's legal actions.

/** @import { Queries } from "../lib/containers.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { View } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { name, nameOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { medal } from "./secret_card.js";

/** @typedef {{action: string, word: string, label: string, seat?: number}} Option */
/** @typedef {{moment: string, action?: string, weakened?: boolean}} Hint */

/** @type {Record<string, string>} */
const PICTURES = { roll: "die/5", show: "props/chicken" };

/** @type {Queries} */
const WHOM = { narrow: (width) => width <= 3.2 };

/** The bathroom offers the same to everyone, so that a look over a shoulder learns nothing.
 * @param {View} view @param {Player[]} seats @returns {Option[]} */
export function optionsOf(view, seats) {
  const actions = view.phase === "bathroom" ? ["show", "pass"] : view.legal;
  return actions.map((action) => {
    const [word, number] = action.split(":");
    if (word === "pass") return { action, word, label: t(`kitchen.decline.${view.phase}`) };
    if (!number) return { action, word, label: t(`kitchen.do.${word}`) };
    const seat = Number(number);
    return { action, word, seat, label: t(`kitchen.do.${word}`, { name: nameOf(seats[seat]) }) };
  });
}

/** On a `shared` device a question names its player. `showing` is the seat whose move is being acted out.
 * @param {{view: View, seats: Player[], shared: boolean, asking: boolean, showing: number | null}} now */
export function headline({ view, seats, shared, asking, showing }) {
  const name = nameOf(seats[showing ?? view.turn]);
  if (view.phase === "over") return t("kitchen.log.won", { name });
  if (!asking) return t(`kitchen.waiting.${showing === null ? view.phase : "roll"}`, { name });
  return shared ? t(`kitchen.ask_by_name.${view.phase}`, { name }) : t(`kitchen.ask.${view.phase}`);
}

/**
 * A hint to show or to redraw would tell an onlooker the card, so it is written on the card's face, as an
 * `aside`. So is any on a shared device, since the expert's other choices depend on the card a little too.
 * @param {Hint | null} hint @param {View} view @param {Option[]} options @param {boolean} shared
 * @returns {{lines: [string, string][], aside?: string, suggested?: Option}}
 */
export function hintFor(hint, view, options, shared) {
  if (!hint || !options.length) return { lines: [] };
  const option = options.find(({ action }) => action === hint.action);
  if (!option) return { lines: [["icons/hint", t("kitchen.hint.coming")]] };
  const words = t("kitchen.hint.is", { action: option.label });
  const secret = shared || view.phase === "bathroom" || view.legal.includes("redraw");
  /** @type {[string, string][]} */
  const lines = [["icons/hint", secret ? t("kitchen.hint.peek") : words]];
  if (hint.weakened) lines.push(["icons/bot", t("kitchen.hint.weakened")]);
  return secret ? { lines, aside: words } : { lines, suggested: option };
}

/** The answer that the coach is talking about. @param {string} key @param {Option[]} options */
export function coached(key, options) {
  if (key === "kitchen.coach.peek") return undefined;
  return options.find((option) => key.endsWith(option.word)) ?? options[0];
}

/** What a player should know before choosing, each line with its picture.
 * @param {View} view @returns {[string, string][]} */
export function advice(view) {
  switch (view.phase) {
    case "accuse":
      return [
        ["props/chicken", t("kitchen.stake.right")],
        [
          "props/not_chicken",
          t(view.players[view.turn].eggs ? "kitchen.stake.wrong" : "kitchen.stake.nothing"),
        ],
      ];
    case "bathroom":
      return [["rooms/bathroom", t("kitchen.advice.bathroom")]];
    case "swap":
      return [["rooms/living_room", t("kitchen.advice.swap")]];
  }
  return view.legal.includes("redraw") ? [["rooms/kitchen", t("kitchen.advice.redraw")]] : [];
}

/**
 * @param {Option} option @param {View} view @param {Player[]} seats
 * @param {boolean} suggested @param {() => void} onclick
 */
export function optionButton({ action, word, label, seat }, view, seats, suggested, onclick) {
  const known = seat !== undefined && view.players[seat].shown;
  const face =
    seat === undefined
      ? [
          word in PICTURES
            ? art(PICTURES[word], { class: "picture" })
            : icon(word === "pass" ? "carry_on" : word),
          h("span", {}, label),
        ]
      : [
          h("span", { class: "kitchen-whom" }, icon(word), pawn(seats[seat]), known && medal()),
          name(seats[seat]),
        ];
  return h(
    "button",
    {
      key: action,
      type: "button",
      class: ["button", !["pass", "redraw"].includes(word) && "primary", suggested && "suggested"],
      container: seat === undefined ? undefined : WHOM,
      "data-action": action,
      "aria-label": seat === undefined ? null : known ? `${label}. ${t("kitchen.known")}` : label,
      onclick,
    },
    face,
    suggested && h("span", { class: "kitchen-bulb" }, icon("hint")),
  );
}
