// The question in hand and its answers, all taken from what the table offers.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Play, Room, Setup, View } from "./types.js" */
import { art } from "../../../../web/lib/art.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { t } from "../../../../web/lib/text.js";
import { dice } from "./dice.js";

/** An answer. It has a `seat` if it picks a player.
 * @typedef {{action: string, word: string, label: string, picture: Child, seat?: number}} Option */
/** It has no action while it is on its way. @typedef {{moment: string, action?: string, weakened?: boolean}} Hint */
/** A line under the question. @typedef {{picture: Child, text: string}} Note */

/**
 * A room's rule that is on offer.
 * @typedef {object} Rule
 * @property {string} word The action that uses it.
 * @property {string} text
 * @property {string} picture
 * @property {boolean} may Whether it can be declined.
 * @property {boolean} forOneColour
 * @property {boolean} aboutTheCard
 */

/**
 * @typedef {object} Question
 * @property {string} kind What its texts go by: `roll`, `accuse`, a printed rule's word, or else `rule` or,
 *   where it cannot be declined, `pick`.
 * @property {string[]} actions
 * @property {Room} room Where the player stands.
 * @property {Rule} [rule]
 */

/** @param {Room} room @param {any} rules The room in the rulebook. @param {"start" | "land"} when
 * @returns {Rule | undefined} */
function ruleOf(room, rules, when) {
  const button = room.buttons[when];
  if (!button) return undefined;
  return {
    word: rules[when].effects[0].do,
    text: room[when],
    picture: button.picture,
    may: rules[when].may,
    forOneColour: Boolean(rules[when].if),
    aboutTheCard: button.about_the_card,
  };
}

/** Where a rule depends on the card, everyone is offered the same, so that a look over a shoulder learns nothing.
 * @param {View} view @param {Play["pace"]} pace @param {Setup} setup @returns {Question} */
export function questionOf({ phase, legal, board, players, turn }, { offered }, { description }) {
  const id = board[players[turn].space];
  const room = /** @type {Room} */ (description.things.rooms[id]);
  const rules = description.rulebook.rooms[id];
  const actions = offered?.length ? offered : legal;
  if (phase === "accuse" || phase === "over") return { kind: phase, actions, room };
  if (phase === "roll") {
    const onlyRolls = actions.every((action) => action === "roll");
    return { kind: phase, actions, room, rule: onlyRolls ? undefined : ruleOf(room, rules, "start") };
  }
  const rule = ruleOf(room, rules, "land");
  if (rule && !room.changed) return { kind: rule.word, actions, room, rule };
  return { kind: rule?.may ? "rule" : "pick", actions, room, rule };
}

/** An answer that the card does not allow declines. @param {string} action @param {View} view */
export const actionToSend = (action, { legal }) => (legal.includes(action) ? action : legal[0]);

/** @param {Question} question @param {Setup} setup @returns {Option[]} */
export function optionsOf(question, setup) {
  return question.actions.map((action) => {
    const [word, number] = action.split(":");
    const seat = number ? Number(number) : undefined;
    return { action, word, seat, ...faceOf(word, seat, question, setup) };
  });
}

/** An answer's label and picture.
 * @param {string} word @param {number | undefined} seat @param {Question} question @param {Setup} setup */
function faceOf(word, seat, { kind, room, rule }, { seats, description }) {
  /** @param {string} drawing */
  const drawn = (drawing) =>
    drawing === "icons/roll" ? dice(description.rulebook.dice) : art(drawing, { class: "icon" });
  if (word === "pass") return { label: t(`kitchen.decline.${kind}`), picture: drawn("icons/carry_on") };
  const name = seat === undefined ? "" : nameOf(seats[seat]);
  const justRolls = kind === "roll" && word === "roll";
  if (rule && room.changed && !justRolls) {
    const key = seat === undefined ? "kitchen.do.use" : "kitchen.do.pick";
    return { label: t(key, { name }), picture: drawn(rule.picture) };
  }
  const label = t(`kitchen.do.${word}`, { name });
  if (word === "show") return { label, picture: art("props/chicken", { class: "picture" }) };
  return { label, picture: drawn(`icons/${word}`) };
}

/** On a `shared` device a question names its player. `showing` is the seat whose move is being acted out.
 * @param {Question} question @param {View} view @param {Setup} setup
 * @param {{shared: boolean, asking: boolean, showing: number | null}} now */
export function headline({ kind }, view, { seats }, { shared, asking, showing }) {
  const name = nameOf(seats[showing ?? view.turn]);
  if (kind === "over") return t("kitchen.log.won", { name });
  if (!asking) {
    const awaited = showing === null ? kind : "roll";
    return t(`kitchen.waiting.${awaited}`, { name });
  }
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
  const bulb = art("icons/hint");
  if (!hint.action) return { notes: [{ picture: bulb, text: t("kitchen.hint.coming") }] };
  const option = options.find(({ action }) => action === hint.action) ?? options[0];
  const words = t("kitchen.hint.is", { action: option.label });
  const secret = shared || rule?.aboutTheCard;
  const notes = [{ picture: bulb, text: secret ? t("kitchen.hint.peek") : words }];
  if (hint.weakened) notes.push({ picture: art("icons/bot"), text: t("kitchen.hint.weakened") });
  return secret ? { notes, aside: words } : { notes, suggested: option };
}

/** The answer that the coach is talking about. @param {string} key @param {Option[]} options */
export function coachedOption(key, options) {
  if (key === "kitchen.coach.peek") return undefined;
  return options.find((option) => key.endsWith(option.word)) ?? options[0];
}

/** What a player should know before choosing. @param {Question} question @param {View} view @param {Setup} setup
 * @returns {Note[]} */
export function advice({ kind, room, rule }, view, { description }) {
  if (kind === "accuse") {
    const { right, wrong } = description.things.accusation;
    const risk = view.players[view.turn].eggs ? "kitchen.stake.wrong" : "kitchen.stake.nothing";
    return [
      { picture: picture(right), text: right.changed ? right.text : t("kitchen.stake.right") },
      { picture: picture(wrong), text: wrong.changed ? wrong.text : t(risk) },
    ];
  }
  if (!rule) return [];
  const framed = picture(room, { frame: "room" });
  if (!room.changed) return [{ picture: framed, text: t(`kitchen.advice.${rule.word}`) }];
  let text = t("kitchen.in_room", { room: room.name, text: rule.text });
  if (kind === "roll" && rule.forOneColour && !rule.may) text = `${text} ${t("kitchen.advice.otherwise")}`;
  return [{ picture: framed, text }];
}
