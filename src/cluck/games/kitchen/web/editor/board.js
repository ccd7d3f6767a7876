// The house with the tools that change it. Whatever a drag does, a button and a key do too.
/** @import { Queries } from "../../../../web/lib/container_queries.js" */
/** @import { Limit } from "../../../../web/workshop/controls/editor.js" */
/** @import { Description } from "../screen/house.js" */
import { announce, toast } from "../../../../web/lib/announce.js";
import { icon } from "../../../../web/lib/art.js";
import { button } from "../../../../web/lib/controls.js";
import { h } from "../../../../web/lib/dom.js";
import { picture } from "../../../../web/lib/picture.js";
import { sound } from "../../../../web/lib/sound.js";
import { t } from "../../../../web/lib/text.js";
import { house, spaceName } from "../screen/house.js";
import { followDrag } from "./dragging.js";
import { blankRoom, countOf, inserted, moved, painted, removed } from "./spaces.js";

/** @typedef {"paint" | "add" | "remove" | "back" | "forward"} Tool */
/** @typedef {object} BoardProps
 * @property {Description} description
 * @property {Limit} limit
 * @property {string[]} board
 * @property {(board: string[]) => void} change
 * @property {(space: number) => void} [paintNewRoom] */

const FRONT_HALL = 0;
/** Room for the ring round the selected space. */
const SPACE_MARGIN_PX = 10;
/** @type {Queries} */
const SIZES = { snug: (width) => width >= 23, roomy: (width) => width >= 29 };
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** @type {Record<string, Tool>} */
const TOOL_KEYS = { "+": "add", Insert: "add", "-": "remove", Delete: "remove", Backspace: "remove" };
/** @type {{tool: Tool, icon: string, label: string}[]} */
const TOOL_BUTTONS = [
  { tool: "add", icon: "plus", label: "editor.tool.add" },
  { tool: "remove", icon: "trash", label: "editor.tool.remove_space" },
  { tool: "back", icon: "previous", label: "editor.tool.back" },
  { tool: "forward", icon: "next", label: "editor.tool.forward" },
];

export class BoardEditor {
  #selected = 1;
  /** Where the selected space would go if it were dropped now. Null unless it is being dragged. @type {number | null} */
  #dropTarget = null;
  /** Once a space has been tapped, a phone keeps the rooms in sight. */
  #isPicking = false;
  /** Those that were last drawn. */
  #props = /** @type {BoardProps} */ ({});

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  get #isDragging() {
    return this.#dropTarget !== null;
  }

  /** The rooms that a space can be painted as. There is only one Front Hall. */
  get #paints() {
    const { description, board } = this.#props;
    return Object.keys(description.things.rooms).filter((id) => id !== board[FRONT_HALL]);
  }

  /** @param {BoardProps} props */
  sketch(props) {
    this.#props = props;
    this.#selected = Math.min(this.#selected, props.board.length - 1);
    const { description } = props;
    // During a drag, the board is shown as it would be after the drop.
    const selected = this.#dropTarget ?? this.#selected;
    const board = moved(props.board, this.#selected, selected);
    const drawing = house(board, description, {
      class: this.#isDragging && "dragging",
      space: (space) => this.#spaceButton(board, space, space === selected),
      attic: h("p", { class: "editor-size" }, t("editor.spaces", { count: board.length })),
    });
    const about = h(
      "p",
      { class: "editor-about" },
      h("b", {}, `${spaceName(board, selected, description)}. `),
      description.things.rooms[board[selected]].text,
    );
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#onKey(event);
    return h(
      "div",
      { class: ["editor-board stack", this.#isPicking && "picking"], container: SIZES, onkeydown },
      drawing,
      about,
      this.#palette(board, selected),
      this.#tools(),
      h("p", {}, h("small", {}, t("editor.how"), " ", h("span", { id: "editor-keys" }, t("editor.keys")))),
    );
  }

  /** @param {string[]} board @param {number} selected */
  #palette(board, selected) {
    const { description, paintNewRoom } = this.#props;
    const { rooms } = description.things;
    const paints = this.#paints.map((room) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": board[selected] === room,
          "aria-disabled": selected === FRONT_HALL || null,
          onclick: () => this.#use("paint", room),
        },
        picture(rooms[room], { frame: "room" }),
        h("span", { dir: "auto" }, rooms[room].name),
        h("small", {}, `× ${countOf(board, room)}`),
      ),
    );
    const newRoom =
      paintNewRoom &&
      h(
        "button",
        { type: "button", class: "editor-new", onclick: () => paintNewRoom(selected) },
        icon("plus"),
        h("span", {}, t("editor.new.rooms")),
      );
    return h(
      "div",
      { class: "editor-paints", role: "group", "aria-label": t("editor.paint") },
      paints,
      newRoom,
      this.#isPicking && this.#closeButton(),
    );
  }

  /** It puts the floating rooms back under the house. */
  #closeButton() {
    const onclick = (/** @type {any} */ event) => {
      const root = event.currentTarget.closest(".editor-board");
      this.#isPicking = false;
      this.redraw();
      focusSelected(root);
    };
    return h(
      "button",
      { type: "button", class: "editor-close", onclick },
      icon("close"),
      h("span", {}, t("table.close")),
    );
  }

  #tools() {
    const buttons = TOOL_BUTTONS.map(({ tool, icon, label }) =>
      button({
        icon,
        label: t(label),
        "aria-disabled": !this.#resultOf(tool, "") || null,
        onclick: () => this.#use(tool),
      }),
    );
    return h("div", { class: "editor-tools" }, buttons);
  }

  /** @param {string[]} board @param {number} space @param {boolean} isSelected */
  #spaceButton(board, space, isSelected) {
    return h(
      "button",
      {
        type: "button",
        class: "editor-space",
        "data-at": space,
        tabindex: isSelected ? 0 : -1,
        "aria-label": spaceName(board, space, this.#props.description),
        "aria-current": isSelected || null,
        "aria-describedby": space === 1 ? "editor-keys" : null,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(event, space),
        // Safari lets a touch be kept from scrolling only by a listener that was there before it began.
        ontouchmove: (/** @type {Event} */ event) => {
          if (this.#isDragging) event.preventDefault();
        },
        oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
        onclick: (/** @type {MouseEvent} */ event) => {
          const byKeyboard = event.detail === 0;
          if (byKeyboard) this.#select(space);
        },
      },
      space !== FRONT_HALL && h("span", {}, space),
    );
  }

  /** @param {number} space */
  #select(space) {
    this.#selected = space;
    this.redraw();
  }

  /** The board and the selected space after a tool is used, or null if it cannot be.
   * @param {Tool} tool @param {string} room */
  #resultOf(tool, room) {
    const { board, limit } = this.#props;
    const space = this.#selected;
    if (tool === "add") {
      if (board.length >= limit.max) return null;
      return { board: inserted(board, space + 1, room), selected: space + 1 };
    }
    if (space === FRONT_HALL) return null;
    if (tool === "paint") return { board: painted(board, space, room), selected: space };
    if (tool === "remove") {
      if (board.length <= limit.min) return null;
      return { board: removed(board, space), selected: space };
    }
    const to = tool === "back" ? space - 1 : space + 1;
    if (to === FRONT_HALL || to === board.length) return null;
    return { board: moved(board, space, to), selected: to };
  }

  /** @param {Tool} tool @param {string} room */
  #use(tool, room = blankRoom(this.#props.description.rulebook)) {
    if (this.#isDragging) return;
    const result = this.#resultOf(tool, room);
    if (result) this.#change(result.board, result.selected);
    else if (this.#selected === FRONT_HALL && tool !== "add") toast(t("editor.hall_stays"));
    else if (tool === "add" || tool === "remove") toast(t("editor.limits", this.#props.limit));
  }

  /** @param {string[]} board @param {number} selected */
  #change(board, selected) {
    this.#selected = Math.min(selected, board.length - 1);
    const name = spaceName(board, this.#selected, this.#props.description);
    const size = t("editor.spaces", { count: board.length });
    sound("tap");
    announce(`${name}. ${size}`);
    this.#props.change(board);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const root = /** @type {HTMLElement} */ (event.currentTarget);
    const isOnHouse = /** @type {HTMLElement} */ (event.target).matches(".editor-space");
    if (!isOnHouse || event.altKey || event.ctrlKey || event.metaKey) return;
    const spaces = this.#props.board.length;
    const step = ARROW_STEPS[event.key];
    const tool = TOOL_KEYS[event.key];
    const paint = this.#paints[Number(event.key) - 1];
    if (step && event.shiftKey) this.#use(step > 0 ? "forward" : "back");
    else if (step) this.#select((this.#selected + step + spaces) % spaces);
    else if (tool) this.#use(tool);
    else if (paint) this.#use("paint", paint);
    else return;
    event.preventDefault();
    focusSelected(root);
  }

  /** @param {PointerEvent} down @param {number} from */
  #grab(down, from) {
    if (down.button || !down.isPrimary) return;
    const handle = /** @type {HTMLElement} */ (down.currentTarget);
    const root = /** @type {HTMLElement} */ (handle.closest(".editor-board"));
    const movable = from !== FRONT_HALL;
    followDrag(down, movable, {
      lift: () => {
        if (movable) this.#dropTarget = from;
        this.#select(from);
      },
      hover: (space) => {
        if (space === FRONT_HALL || space === this.#dropTarget) return;
        this.#dropTarget = space;
        this.redraw();
      },
      release: () => {
        const to = this.#dropTarget ?? from;
        this.#dropTarget = null;
        if (to === from) {
          this.#isPicking = true;
          this.#select(from);
          uncoverSelected(root);
        } else {
          this.#change(moved(this.#props.board, from, to), to);
          focusSelected(root);
        }
      },
      cancel: () => {
        this.#dropTarget = null;
        this.redraw();
      },
    });
  }
}

/** The rooms may have come up over the very space that was tapped. @param {HTMLElement} root */
function uncoverSelected(root) {
  const space = root.querySelector(".editor-space[aria-current]");
  const rooms = root.querySelector(".editor-paints");
  if (!space || !rooms) return;
  const covered = space.getBoundingClientRect().bottom + SPACE_MARGIN_PX - rooms.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, covered);
}

/** @param {HTMLElement} root */
function focusSelected(root) {
  /** @type {HTMLElement | null} */
  const selected = root.querySelector(".editor-space[aria-current]");
  selected?.focus();
}
