// Cards, counters and rooms: the row of one in a list, and the sheet on which it is changed.
/** @import { Child } from "../../lib/dom.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Data } from "./variant.js" */
import { icon } from "../../lib/art.js";
import { button, field } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { picture } from "../../lib/picture.js";
import { t } from "../../lib/text.js";
import { oddities, restoreButton } from "./fields.js";
import { choosePicture } from "./pictures.js";
import { copy, entry, newId, same } from "./variant.js";

/** @type {Record<string, "card" | "room" | undefined>} */
const FRAMES = { cards: "card", rooms: "room" };

// A name is taken when its field is left, and a tap on a button in Safari does not leave it.
addEventListener("pointerdown", ({ target }) => {
  const typing = document.activeElement;
  if (typing instanceof HTMLInputElement && typing !== target && typing.matches(".ed-sheet .field input"))
    typing.blur();
});

/** @param {Editing} editing @param {string} table @param {string} id */
export const isPrinted = (editing, table, id) => Boolean(entry(editing.told.vocabulary.printed[table], id));

/** @param {Editing} editing @param {string} table @param {string} id */
export const isChanged = (editing, table, id) =>
  !same(editing.book[table][id], entry(editing.base[table], id));

/** @param {Editing} editing @param {string} table */
export const hasRoom = ({ book, limits }, table) => Object.keys(book[table]).length < limits[table].max;

/** Within an edit. @param {Editing} editing @param {string} table @param {Data} thing @param {string[]} taken
 * @returns {string} Its id. */
export function addThing({ book, told }, table, thing, taken = []) {
  const id = newId(thing.name, [...Object.keys(book[table]), ...taken]);
  book[table][id] = { ...copy(told.vocabulary.blanks[table]), ...thing };
  return id;
}

/** Ask for a picture, which may bring a name, and open the new thing's sheet.
 * @param {Editing} editing @param {string} table @param {(thing: Data) => string} add */
export function invent(editing, table, add) {
  const unnamed = t(`editor.unnamed.${table}`);
  choosePicture(editing, table, unnamed, (chosen, suggested) => {
    const names = Object.keys(editing.book[table]).map((id) => editing.thing(table, id).name);
    const stem = suggested || unnamed;
    let name = stem;
    for (let number = 2; names.includes(name); number++) name = `${stem} ${number}`;
    let id = "";
    editing.edit(() => {
      id = add({ name, picture: chosen });
    });
    if (id) editing.open(table, id);
  });
}

/** @param {Editing} editing @param {string} table @param {(thing: Data) => string} add */
export function newThing(editing, table, add) {
  const onclick = () => invent(editing, table, add);
  return hasRoom(editing, table)
    ? button({ icon: "plus", label: t(`editor.new.${table}`), kind: "primary", onclick })
    : h("p", {}, h("small", {}, t("editor.full")));
}

/** `count` is how many of it the game has. @param {Editing} editing @param {string} table @param {string} id @param {number} [count] */
export function thingRow(editing, table, id, count) {
  const thing = editing.thing(table, id);
  return h(
    "li",
    { key: id, class: "stack" },
    h(
      "button",
      {
        type: "button",
        class: ["ed-thing", count === 0 && "absent", isChanged(editing, table, id) && "changed"],
        "data-thing": `${table}.${id}`,
        onclick: () => editing.open(table, id),
      },
      picture(thing, { frame: FRAMES[table] }),
      h(
        "span",
        { class: "grow" },
        h("b", {}, h("bdi", {}, thing.name), count !== undefined && [" ", h("i", {}, `×\u00a0${count}`)]),
        " ",
        h("small", {}, thing.text),
      ),
      icon("edit"),
    ),
    oddities(editing, `${table}.${id}*`),
  );
}

/** @param {Child[]} rows */
export const thingList = (...rows) => h("ul", { class: "plain ed-things" }, rows);

/** What players will read stays in sight above the controls.
 * @param {Editing} editing @param {string} table @param {string} id
 * @param {{beside?: Child, remove?: false | (() => unknown), restyle?: (change: Data) => void}} parts
 *   `beside` goes with the name. `remove` and `restyle`, which hears of a new name or picture, run within an edit.
 * @param {Child} [rule] @param {Child[]} others */
export function sheet(editing, table, id, { beside, remove, restyle }, rule, ...others) {
  const [thing, own] = [editing.thing(table, id), editing.book[table][id]];
  const printed = isPrinted(editing, table, id);
  /** @param {Data} change */
  const restyled = (change) => editing.edit(() => [restyle?.(change), Object.assign(own, change)]);
  /** @param {{target: HTMLInputElement}} event */
  const rename = ({ target }) => {
    const typed = target.value.replace(/[\s\p{Cc}\p{Cs}\u202d\u202e]+/gu, " ").trim();
    restyled({ name: typed || (printed ? "" : own.name) });
    target.value = own.name;
  };
  const repaint = () => choosePicture(editing, table, thing.name, (chosen) => restyled({ picture: chosen }));
  const done = { icon: "check", label: t("editor.done"), onclick: () => editing.close() };
  const about = h(
    "div",
    { class: "panel stack" },
    h(
      "div",
      { class: "ed-name" },
      field(t("editor.name"), {
        value: own.name,
        placeholder: thing.name,
        maxlength: editing.limits.name.max,
        autocomplete: "off",
        enterkeyhint: "done",
        onchange: rename,
      }),
      button({
        picture: picture(thing, { class: "picture" }),
        label: t("editor.picture"),
        onclick: repaint,
      }),
    ),
    oddities(editing, `${table}.${id}.name`, `${table}.${id}.picture`),
    beside,
    oddities(editing, `${table}.${id}`, `${table}.${id}.copies`),
  );
  return h(
    "div",
    { key: `${table}.${id}`, class: "ed-sheet stack", tabindex: -1, role: "group", "aria-label": thing.name },
    h(
      "header",
      { class: "panel ed-preview" },
      picture(thing, { frame: FRAMES[table] }),
      h(
        "div",
        { class: "grow" },
        h("h2", {}, h("bdi", {}, thing.name)),
        h("p", { "aria-live": "polite", tabindex: 0 }, thing.text),
      ),
      button({ ...done, kind: "go", bare: true }),
    ),
    // How many there are is the commonest change to a printed thing. A new one first needs something to do.
    printed ? [about, rule] : [rule, about],
    others,
    h(
      "div",
      { class: "pair" },
      button({ ...done, kind: "go" }),
      printed &&
        isChanged(editing, table, id) &&
        restoreButton(editing, () => Object.assign(own, copy(editing.base[table][id]))),
      remove &&
        button({
          icon: "trash",
          label: t(`editor.remove.${table}`),
          onclick: () => editing.edit(() => [editing.close(), remove()]),
        }),
    ),
  );
}
