// The question in hand and its answers, all taken from what the table offers.

/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { Thing } from "../../../../web/lib/description.js" */
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Cast, Play, View } from "./types.js" */
import { art, icon } from "../../../../web/lib/art.js";
import { h } from "../../../../web/lib/dom.js";
import { name, nameOf, pawn } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { dice } from "./dice.js";
import { knownAs, medal } from "./secret_card.js";

/** @typedef {{do: string, n: number}} Effect */
/** @typedef {{action: string, word: string, label: string, picture: Child, seat?: number}} Option */
/** @typedef {{moment: string, action?: string, weakened?: boolean}} Hint */
/** @typedef {[picture: Child, words: string]} Note */

/**
 * @typedef {object} Question
 * @property {string} kind What its texts go by: `roll`, `accuse`, a printed rule's first effect, or else `rule`
 *   or, where it cannot be declined, `pick`.
 * @property {string[]} actions
 * @property {Thing} room Where the player stands.
 * @property {{effects: Effect[], if: string | null, may: boolean}} [rule] The room's rule, if it is on offer.
 */

/** @type {Record<string, string>} */
const DRAWINGS = {
  eggs: "props/egg",
  steal: "props/hand",
  move: "icons/next",
  miss_turn: "icons/wait",
  pass: "icons/carry_on",
};

/** @type {Queries} */
const WHOM = { narrow: (width) => width <= 3.2 };

/** Where a rule depends on the card, everyone is offered the same, so that a look over a shoulder learns nothing.
 * @param {View} view @param {Play["pace"]} pace @param {Cast} cast @returns {Question} */
export function questionOf({ phase, legal, board, players, turn }, { offered }, { description }) {
  const id = board[players[turn].space];
  const room = description.things.rooms[id];
  const { start, land } = description.rulebook.rooms[id];
  const actions = offered?.length ? offered : legal;
  if (phase === "roll")
    return {
      kind: phase,
      actions,
      room,
      rule: actions.some((action) => action !== "roll") ? start : undefined,
    };
  if (phase === "accuse" || phase === "over") return { kind: phase, actions, room };
  const kind = room.changed ? (land.may ? "rule" : "pick") : land.effects[0].do;
  return { kind, actions, room, rule: land };
}

/** What to send for an answer. One that the card does not allow declines. @param {string} action @param {View} view */
export const meant = (action, { legal }) => (legal.includes(action) ? action : legal[0]);

/** @param {Question} question @param {Cast} cast @returns {Option[]} */
export function optionsOf({ kind, actions, room, rule }, { seats, description }) {
  return actions.map((action) => {
    const [word, number] = action.split(":");
    const seat = number ? Number(number) : undefined;
    const name = seat === undefined ? "" : nameOf(seats[seat]);
    /** @type {(label: string, picture: Child) => Option} */
    const option = (label, picture) => ({ action, word, seat, label, picture });
    /** @param {string} verb */
    const drawn = (verb, drawing = DRAWINGS[verb] ?? `icons/${verb}`) =>
      verb === "roll" ? dice(description.rulebook.dice) : art(drawing, { class: "icon" });
    if (word === "pass") return option(t(`kitchen.decline.${kind}`), drawn(word));
    if (rule && room.changed && (kind !== "roll" || word !== "roll")) {
      // Showing a card is mostly the price of what follows.
      const effect = rule.effects.find((each) => each.do !== "show") ?? rule.effects[0];
      const back = effect.do === "move" && effect.n < 0 ? "icons/previous" : undefined;
      return option(t(number ? "kitchen.do.pick" : "kitchen.do.use", { name }), drawn(effect.do, back));
    }
    const face = word === "show" ? art("props/chicken", { class: "picture" }) : drawn(word);
    return option(t(`kitchen.do.${word}`, { name }), face);
  });
}

/** On a `shared` device a question names its player. `showing` is the seat whose move is being acted out.
 * @param {Question} question @param {View} view @param {Cast} cast
 * @param {{shared: boolean, asking: boolean, showing: number | null}} now */
export function headline({ kind }, view, { seats }, { shared, asking, showing }) {
  const name = nameOf(seats[showing ?? view.turn]);
  if (kind === "over") return t("kitchen.log.won", { name });
  if (!asking) return t(`kitchen.waiting.${showing === null ? kind : "roll"}`, { name });
  return shared ? t(`kitchen.ask_by_name.${kind}`, { name }) : t(`kitchen.ask.${kind}`);
}

/**
 * A hint on a rule that has to do with the card would tell an onlooker the card, so it is written on the card's
 * face, as an `aside`. So is any on a shared device, since the expert's other choices depend on the card a little too.
 * @param {Hint | null} hint @param {Question} question @param {Option[]} options @param {boolean} shared
 * @returns {{notes: Note[], aside?: string, suggested?: Option}}
 */
export function hintFor(hint, { rule }, options, shared) {
  if (!hint || !options.length) return { notes: [] };
  if (!hint.action) return { notes: [[art("icons/hint"), t("kitchen.hint.coming")]] };
  const option = options.find(({ action }) => action === hint.action) ?? options[0];
  const words = t("kitchen.hint.is", { action: option.label });
  const secret = shared || rule?.if || rule?.effects.some((effect) => ["show", "redraw"].includes(effect.do));
  /** @type {Note[]} */
  const notes = [[art("icons/hint"), secret ? t("kitchen.hint.peek") : words]];
  if (hint.weakened) notes.push([art("icons/bot"), t("kitchen.hint.weakened")]);
  return secret ? { notes, aside: words } : { notes, suggested: option };
}

/** The answer that the coach is talking about. @param {string} key @param {Option[]} options */
export function coached(key, options) {
  if (key === "kitchen.coach.peek") return undefined;
  return options.find((option) => key.endsWith(option.word)) ?? options[0];
}

/** What a player should know before choosing. @param {Question} question @param {View} view @param {Cast} cast
 * @returns {Note[]} */
export function advice({ kind, room, rule }, view, { description }) {
  if (kind === "accuse") {
    const { right, wrong } = description.things.accusation;
    const risk = view.players[view.turn].eggs ? "kitchen.stake.wrong" : "kitchen.stake.nothing";
    return [
      [picture(right), right.changed ? right.text : t("kitchen.stake.right")],
      [picture(wrong), wrong.changed ? wrong.text : t(risk)],
    ];
  }
  if (!rule) return [];
  const framed = picture(room, { frame: "room" });
  if (!room.changed) return [[framed, t(`kitchen.advice.${rule.effects[0].do}`)]];
  const words = t("kitchen.in_room", {
    room: room.name,
    text: (kind === "roll" ? room.start : room.land) ?? "",
  });
  const forced = kind === "roll" && rule.if && !rule.may;
  return [[framed, forced ? `${words} ${t("kitchen.advice.otherwise")}` : words]];
}

/**
 * @param {Option} option @param {View} view @param {Cast} cast
 * @param {boolean} suggested @param {() => void} onclick
 */
export function optionButton({ action, word, label, picture, seat }, view, { seats }, suggested, onclick) {
  const player = seat === undefined ? undefined : view.players[seat];
  const face =
    seat === undefined
      ? [picture, h("span", {}, label)]
      : [
          h("span", { class: "kitchen-whom" }, picture, pawn(seats[seat]), medal(view.players[seat])),
          name(seats[seat]),
        ];
  const second = word === "pass" || (view.phase === "roll" && word !== "roll" && !player);
  return h(
    "button",
    {
      key: action,
      type: "button",
      class: ["button", !second && "primary", suggested && "suggested"],
      container: player && WHOM,
      "data-action": action,
      "aria-label": player && (player.shown ? `${label}. ${knownAs(player)}` : label),
      onclick,
    },
    face,
    suggested && h("span", { class: "kitchen-bulb" }, icon("hint")),
  );
}
