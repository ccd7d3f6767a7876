// When a room, a kind of card or a token goes, so does what names it. All of this runs within that edit.
//
// "In the garden or the attic" loses the garden. A rule or an effect that hung on it alone goes whole, since without
// its condition it would happen to everybody. A pick, an accusation and winning go on without that test.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Effect, Rule } from "./offers.js" */
/** @import { Test } from "./spelling.js" */
import { toast } from "../../../../web/lib/announce.js";
import { t } from "../../../../web/lib/text.js";
import { copy, same } from "../../../../web/workshop/plain_data.js";
import { momentOffers } from "./offers.js";
import { holdersOf } from "./rule_list.js";
import { ANYONE, readGroup, readPick, readPlace, readTests, writeTests } from "./spelling.js";

/** @typedef {{table: "rooms" | "cards" | "tokens", id: string}} Removed */

const KEY_OF_TEST = { rooms: "room", cards: "card" };

/** The game's accusation, and those of rooms. @param {Data} book @returns {Data[]} */
const chargesOf = (book) =>
  [book, ...Object.values(book.rooms)].map((each) => each.accusation).filter(Boolean);

/** @param {Data} book @returns {Rule[]} */
const shortRulesOf = (book) => Object.values(book.rooms).flatMap((room) => [room.start, room.land]);

/** @param {Data} book @returns {Effect[]} */
export function effectsOf(book) {
  const rules = [...shortRulesOf(book), ...holdersOf(book).flatMap((holder) => holder.rules)];
  return [
    ...rules.flatMap((rule) => [...rule.effects, ...rule.otherwise]),
    ...chargesOf(book).flatMap((charge) => [...charge.right, ...charge.wrong]),
  ];
}

/** @param {Removed} removed @param {Test} test @returns {Test[]} */
function whatStays({ table, id }, test) {
  if (table === "tokens") return test.key === id ? [] : [test];
  if (test.key !== KEY_OF_TEST[table]) return [test];
  const ids = test.ids?.filter((other) => other !== id);
  return ids?.length ? [{ ...test, ids }] : [];
}

/** Rewrite `owner[key]`, if its tests name the thing.
 * @param {Editor} editor @param {Removed} removed @param {Data} owner @param {string} key @param {Test[]} tests
 * @param {unknown} [ifNone] @returns {boolean} Whether it still has each test. */
function mendTests(editor, removed, owner, key, tests, ifNone = null) {
  const kept = tests.flatMap((test) => whatStays(removed, test));
  if (!same(kept, tests)) owner[key] = writeTests(editor, kept, ifNone);
  return kept.length === tests.length;
}

/** @param {Editor} editor @param {Removed} removed @param {Effect[]} effects @returns {Effect[]} Those that stay. */
function mendEffects(editor, removed, effects) {
  return effects.filter((effect) => {
    if (removed.table === "tokens" && [effect.token, effect.per].includes(removed.id)) return false;
    const keepsGroup = mendTests(editor, removed, effect, "who", readGroup(editor, effect));
    return keepsGroup && mendTests(editor, removed, effect, "to", readPlace(editor, effect));
  });
}

/** @param {Editor} editor @param {Removed} removed @param {Rule} rule @returns {boolean} Whether it stays. */
function mendRule(editor, removed, rule) {
  rule.effects = mendEffects(editor, removed, rule.effects);
  rule.otherwise = mendEffects(editor, removed, rule.otherwise);
  mendTests(editor, removed, rule, "pick", readPick(editor, rule.pick), ANYONE);
  return mendTests(editor, removed, rule, "if", readTests(editor, rule.if)) && rule.effects.length > 0;
}

/** @param {Editor} editor @param {Removed} removed */
function mendAccusations(editor, removed) {
  const { book, base } = editor;
  for (const charge of chargesOf(book)) {
    charge.right = mendEffects(editor, removed, charge.right);
    charge.wrong = mendEffects(editor, removed, charge.wrong);
    mendTests(editor, removed, charge, "of", readTests(editor, charge.of), base.accusation.of);
  }
  const { accusation } = book;
  mendTests(editor, removed, accusation, "if", readTests(editor, accusation.if));
  mendTests(editor, removed, accusation, "pick", readPick(editor, accusation.pick), ANYONE);
}

/** With no rooms named, every space would start with some. @param {Data} token @param {string} room */
function mendToken(token, room) {
  if (!token.rooms.includes(room)) return;
  token.rooms = token.rooms.filter((/** @type {string} */ other) => other !== room);
  if (!token.rooms.length) token.start = 0;
}

/** Call it while the thing is still in the rulebook. @param {Editor} editor @param {Removed} removed */
export function forget(editor, removed) {
  const { book, base } = editor;
  const allButItself = () =>
    copy({ ...book, [removed.table]: { ...book[removed.table], [removed.id]: null } });
  const before = allButItself();

  for (const rule of shortRulesOf(book)) {
    if (!mendRule(editor, removed, rule)) Object.assign(rule, copy(momentOffers(editor).blank_rule));
  }
  for (const holder of holdersOf(book)) {
    holder.rules = holder.rules.filter((/** @type {Rule} */ rule) => mendRule(editor, removed, rule));
  }
  mendAccusations(editor, removed);
  mendTests(editor, removed, book.win, "if", readTests(editor, book.win.if), base.win.if);
  if (removed.table === "rooms") {
    for (const token of Object.values(book.tokens)) mendToken(token, removed.id);
  }

  if (!same(before, allButItself())) toast(t("editor.mended"));
}
