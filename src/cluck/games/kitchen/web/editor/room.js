// The sheet of a room: what happens on landing there, on starting a turn there, and on passing it.
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { MenuItem } from "../../../../web/workshop/controls/menus.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Effect } from "./effects.js" */
import { toast } from "../../../../web/lib/announce.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  foldedSection,
  numberField,
  numberStepper,
  oddities,
  phrase,
  section,
  smallPicture,
  switchField,
} from "../../../../web/workshop/controls/fields.js";
import { menuButton } from "../../../../web/workshop/controls/menus.js";
import { sheet } from "../../../../web/workshop/controls/sheet.js";
import { addThing, isPrinted } from "../../../../web/workshop/controls/things.js";
import { copy, entry } from "../../../../web/workshop/plain_data.js";
import { effectLines, kindOf } from "./effects.js";
import { countOf, inserted, withOneFewer, withOneMore } from "./spaces.js";

/** @typedef {{effects: Effect[], if: string | null, may: boolean, pick: string | null}} Rule */

/** For a rule's `pick`, in place of a room. */
const ANYONE = "anyone";

/** A new room goes straight on the board, on a new space: here, or wherever there is a gap. Within an edit.
 * @param {Editor} editor @param {Data} room @param {number} [space] Never the Front Hall's, which is 0. */
export function addRoom(editor, room, space) {
  const id = addThing(editor, "rooms", room, [ANYONE]);
  const { book, limits } = editor;
  if (space && book.board.length < limits.board.max) book.board = inserted(book.board, space, id);
  else setSpaces(editor, id, 1);
  return id;
}

/** Within an edit. @param {Editor} editor @param {string} id @param {number} count */
function setSpaces({ book, limits }, id, count) {
  const takesAnothersPlace = count > countOf(book.board, id) && book.board.length >= limits.board.max;
  if (takesAnothersPlace) toast(t("editor.board_full"));
  while (countOf(book.board, id) < count) book.board = withOneMore(book.board, id, limits.board);
  while (countOf(book.board, id) > count) book.board = withOneFewer(book, id, limits.board);
}

/** A rule that picked a player there picks anyone. @param {Editor} editor @param {string} id */
function removeRoom(editor, id) {
  const { book, base } = editor;
  setSpaces(editor, id, 0);
  const rules = Object.values(book.rooms).flatMap((room) => [room.start, room.land]);
  for (const rule of rules) {
    if (rule.pick === id) rule.pick = ANYONE;
  }
  if (isPrinted(editor, "rooms", id)) book.rooms[id] = copy(base.rooms[id]);
  else delete book.rooms[id];
}

/** @param {Editor} editor @param {string} id */
const isFrontHall = (editor, id) => id === editor.book.board[0];

/** @param {Editor} editor @param {string} id */
export function roomSheet(editor, id) {
  const room = editor.book.rooms[id];
  const count = countOf(editor.book.board, id);
  const canRemove = !isFrontHall(editor, id) && (count > 0 || !isPrinted(editor, "rooms", id));
  const spaces = numberStepper(editor, {
    icon: "home",
    label: t("editor.room_spaces"),
    value: count,
    min: 0,
    max: editor.limits.board.max - 1,
    onchange: (wanted) => editor.edit(() => setSpaces(editor, id, wanted)),
  });
  const starting = foldedSection(
    t("editor.start"),
    room.start.effects.length > 0,
    ruleFields(editor, id, "start"),
  );
  const passing = foldedSection(
    t("editor.passing"),
    room.exposed || room.pass_eggs > 0,
    numberField(editor, room, "pass_eggs", { picture: "props/egg", label: t("editor.pass_eggs") }),
    switchField(editor, room, "exposed", { icon: "accuse", label: t("editor.exposed") }),
  );
  return sheet(editor, "rooms", id, {
    amount: !isFrontHall(editor, id) && spaces,
    rule: section(t("editor.land"), ruleFields(editor, id, "land")),
    further: [starting, passing],
    remove: canRemove ? () => removeRoom(editor, id) : undefined,
  });
}

/** @param {Editor} editor @param {Rule} rule */
const needsPick = (editor, rule) => rule.effects.some((effect) => kindOf(editor, effect).needs_them);

/** Make the rest of a rule go with its effects. @param {Editor} editor @param {Rule} rule */
function tidy(editor, rule) {
  if (needsPick(editor, rule)) rule.pick ??= ANYONE;
  else rule.pick = null;
  if (!rule.effects.length) {
    rule.if = null;
    rule.may = false;
  }
}

/** Where the other player must stand. @param {Editor} editor @param {Rule} rule @returns {MenuItem[]} */
function pickItems(editor, rule) {
  const { book, description } = editor;
  const rooms = Object.keys(book.rooms).filter((id) => id === rule.pick || book.board.includes(id));
  /** @type {MenuItem[]} */
  const items = [ANYONE, ...rooms].map((pick) => {
    const thing = pick === ANYONE ? { name: "", picture: "icons/people" } : editor.thing("rooms", pick);
    return {
      label: entry(description.words.picks, pick) ?? thing.name,
      picture: smallPicture(thing),
      chosen: pick === rule.pick,
      alter: () => Object.assign(rule, { pick }),
    };
  });
  if (!needsPick(editor, rule)) {
    items.push({ icon: "close", label: t("editor.pick_nobody"), alter: () => tidy(editor, rule) });
  }
  return items;
}

/** Whom it is for. @param {Rule} rule @returns {MenuItem[]} */
function conditionItems(rule) {
  return [null, "chicken", "not_chicken"].map((card) => ({
    label: t(`editor.for.${card ?? ANYONE}`),
    picture: card ? `props/${card}` : "icons/people",
    chosen: card === rule.if,
    alter: () => Object.assign(rule, { if: card }),
  }));
}

/** @param {Editor} editor @param {string} id @param {"start" | "land"} when */
function ruleFields(editor, id, when) {
  /** @type {Rule} */
  const rule = editor.book.rooms[id][when];
  const key = `rooms.${id}.${when}`;
  const place = when === "land" && isFrontHall(editor, id) ? "land_in_hall" : when;
  const box = h(
    "div",
    { class: "ed-box stack" },
    rule.pick && phrase(menuButton(editor, t("editor.ask.pick"), pickItems(editor, rule))),
    oddities(editor, `${key}.pick`),
    effectLines(editor, rule.effects, { key: `${key}.effects`, place, onChange: () => tidy(editor, rule) }),
  );
  const conditions = rule.effects.length > 0 && [
    phrase(menuButton(editor, t("editor.ask.for"), conditionItems(rule))),
    switchField(editor, rule, "may", { icon: "carry_on", label: t("editor.may") }),
  ];
  return [box, conditions, oddities(editor, key, `${key}.if`, `${key}.may`)];
}
