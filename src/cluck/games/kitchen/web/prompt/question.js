// The question in hand and its answers, all taken from what the table offers.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Play, Rule, Setup, View } from "../screen/types.js" */
import { art } from "../../../../web/lib/art.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { list, t } from "../../../../web/lib/text.js";
import { dice } from "../screen/dice.js";
import { ruleOf, rulePicture } from "../screen/rule_lookup.js";

/**
 * A button under the question.
 * @typedef {object} Option
 * @property {string} action
 * @property {string} word The action without its seat.
 * @property {string} label
 * @property {Child} picture
 * @property {number} [seat] The player whom it picks.
 * @property {Rule} [rule] The one that it uses.
 * @property {Rule | null} [opens] Set if it answers nothing, but opens one of several rules, or goes back to them all.
 */
/** It has no action while it is on its way. @typedef {{moment: string, action?: string, weakened?: boolean}} Hint */
/** A line under the question. @typedef {{picture: Child, text: string}} Note */

/**
 * @typedef {object} Question
 * @property {string} kind What its texts go by: `roll`, `accuse`, `over`, a printed rule's action, `rule` for a
 *   room's own, `pick` for one that cannot be declined, or else `choice`.
 * @property {string[]} actions
 * @property {Rule[]} rules Those on offer.
 */

/** @param {string} action */
const wordOf = (action) => action.split(":")[0];

/** Where a rule depends on the card, everyone is offered the same, so that a look over a shoulder learns nothing.
 * @param {View} view @param {Play["pace"]} pace @param {Setup} setup @returns {Question} */
export function questionOf({ phase, legal, progress }, { offered }, { description }) {
  const actions = offered?.length ? offered : legal;
  const words = actions.map(wordOf);
  const waiting = (progress.question ?? []).flatMap((meet) => ruleOf(meet.rule, description) ?? []);
  // Those who only wait are told no actions.
  const rules = waiting.filter((rule) => !words.length || words.includes(rule.action));
  return { kind: phase === "room" ? kindOf(rules) : phase, actions, rules };
}

/** @param {Rule[]} rules */
export function kindOf(rules) {
  if (rules.length !== 1) return "choice";
  const [rule] = rules;
  if (!rule.changed) return rule.action;
  if (!rule.may) return "pick";
  return rule.room ? "rule" : "choice";
}

/** An answer that the card does not allow declines. @param {string} action @param {View} view */
export function actionToSend(action, { legal }) {
  if (legal.includes(action)) return action;
  return legal.includes("pass") ? "pass" : legal[0];
}

/** Every answer. @param {Question} question @param {Setup} setup @returns {Option[]} */
export function optionsOf(question, setup) {
  return question.actions.map((action) => {
    const [word, number] = action.split(":");
    const seat = number ? Number(number) : undefined;
    const rule = question.rules.find((each) => each.action === word);
    return { action, word, seat, rule, ...faceOf({ word, seat, rule }, question.kind, setup) };
  });
}

/** Several rules would not fit, so each has a button that opens it, with its text and its answers.
 * @param {Question} question @param {Option[]} options @param {Rule | null} opened @returns {Option[]} */
export function buttonsOf({ rules }, options, opened) {
  if (rules.length < 2 || !options.length) return options;
  if (opened) {
    const arrow = art("icons/previous", { class: "icon" });
    const back = { action: "back", word: "back", label: t("kitchen.do.back"), picture: arrow, opens: null };
    return [back, ...options.filter((option) => option.rule === opened)];
  }
  const openers = rules.map((rule) => ({
    action: `open ${rule.action}`,
    word: "open",
    label: rule.heading || rule.label || rule.name,
    picture: rulePicture(rule, { class: "picture" }),
    opens: rule,
  }));
  const declining = options.filter((option) => !option.rule);
  return declining[0]?.word === "roll" ? [...declining, ...openers] : [...openers, ...declining];
}

/** An answer's label and picture.
 * @param {Pick<Option, "word" | "seat" | "rule">} answer @param {string} kind @param {Setup} setup */
function faceOf({ word, seat, rule }, kind, { seats, description }) {
  /** @param {string} drawing */
  const drawn = (drawing) =>
    drawing === "icons/roll" ? dice(description.rulebook.dice) : art(drawing, { class: "icon" });
  if (word === "pass") return { label: t(`kitchen.decline.${kind}`), picture: drawn("icons/carry_on") };
  const name = seat === undefined ? "" : nameOf(seats[seat]);
  if (rule?.changed && kind !== "accuse") {
    const label = seat === undefined ? rule.label || t("kitchen.do.use") : t("kitchen.do.pick", { name });
    return { label, picture: drawn(rule.button) };
  }
  const label = t(`kitchen.do.${word}`, { name });
  if (word === "show") return { label, picture: art("props/chicken", { class: "picture" }) };
  return { label, picture: drawn(`icons/${word}`) };
}

/** On a `shared` device a question names its player. `showing` is the seat whose move is being acted out.
 * @param {Question} question @param {View} view @param {Setup} setup
 * @param {{shared: boolean, asking: boolean, showing: number | null}} now */
export function headline({ kind }, view, { seats }, { shared, asking, showing }) {
  if (view.winner !== null) return t("kitchen.log.won", { name: nameOf(seats[view.winner]) });
  const name = nameOf(seats[showing ?? view.asked]);
  if (!asking) {
    const awaited = showing === null ? kind : "roll";
    return t(`kitchen.waiting.${awaited}`, { name });
  }
  return shared ? t(`kitchen.ask_by_name.${kind}`, { name }) : t(`kitchen.ask.${kind}`);
}

/**
 * A hint on a rule that has to do with the card would tell an onlooker the card, so it is written on the card's
 * face, as an `aside`. So is any that is `guarded`, since the expert's other choices depend on secrets a little too.
 * @param {Hint | null} hint @param {Question} question @param {Option[]} options @param {boolean} guarded
 * @returns {{notes: Note[], aside?: string, suggested?: Option}}
 */
export function hintFor(hint, { kind, rules }, options, guarded) {
  if (!hint || !options.length) return { notes: [] };
  const bulb = art("icons/hint");
  if (!hint.action) return { notes: [{ picture: bulb, text: t("kitchen.hint.coming") }] };
  const option = options.find(({ action }) => action === hint.action) ?? options[0];
  const ofSeveral = rules.length > 1 && option.rule;
  const action = ofSeveral
    ? t("kitchen.in_room", { room: ofSeveral.name, text: option.label })
    : option.label;
  const words = t("kitchen.hint.is", { action });
  const secret =
    guarded || rules.some((rule) => (kind === "accuse" ? rule.needs_a_card : rule.about_the_card));
  const notes = [{ picture: bulb, text: secret ? t("kitchen.hint.peek") : words }];
  if (hint.weakened) notes.push({ picture: art("icons/bot"), text: t("kitchen.hint.weakened") });
  return secret ? { notes, aside: words } : { notes, suggested: option };
}

/** The answer that the coach is talking about. @param {string} key @param {Option[]} options */
export function coachedOption(key, options) {
  if (key === "kitchen.coach.peek") return undefined;
  return options.find((option) => key.endsWith(option.word)) ?? options[0];
}

/** What a player should know before choosing.
 * @param {Question} question @param {Rule | null} opened @param {View} view @param {Setup} setup @returns {Note[]} */
export function advice(question, opened, view, setup) {
  const { kind, rules } = question;
  if (kind === "accuse") return stakes(question, view, setup);
  if (rules.length > 1 && !opened)
    return [{ picture: art("icons/rules"), text: t("kitchen.advice.several") }];
  const rule = opened ?? rules[0];
  if (!rule) return [];
  if (!rule.changed) return [{ picture: rulePicture(rule), text: t(`kitchen.advice.${rule.action}`) }];
  let text = rule.heading ? t("kitchen.in_room", { room: rule.heading, text: rule.now }) : rule.now;
  if (kind === "roll" && rule.needs_a_card) text = `${text} ${t("kitchen.advice.otherwise")}`;
  return [{ picture: rulePicture(rule), text }];
}

/** What would come of accusing each of those on offer, which goes by the rooms that they stand in.
 * @param {Question} question @param {View} view @param {Setup} setup @returns {Note[]} */
function stakes({ actions, rules: [offer] }, view, { description }) {
  const accusable = actions
    .filter((action) => action !== "pass")
    .map((action) => Number(action.split(":")[1]));
  const rooms = accusable.map((seat) => view.board[view.players[seat].space]);
  /** @param {string} room */
  const verdictIn = (room) => ruleOf(`rooms.${room}.accusation`, description);
  const verdicts = new Set(rooms.map(verdictIn));
  const notes = offer?.needs_a_card ? [{ picture: rulePicture(offer), text: offer.now }] : [];
  if (verdicts.has(undefined)) {
    const { right, wrong } = description.things.accusation;
    const risk = view.players[view.asked].eggs ? "kitchen.stake.wrong" : "kitchen.stake.nothing";
    const gain = right.changed ? right.text : t("kitchen.stake.right");
    // Beside a room that has its own, the usual stakes need their rooms' names too.
    const usual = new Set(rooms.filter((room) => !verdictIn(room)));
    const room = list([...usual].map((id) => description.things.rooms[id].name));
    const text = verdicts.size > 1 ? `${room} · ${gain}` : gain;
    notes.push({ picture: picture(right), text });
    notes.push({ picture: picture(wrong), text: wrong.changed ? wrong.text : t(risk) });
  }
  for (const verdict of verdicts) {
    if (!verdict) continue;
    const text = t("kitchen.in_room", { room: verdict.name, text: verdict.now });
    notes.push({ picture: rulePicture(verdict), text });
  }
  return notes;
}
