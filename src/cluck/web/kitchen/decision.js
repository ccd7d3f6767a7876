// The question in hand and its answers, all taken from the view's legal actions.

/** @import { Queries } from "../lib/containers.js" */
/** @import { Player } from "../lib/wire.js" */
/** @import { View } from "./types.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { name, nameOf, pawn } from "../lib/game_widgets.js";
import { t } from "../lib/text.js";
import { medal } from "./board.js";

/** @typedef {{action: string, word: string, label: string, seat?: number}} Option */

/** @type {Record<string, string>} */
const PICTURES = { roll: "die/5", show: "props/chicken" };

/** @type {Queries} */
const WHOM = { narrow: (width) => width <= 3.2 };

/** The bathroom offers the same to everyone, so that a look over a shoulder learns nothing.
 * @param {View} view @param {Player[]} seats @returns {Option[]} */
export function optionsOf(view, seats) {
  const actions = view.phase === "bathroom" && view.legal.length ? ["show", "pass"] : view.legal;
  return actions.map((action) => {
    const [word, number] = action.split(":");
    if (word === "pass") return { action, word, label: t(`kitchen.decline.${view.phase}`) };
    if (!number) return { action, word, label: t(`kitchen.do.${word}`) };
    const seat = Number(number);
    return { action, word, seat, label: t(`kitchen.do.${word}`, { name: nameOf(seats[seat]) }) };
  });
}

/** @param {View} view @param {Player[]} seats @param {boolean} shared Whether the device is passed round. */
export function headline(view, seats, shared) {
  const name = nameOf(seats[view.turn]);
  if (view.phase === "over") return t("kitchen.log.won", { name });
  if (!view.legal.length) return t(`kitchen.waiting.${view.phase}`, { name });
  return shared && view.phase === "roll" ? t("kitchen.pass_to", { name }) : t(`kitchen.ask.${view.phase}`);
}

/** What a player should know before choosing, each line with its picture.
 * @param {View} view @returns {[string, string][]} */
export function advice(view) {
  if (!view.legal.length) return [];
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
 * @param {{suggested: boolean, onclick: ((event: MouseEvent) => void) | null}} how It is disabled with no `onclick`.
 */
export function optionButton({ action, word, label, seat }, view, seats, { suggested, onclick }) {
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
      "aria-disabled": !onclick || null,
      onclick,
    },
    face,
    suggested && h("span", { class: "kitchen-bulb" }, icon("hint")),
  );
}
