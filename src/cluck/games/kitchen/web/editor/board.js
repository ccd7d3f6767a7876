/** @import { Queries } from "../../../../web/lib/containers.js" */
/** @import { Limit } from "../../../../web/workshop/controls/variant.js" */
/** @import { Description } from "../screen/house.js" */

import { announce, toast } from "../../../../web/lib/announce.js";
import { icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { picture } from "../../../../web/lib/picture.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { t } from "../../../../web/lib/text.js";
import { house, spaceName } from "../screen/house.js";
import { blankRoom, moved, spliced } from "./spaces.js";

/** @type {Queries} */
const BOARD = { snug: (width) => width >= 23, roomy: (width) => width >= 29 };

/** How long a finger rests on a space to pick it up, and how far it may slip meanwhile. */
const HOLD_MS = 450;
const HOLD_PX = 10;

/** @typedef {"paint" | "add" | "remove" | "back" | "forward"} Tool */
/** @typedef {{description: Description, limit: Limit, board: string[], change: (board: string[]) => void,
 *   invent?: false | ((at: number) => void)}} Subject `invent` makes a new room for a space. */

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** @type {Record<string, Tool>} */
const KEYS = { "+": "add", Insert: "add", "-": "remove", Delete: "remove", Backspace: "remove" };
/** @type {[Tool, string][]} */
const TOOLS = [
  ["add", "plus"],
  ["remove", "trash"],
  ["back", "previous"],
  ["forward", "next"],
];

/** The house with the tools that change it. Whatever a drag does, a button and a key do too. */
export class BoardEditor {
  #selected = 1;
  /** Where the selected space would go if it were dropped now. @type {number | null} */
  #over = null;
  /** What was last drawn. */
  #subject = /** @type {Subject} */ ({});

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** The rooms that a space can be painted as. The one Front Hall stays at space 0. */
  get #paints() {
    const { description, board } = this.#subject;
    return Object.keys(description.things.rooms).filter((id) => id !== board[0]);
  }

  /** The board and the selected space after a tool is used, if it can be.
   * @param {Tool} tool @param {string} room @returns {false | [string[], number]} */
  #after(tool, room = "") {
    const [{ board, limit }, at] = [this.#subject, this.#selected];
    if (tool === "add") return board.length < limit.max && [spliced(board, at + 1, 0, room), at + 1];
    if (!at) return false;
    if (tool === "paint") return [spliced(board, at, 1, room), at];
    if (tool === "remove") return board.length > limit.min && [spliced(board, at, 1), at];
    const to = at + (tool === "back" ? -1 : 1);
    return to > 0 && to < board.length && [moved(board, at, to), to];
  }

  /** @param {Subject} subject */
  sketch(subject) {
    this.#subject = subject;
    this.#selected = Math.min(this.#selected, subject.board.length - 1);
    const { description, invent } = subject;
    const { rooms } = description.things;
    const selected = this.#over ?? this.#selected;
    const board = moved(subject.board, this.#selected, selected);
    const tools = TOOLS.map(([tool, name]) =>
      button({
        icon: name,
        label: t(`editor.tool.${tool}`),
        "aria-disabled": !this.#after(tool) || null,
        onclick: () => this.#use(tool),
      }),
    );
    const paints = this.#paints.map((room) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": board[selected] === room,
          "aria-disabled": !selected || null,
          onclick: () => this.#use("paint", room),
        },
        picture(rooms[room], { frame: "room" }),
        h("span", { dir: "auto" }, rooms[room].name),
        h("small", {}, `× ${board.filter((each) => each === room).length}`),
      ),
    );
    const newRoom =
      invent &&
      h(
        "button",
        { type: "button", class: "editor-new", onclick: () => invent(selected) },
        icon("plus"),
        h("span", {}, t("editor.new.rooms")),
      );
    return h(
      "div",
      {
        class: "editor-board stack",
        container: BOARD,
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
      },
      house(board, description, {
        class: this.#over !== null && "dragging",
        space: (at) => this.#space(board, at, at === selected),
        attic: h("p", { class: "editor-size" }, t("editor.spaces", { count: board.length })),
      }),
      h(
        "p",
        { class: "editor-about" },
        h("b", {}, `${spaceName(board, selected, description)}. `),
        rooms[board[selected]].text,
      ),
      h("div", { class: "editor-paints", role: "group", "aria-label": t("editor.paint") }, paints, newRoom),
      h("div", { class: "editor-tools" }, tools),
      h("p", {}, h("small", {}, t("editor.how"), " ", h("span", { id: "editor-keys" }, t("editor.keys")))),
    );
  }

  /** @param {string[]} board @param {number} at @param {boolean} selected */
  #space(board, at, selected) {
    return h(
      "button",
      {
        type: "button",
        class: "editor-space",
        "data-at": at,
        tabindex: selected ? 0 : -1,
        "aria-label": spaceName(board, at, this.#subject.description),
        "aria-current": selected || null,
        "aria-describedby": at === 1 ? "editor-keys" : null,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(event, at),
        // Safari lets a touch be kept from scrolling only by a listener that was there before it began.
        ontouchmove: (/** @type {Event} */ event) => this.#over !== null && event.preventDefault(),
        oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: (/** @type {MouseEvent} */ event) => event.detail || this.#select(at),
      },
      at > 0 && h("span", {}, at),
    );
  }

  /** @param {number} at */
  #select(at) {
    this.#selected = at;
    this.redraw();
  }

  /** @param {Tool} tool @param {string} room */
  #use(tool, room = blankRoom(this.#subject.description.rulebook)) {
    if (this.#over !== null) return;
    const after = this.#after(tool, room);
    if (after) this.#change(...after);
    else if (!this.#selected && tool !== "add") toast(t("editor.hall_stays"));
    else if (tool === "add" || tool === "remove") toast(t("editor.limits", this.#subject.limit));
  }

  /** @param {string[]} board @param {number} selected */
  #change(board, selected) {
    const { description, change } = this.#subject;
    this.#selected = Math.min(selected, board.length - 1);
    sound("tap");
    announce(
      `${spaceName(board, this.#selected, description)}. ${t("editor.spaces", { count: board.length })}`,
    );
    change(board);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey } = event;
    const editor = /** @type {HTMLElement} */ (event.currentTarget);
    const onHouse = /** @type {HTMLElement} */ (event.target).matches(".editor-space");
    const count = this.#subject.board.length;
    if (!onHouse || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS && shiftKey) this.#use(ARROWS[key] > 0 ? "forward" : "back");
    else if (key in ARROWS) this.#select((this.#selected + ARROWS[key] + count) % count);
    else if (key in KEYS) this.#use(KEYS[key]);
    else if (this.#paints[Number(key) - 1]) this.#use("paint", this.#paints[Number(key) - 1]);
    else return;
    event.preventDefault();
    focusSelected(editor);
  }

  /** A mouse picks a space up at once. A finger has to hold it, or else it is scrolling the page.
   * @param {PointerEvent} down @param {number} from */
  #grab(down, from) {
    if (down.button || !down.isPrimary) return;
    const handle = /** @type {HTMLElement} */ (down.currentTarget);
    const editor = /** @type {HTMLElement} */ (handle.closest(".editor-board"));
    const drag = new AbortController();
    const lift = () => {
      this.#over = from || null;
      this.#select(from);
    };
    const held = () => [vibrate(20), lift()];
    const hold = down.pointerType === "mouse" ? 0 : setTimeout(held, HOLD_MS);
    const end = () => {
      clearTimeout(hold);
      drag.abort();
      this.#over = null;
    };
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      if (this.#over === null) {
        if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > HOLD_PX) end();
        return;
      }
      const under = document.elementFromPoint(clientX, clientY)?.closest(".editor-space");
      const at = Number(under?.getAttribute("data-at"));
      if (!at || at === this.#over) return;
      this.#over = at;
      this.redraw();
    };
    const drop = () => {
      const to = this.#over ?? from;
      end();
      if (to === from) return this.#select(from);
      this.#change(moved(this.#subject.board, from, to), to);
      focusSelected(editor);
    };
    if (!hold) lift();
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow, drag);
    handle.addEventListener("pointerup", drop, drag);
    handle.addEventListener("pointercancel", () => [end(), this.redraw()], drag);
  }
}

/** @param {HTMLElement} editor */
function focusSelected(editor) {
  /** @type {HTMLElement | null} */ (editor.querySelector(".editor-space[aria-current]"))?.focus();
}
