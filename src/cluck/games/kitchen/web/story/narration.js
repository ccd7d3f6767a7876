// An event in words and pictures, from what it says has changed.

/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Change, Event, Setup } from "../screen/types.js" */
import { art } from "../../../../web/lib/art.js";
import { nameOf } from "../../../../web/lib/game_widgets.js";
import { picture } from "../../../../web/lib/picture.js";
import { list, t } from "../../../../web/lib/text.js";
import { kindOf } from "../prompt/question.js";
import { cardPicture } from "../prompt/secret_card.js";
import { dice } from "../screen/dice.js";
import { accusesOfChicken, kindsOf, ruleOf, rulePicture, tokenOf } from "../screen/rule_lookup.js";

/** One sentence, and the changes that it tells of. @typedef {{text: string, picture: Child, changes: Change[]}} Line */

/** @param {string} text @param {string} drawing @param {Change[]} changes @returns {Line} */
const line = (text, drawing, changes = []) => ({ text, picture: art(drawing), changes });

/** @param {Event[]} events @returns {Change[]} */
function changesOf(events) {
  return events.flatMap((event) => /** @type {Change[]} */ ("changes" in event ? event.changes : []));
}

/** @param {Event[]} events */
export const seatsWithNewCards = (events) =>
  changesOf(events).flatMap((change) => {
    if (change.type === "traded") return change.seats;
    return change.type === "discarded" ? [change.seat] : [];
  });

/** Those who were let see another's card. @param {Event[]} events */
export const seatsThatPeeked = (events) =>
  changesOf(events).flatMap((change) => (change.type === "peeked" ? [change.by] : []));

/** The eggs that a change gives this seat. @param {Change | undefined} change @param {number} seat */
const gain = (change, seat) => (change?.type === "eggs" && change.seat === seat ? change.n : 0);

/** Whether the same eggs leave one player and reach another. @param {Change} [one] @param {Change} [other] */
export const changeHands = (one, other) =>
  one?.type === "eggs" && other?.type === "eggs" && one.n === -other.n && one.seat !== other.seat;

/** A draw or a look is secret, and a new turn is plain, so they have no lines.
 * @param {Event} event @param {Setup} setup @returns {Line[]} */
export function narrate(event, setup) {
  if (event.type === "dealt" || event.type === "saw" || event.type === "turn_began") return [];
  if (event.type === "reshuffled") return [line(t("kitchen.log.reshuffled"), "icons/shuffle")];
  const name = nameOf(setup.seats[event.seat]);
  switch (event.type) {
    case "rolled": {
      const text = t("kitchen.log.rolled", { name, die: event.dice.join(" + ") });
      return [{ text, picture: dice(setup.description.rulebook.dice, event.dice), changes: [] }];
    }
    case "moved":
      return [move(event, name, setup)];
    case "used":
      return ruleUsed(event, name, setup);
    case "surprised": {
      const card = setup.description.things.surprises[event.surprise];
      const text = `${t("kitchen.log.surprised", { name, card: card.name })} ${card.text}`;
      return [{ text, picture: picture(card), changes: [] }];
    }
    case "accusing":
      return [
        line(t("kitchen.log.accuses", { name: nameOf(setup.seats[event.by]), other: name }), "icons/accuse"),
      ];
    case "accused":
      return accusation(event, setup);
    case "declined":
      return [line(t(`kitchen.log.declined.${whatWasDeclined(event, setup)}`, { name }), "icons/carry_on")];
    case "turn_missed":
      return [line(t("kitchen.log.missed", { name }), "icons/wait")];
    case "new_card":
      return [line(t("kitchen.log.new_card", { name }), "icons/redraw")];
    case "won":
      return [line(t("kitchen.log.won", { name }), "props/trophy")];
  }
}

/** @param {Event & {type: "declined"}} event @param {Setup} setup */
function whatWasDeclined({ phase, rules = [] }, { description }) {
  if (phase === "accuse") return phase;
  const kind = kindOf(rules.flatMap((id) => ruleOf(id, description) ?? []));
  return kind === "pick" ? "choice" : kind;
}

/** @param {Event & {type: "moved"}} event @param {string} name @param {Setup} setup @returns {Line} */
function move(event, name, { description }) {
  const { changes, start, steps } = event;
  const { board, dice: sides } = description.rulebook;
  const room = description.things.rooms[event.room].name;
  const onOrBack = steps < 0 ? "kitchen.log.moved_back" : "kitchen.log.moved_on";
  const sentences = event.resumed
    ? [t(onOrBack, { name, count: Math.abs(steps), room })]
    : [t("kitchen.log.moved", { name, die: event.dice.join(" + "), room })];
  const count = changes.reduce((sum, { n }) => sum + n, 0);
  // Mama Chicken stands at the first space.
  const allFromMama = changes.every(
    ({ after = 0 }) => (start + Math.sign(steps) * after) % board.length === 0,
  );
  if (count > 0)
    sentences.push(t(allFromMama ? "kitchen.log.from_mama" : "kitchen.log.on_the_way", { count }));
  if (count < 0) sentences.push(t("kitchen.log.lost_on_the_way", { count: -count }));
  return { text: sentences.join(" "), picture: dice(sides, event.dice), changes };
}

/** A variant's own rule is named in the first line.
 * @param {Event & {type: "used"}} event @param {string} name @param {Setup} setup @returns {Line[]} */
function ruleUsed(event, name, setup) {
  const rule = ruleOf(event.rule, setup.description);
  const lines = linesOf(event.changes, setup);
  if (!lines.length) {
    const key = rule?.only_sets_off && !event.otherwise ? "kitchen.log.used" : "kitchen.log.nothing";
    lines.push(line(t(key, { name }), "icons/carry_on"));
  }
  if (rule?.heading && !event.resumed) {
    lines[0].text = t("kitchen.in_room", { room: rule.heading, text: lines[0].text });
    lines[0].picture = rulePicture(rule);
  }
  return lines;
}

/** The usual outcomes have a sentence each. The accused's new card goes without saying.
 * @param {Event & {type: "accused"}} event @param {Setup} setup @returns {Line[]} */
function accusation(event, setup) {
  const [shown, ...rest] = event.changes;
  const outcome = rest.filter(({ type, seat }) => type !== "discarded" || seat !== event.seat);
  const names = { name: nameOf(setup.seats[event.by]), other: nameOf(setup.seats[event.seat]) };
  const drawing = cardPicture(event.chicken);
  const room = ruleOf(event.rule, setup.description)?.room ?? "";
  const ofChicken = accusesOfChicken(room, setup.description);
  const usual = ofChicken && usualOutcome(event, outcome, setup);
  if (usual) return [line(t(`kitchen.log.accused.${usual}`, names), drawing, [shown, ...outcome])];
  const right = ofChicken ? "right" : "rightly";
  const verdict = event.right ? right : "wrong";
  const sentences = [t(`kitchen.log.accused.${verdict}`, names)];
  // Being right or wrong about something else does not tell what the card was.
  if (!ofChicken) sentences.push(firstLine([shown], setup).text);
  return [line(sentences.join(" "), drawing, [shown]), ...linesOf(outcome, setup)];
}

/** Which of the printed game's outcomes it is, if any.
 * @param {Event & {type: "accused"}} event @param {Change[]} outcome @param {Setup} setup */
function usualOutcome({ by, seat, chicken, rule }, outcome, { description }) {
  const [first, second] = outcome;
  if (chicken) {
    if (gain(first, by) !== 1) return null;
    if (outcome.length === 1) return "caught_no_egg";
    return outcome.length === 2 && gain(second, seat) === -1 ? "caught" : null;
  }
  const costsAnEgg = rule === "accusation" && !description.things.accusation.wrong.changed;
  if (outcome.length === 0) return costsAnEgg ? "mistaken_no_egg" : null;
  return outcome.length === 1 && gain(first, by) === -1 ? "mistaken" : null;
}

/** @param {Change[]} changes @param {Setup} setup @returns {Line[]} */
function linesOf(changes, setup) {
  const lines = [];
  let told = 0;
  while (told < changes.length) {
    const next = firstLine(changes.slice(told), setup);
    lines.push(next);
    told += next.changes.length;
  }
  return lines;
}

/** The line for the first change, with any that belong to it.
 * @param {Change[]} changes @param {Setup} setup @returns {Line} */
function firstLine(changes, setup) {
  const { seats, description } = setup;
  const [change, next, third] = changes;
  const { seat } = change;
  const name = nameOf(seats[seat]);
  const other = nameOf(seats[next?.seat ?? seat]);
  switch (change.type) {
    case "eggs": {
      const count = Math.abs(change.n);
      if (changeHands(change, next)) {
        const names = change.n > 0 ? { name, other } : { name: other, other: name };
        return line(t("kitchen.log.got_from", { ...names, count }), "props/egg", [change, next]);
      }
      const key = change.n > 0 ? "kitchen.log.gained" : "kitchen.log.lost";
      return line(t(key, { name, count }), "props/egg", [change]);
    }
    case "shown": {
      const drawing = cardPicture(change.chicken);
      const kinds = kindsOf(change.card, description).map((kind) => kind.name);
      if (kinds.length)
        return line(t("kitchen.log.shown.kind", { name, card: list(kinds) }), drawing, [change]);
      if (!change.chicken) return line(t("kitchen.log.shown.black", { name }), drawing, [change]);
      const forAnEgg = gain(next, seat) === 1 && !changeHands(next, third);
      if (!forAnEgg) return line(t("kitchen.log.shown.red", { name }), drawing, [change]);
      const drew = third?.type === "discarded" && third.seat === seat;
      if (drew) return line(t("kitchen.log.showed_and_drew", { name }), drawing, [change, next, third]);
      return line(t("kitchen.log.showed", { name }), drawing, [change, next]);
    }
    case "discarded": {
      const together = leading(changes, ({ type }) => type === "discarded");
      const names = list(together.map((each) => nameOf(seats[each.seat])));
      const text =
        together.length > 1 ? t("kitchen.log.all_redrew", { names }) : t("kitchen.log.redrew", { name });
      return line(text, "icons/redraw", together);
    }
    case "placed": {
      const { steps } = change;
      if (!steps) return line(t("kitchen.log.swapped", { name, other }), "icons/swap", [change, next]);
      if (steps > 0) return line(t("kitchen.log.forward", { name, count: steps }), "icons/next", [change]);
      return line(t("kitchen.log.back", { name, count: -steps }), "icons/previous", [change]);
    }
    case "will_miss_turn":
      return line(t("kitchen.log.will_miss", { name }), "icons/wait", [change]);
    case "will_play_again":
      return line(t("kitchen.log.will_play_again", { name }), "icons/again", [change]);
    case "peeked":
      return line(t("kitchen.log.peeked", { name, other: nameOf(seats[change.by]) }), "icons/eye", [change]);
    case "traded": {
      const names = list(change.seats.map((each) => nameOf(seats[each])));
      const key = change.seats.length > 2 ? "kitchen.log.passed_round" : "kitchen.log.traded";
      return line(t(key, { names }), "icons/shuffle", [change]);
    }
    case "tokens":
      return tokensLine(change, changes, setup);
    case "steps_changed": {
      const { steps } = change;
      if (!steps) return line(t("kitchen.log.steps.none", { name }), "icons/pause", [change]);
      if (steps > 0)
        return line(t("kitchen.log.steps.forward", { name, count: steps }), "icons/next", [change]);
      return line(t("kitchen.log.steps.back", { name, count: -steps }), "icons/previous", [change]);
    }
    case "accusation_dropped":
      return line(t("kitchen.log.dropped", { name }), "icons/carry_on", [change]);
    case "surprises_shuffled":
      return line(t("kitchen.log.surprises_shuffled"), "icons/shuffle", [change]);
  }
}

/** The changes from the first, for as long as they are alike. @param {Change[]} changes
 * @param {(change: Change) => boolean} isAlike */
function leading(changes, isAlike) {
  const end = changes.findIndex((change) => !isAlike(change));
  return end < 0 ? changes : changes.slice(0, end);
}

/** Piles that change alike share a line.
 * @param {Change & {type: "tokens"}} first @param {Change[]} changes @param {Setup} setup @returns {Line} */
function tokensLine({ token: id, n }, changes, { seats, description }) {
  const token = tokenOf(id, description);
  const alike = leading(changes, (each) => each.type === "tokens" && each.token === id && each.n === n);
  const piles = alike.flatMap((each) => (each.type === "tokens" ? [each.pile] : []));
  const key = `kitchen.log.tokens.${token.on}.${n > 0 ? "more" : "fewer"}`;
  const values = { token: token.name, count: Math.abs(n) };
  /** @param {number} space */
  const roomAt = (space) => description.things.rooms[description.rulebook.board[space]].name;
  const sentences =
    token.on === "players"
      ? piles.map((seat) => t(key, { ...values, name: nameOf(seats[seat]) }))
      : [t(key, { ...values, room: list([...new Set(piles.map(roomAt))]) })];
  return { text: sentences.join(" "), picture: picture(token), changes: alike };
}
