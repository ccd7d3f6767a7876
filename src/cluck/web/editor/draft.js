/** @typedef {{board: string[], eggs_to_win: number, bathroom_redraw: boolean}} Design */

export const SPACES = { min: 8, max: 60 };

/** @param {Design} settings A game's settings, which may hold more. @returns {Design} */
export const designOf = ({ board, eggs_to_win, bathroom_redraw }) => ({
  board,
  eggs_to_win,
  bathroom_redraw,
});

/** A design being worked on: the selected space, and every step there and back. */
export class Draft {
  /** @type {{design: Design, selected: number}[]} */
  #past = [];
  /** @type {{design: Design, selected: number}[]} */
  #undone = [];
  selected = 1;

  /** @param {Design} design */
  constructor(design) {
    this.design = designOf(design);
  }

  get board() {
    return this.design.board;
  }

  get can() {
    const { board, selected } = this;
    return {
      paint: selected > 0,
      add: board.length < SPACES.max,
      remove: selected > 0 && board.length > SPACES.min,
      back: selected > 1,
      forward: selected > 0 && selected < board.length - 1,
      undo: this.#past.length > 0,
      redo: this.#undone.length > 0,
    };
  }

  /** @param {Partial<Design>} change @param {number} selected */
  change(change, selected = this.selected) {
    const design = { ...this.design, ...change };
    if (JSON.stringify(design) === JSON.stringify(this.design)) return;
    this.#past.push({ design: this.design, selected: this.selected });
    this.#undone = [];
    this.design = design;
    this.selected = Math.min(selected, design.board.length - 1);
  }

  /** Begin again with another design, and no steps. @param {Design} design */
  restart(design) {
    [this.design, this.selected, this.#past, this.#undone] = [designOf(design), 1, [], []];
  }

  /** @param {string} room */
  paint(room) {
    this.change({ board: this.board.map((each, at) => (at === this.selected ? room : each)) });
  }

  /** @param {string} room */
  add(room) {
    const at = this.selected + 1;
    this.change({ board: [...this.board.slice(0, at), room, ...this.board.slice(at)] }, at);
  }

  remove() {
    this.change({ board: this.board.filter((_, at) => at !== this.selected) });
  }

  /** @param {number} to */
  move(to) {
    this.change({ board: moved(this.board, this.selected, to) });
    this.selected = to;
  }

  back() {
    this.move(this.selected - 1);
  }

  forward() {
    this.move(this.selected + 1);
  }

  undo() {
    this.#undone.push({ design: this.design, selected: this.selected });
    Object.assign(this, this.#past.pop());
  }

  redo() {
    this.#past.push({ design: this.design, selected: this.selected });
    Object.assign(this, this.#undone.pop());
  }
}

/** @param {string[]} board @param {number} from @param {number} to */
export function moved(board, from, to) {
  const rooms = [...board];
  rooms.splice(to, 0, ...rooms.splice(from, 1));
  return rooms;
}
