// Accusing: who may do it, what makes it right, and what follows. A room can have its own.
/** @import { Child } from "../../../../web/lib/dom.js" */
/** @import { Editor } from "../../../../web/workshop/controls/editor.js" */
/** @import { Data } from "../../../../web/workshop/plain_data.js" */
/** @import { Moment } from "./offers.js" */

import { toggle } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { t } from "../../../../web/lib/text.js";
import {
  anyChanged,
  foldedSection,
  oddities,
  restoreKeysButton,
  switchField,
} from "../../../../web/workshop/controls/fields.js";
import { copy, entry } from "../../../../web/workshop/plain_data.js";
import { momentOf, placeAt } from "./allowed.js";
import { conditionLines } from "./conditions.js";
import { effectLines } from "./effects.js";
import { momentOffers } from "./offers.js";
import { ANYONE, readPick, readTests, writeTests } from "./spelling.js";

/** @param {string} name @param {Child[]} children */
const namedBox = (name, ...children) =>
  h("div", { class: "ed-box stack", role: "group", "aria-label": name }, h("h3", {}, name), children);

/** @param {Editor} editor */
export function accusationSection(editor) {
  const { book, description } = editor;
  const notes = oddities(editor, "accusation");
  return foldedSection(
    t("editor.accusing"),
    anyChanged(editor, ["accusation"]) || notes.length > 0,
    notes,
    chargeBoxes(editor, book.accusation, "accusation", description.things.accusation),
    accuserBox(editor),
    accusedBox(editor),
    restoreKeysButton(editor, ["accusation"]),
  );
}

/** @param {Editor} editor @param {string} id */
export function roomAccusation(editor, id) {
  const { book, description } = editor;
  const room = book.rooms[id];
  const key = `rooms.${id}.accusation`;
  const { of, right, wrong } = book.accusation;
  const ownSwitch = toggle({
    icon: "rules",
    label: t("editor.accusing.own"),
    checked: room.accusation !== null,
    onchange: (on) => editor.set(room, "accusation", on ? copy({ of, right, wrong }) : null),
  });
  // Its own accusation makes a room exposed.
  const exposed = { icon: "accuse", label: t("editor.exposed") };
  return [
    !room.accusation && switchField(editor, room, "exposed", exposed),
    h("div", { key: "own" }, ownSwitch),
    room.accusation && [
      h("p", { class: "ed-told", "aria-live": "polite" }, entry(description.things.rules, key)?.text),
      chargeBoxes(editor, room.accusation, key),
    ],
  ];
}

/** @param {Editor} editor @param {Data} charge @param {string} key @param {Record<string, {text: string}>} [told] */
function chargeBoxes(editor, charge, key, told) {
  const outcomes = Object.entries(editor.description.things.accusation).map(([when, { name }]) =>
    namedBox(
      name,
      told && h("p", { "aria-live": "polite" }, told[when].text),
      effectLines(editor, { effects: charge[when], key: `${key}.${when}`, when, who: "me" }),
      oddities(editor, `${key}.${when}`),
    ),
  );
  const makesItRight = conditionLines(editor, {
    tests: readTests(editor, charge.of),
    place: { name: "them" },
    about: "them",
    isRequired: true,
    set: (tests) => Object.assign(charge, { of: writeTests(editor, tests, []) }),
  });
  return [outcomes, namedBox(t("editor.accusing.of"), makesItRight)];
}

/** @param {Editor} editor */
function accuserBox(editor) {
  const { accusation } = editor.book;
  const moment = /** @type {Moment} */ (momentOf(editor, momentOffers(editor).of_accusing, "me"));
  const lines = conditionLines(editor, {
    tests: readTests(editor, accusation.if),
    place: placeAt(moment, true),
    about: "me",
    set: (tests) => Object.assign(accusation, { if: writeTests(editor, tests, null) }),
  });
  return namedBox(t("editor.accusing.if"), lines);
}

/** @param {Editor} editor */
function accusedBox(editor) {
  const { accusation } = editor.book;
  const lines = conditionLines(editor, {
    tests: readPick(editor, accusation.pick),
    place: { name: "pick" },
    about: "player",
    set: (tests) => Object.assign(accusation, { pick: writeTests(editor, tests, ANYONE) }),
  });
  return namedBox(t("editor.accusing.pick"), lines);
}
