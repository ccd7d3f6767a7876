// Cards, counters and rooms: adding one, and its row in a list.
/** @import { Child } from "../../lib/dom.js" */
/** @import { Data } from "../plain_data.js" */
/** @import { Editor } from "./editor.js" */
import { icon } from "../../lib/art.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { t } from "../../lib/text.js";
import { copy, entry, same } from "../plain_data.js";
import { oddities } from "./fields.js";
import { choosePicture } from "./pictures.js";

/** By the name of a table. @type {Record<string, "card" | "room" | undefined>} */
export const FRAMES = { cards: "card", surprises: "card", rooms: "room" };
/** It leaves room for a number. */
const LONGEST_ID_STEM = 20;

/** @param {Editor} editor @param {string} table @param {string} id */
export const isPrinted = ({ base }, table, id) => Boolean(entry(base[table], id));

/** @param {Editor} editor @param {string} table @param {string} id */
export const isChanged = ({ book, base }, table, id) => !same(book[table][id], entry(base[table], id));

/** @param {Editor} editor @param {string} table */
export const canAdd = ({ book, limits }, table) => Object.keys(book[table]).length < limits[table].max;

/** The stem, with a number after it if it is taken. @param {string} stem @param {string} separator @param {string[]} taken */
function unique(stem, separator, taken) {
  let word = stem;
  for (let number = 2; taken.includes(word); number++) word = `${stem}${separator}${number}`;
  return word;
}

/** An id that looks like the name. @param {string} name @param {string[]} taken */
function newId(name, taken) {
  const unaccented = name.normalize("NFD").replace(/\p{M}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z]+/g) ?? ["new"];
  return unique(words.join("_").slice(0, LONGEST_ID_STEM), "_", taken);
}

/** Within an edit. @param {Editor} editor @param {string} table @param {Data} thing @param {string[]} reservedIds
 * @returns {string} Its id. */
export function addThing({ book, description }, table, thing, reservedIds = []) {
  const id = newId(thing.name, [...Object.keys(book[table]), ...reservedIds]);
  book[table][id] = { ...copy(description.vocabulary.blanks[table]), ...thing };
  return id;
}

/** Ask for a picture, which may bring a name, and open the new thing's sheet.
 * @param {Editor} editor @param {string} table @param {(thing: Data) => string} add It gives the new id. */
export function askForNewThing(editor, table, add) {
  const unnamed = t(`editor.unnamed.${editor.nounOf(table)}`);
  choosePicture(editor, table, unnamed, (chosen, suggestedName) => {
    const names = Object.keys(editor.book[table]).map((id) => editor.thing(table, id).name);
    const name = unique(suggestedName || unnamed, " ", names);
    let id = "";
    editor.edit(() => {
      id = add({ name, picture: chosen });
    });
    if (id) editor.openSheet(table, id);
  });
}

/** @param {Editor} editor @param {string} table @param {(thing: Data) => string} add It gives the new id. */
export function newThingButton(editor, table, add) {
  if (!canAdd(editor, table)) return h("p", {}, h("small", {}, t("editor.full")));
  const onclick = () => askForNewThing(editor, table, add);
  return button({ icon: "plus", label: t(`editor.new.${editor.nounOf(table)}`), kind: "primary", onclick });
}

/** `count` is how many of it the game has. @param {Editor} editor @param {string} table @param {string} id @param {number} [count] */
export function thingRow(editor, table, id, count) {
  const thing = editor.thing(table, id);
  const times = count !== undefined && [" ", h("i", {}, `×\u00a0${count}`)];
  const heading = h("b", {}, h("bdi", {}, thing.name), times);
  const opener = h(
    "button",
    {
      type: "button",
      class: ["ed-thing", count === 0 && "absent", isChanged(editor, table, id) && "changed"],
      "data-thing": `${table}.${id}`,
      onclick: () => editor.openSheet(table, id),
    },
    picture(thing, { frame: FRAMES[table] }),
    h("span", { class: "grow" }, heading, " ", h("small", {}, thing.text)),
    icon("edit"),
  );
  return h("li", { key: id, class: "stack" }, opener, oddities(editor, `${table}.${id}*`));
}

/** @param {Child[]} rows */
export const thingList = (...rows) => h("ul", { class: "plain ed-things" }, rows);
