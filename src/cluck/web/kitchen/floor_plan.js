/** Where a board's spaces and pawns go. Lengths are in cells, from the top left of the house's walls. */

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {"left" | "up" | "right" | "down"} Side */
/** @typedef {Box & {exit: Side, entry: Side}} Space */
/** @typedef {{cols: number, rows: number, spaces: Space[], middle: Box}} FloorPlan */

/** More cells across than this are too small on a phone. */
const WIDEST = 8;

/** @type {Record<Side, Side>} */
const FACING = { left: "right", up: "down", right: "left", down: "up" };

/**
 * A clockwise ring from the Front Hall, which is in the middle of the ground floor. A ring too long for
 * the outer walls folds inwards, two floors at a time. Such rings have an even number of cells, so the
 * Front Hall takes two when the count is odd.
 * @param {number} count from 8 to 60
 * @returns {FloorPlan}
 */
export function floorPlan(count) {
  const cells = count + (count % 2);
  const cols = Math.min(WIDEST, Math.ceil(cells / 4) + 1);
  const rows = Math.min(WIDEST, cells / 2 + 2 - cols);
  const inner = cols - 2;
  const folded = cells / 2 + 2 - cols - rows;
  const door = Math.floor((cols - 1) / 2);

  /** @type {[number, number][]} */
  const path = [];
  for (let x = door; x >= 0; x--) path.push([x, rows - 1]);
  for (let y = rows - 2; y > 0; y--) {
    path.push([0, y]);
    const depth = y % 2 ? 0 : Math.min(inner, folded - (y / 2 - 1) * inner);
    for (let x = 1; x <= depth; x++) path.push([x, y]);
    for (let x = depth; x > 0; x--) path.push([x, y - 1]);
  }
  for (let x = 0; x < cols; x++) path.push([x, 0]);
  for (let y = 1; y < rows; y++) path.push([cols - 1, y]);
  for (let x = cols - 2; x > door; x--) path.push([x, rows - 1]);

  /** @type {Side[]} */
  const exits = path.map(([x, y], at) => {
    const [nextX, nextY] = path[(at + 1) % cells];
    return nextX < x ? "left" : nextX > x ? "right" : nextY < y ? "up" : "down";
  });
  const spaces = path.slice(0, count).map(([x, y], at) => {
    const entry = FACING[exits[(at || count) - 1]];
    return { x, y, w: at ? 1 : 1 + cells - count, h: 1, exit: exits[at], entry };
  });
  return { cols, rows, spaces, middle: largestGap(inner, rows - 2, folded) };
}

/**
 * The squarest part of the inside that the folds leave free.
 * @param {number} w @param {number} h @param {number} folded
 * @returns {Box}
 */
function largestGap(w, h, folded) {
  const floors = 2 * Math.floor(folded / w);
  const depth = folded % w;
  const beside = { x: 1 + depth, y: 1 + floors, w: w - depth, h: h - floors };
  const below = { x: 1, y: 3 + floors, w, h: h - floors - 2 };
  return Math.min(beside.w, beside.h) > Math.min(below.w, below.h) ? beside : below;
}

/**
 * Where each pawn stands, as a box. Those on one space huddle. Those that can be tapped step apart and
 * grow to nearly a sixth of the house, however crowded their room.
 * @param {FloorPlan} plan
 * @param {number[]} spaces each seat's space
 * @param {number[]} targets the seats that can be tapped
 * @returns {Box[]}
 */
export function pawnBoxes(plan, spaces, targets = []) {
  const boxes = spaces.map((space, seat) => {
    const crowd = spaces.filter((other) => other === space).length;
    const place = spaces.slice(0, seat).filter((other) => other === space).length;
    return huddle(plan.spaces[space], place, crowd);
  });
  /** @type {Box[]} */
  const taken = [];
  for (const seat of targets) {
    boxes[seat] = nearestGap(plan, boxes[seat], taken);
    taken.push(boxes[seat]);
  }
  return boxes;
}

/** @param {Box} space @param {number} place @param {number} crowd @returns {Box} */
export function huddle(space, place = 0, crowd = 1) {
  const size = [0.8, 0.66, 0.6][crowd - 1] ?? 0.56;
  const back = crowd > 2 ? Math.floor(crowd / 2) : 0;
  const [across, at] = place < back ? [back, place] : [crowd - back, place - back];
  const step = Math.min(size * 0.72, (space.w + 0.1 - size) / Math.max(1, across - 1));
  const x = space.x + (space.w - size) / 2 + (at - (across - 1) / 2) * step;
  const forward = crowd === 2 ? (place - 0.5) * 0.36 : back && (place < back ? -0.22 : 0.22);
  return { x, y: space.y + (1 - size) / 2 + forward, w: size, h: size };
}

/** @param {FloorPlan} plan @param {Box} from @param {Box[]} taken @returns {Box} */
function nearestGap({ cols, rows }, from, taken) {
  const size = Math.max(0.9, cols * 0.16);
  const [x0, y0] = [from.x + (from.w - size) / 2, from.y + (from.h - size) / 2];
  let best = { x: x0, y: y0, far: Infinity };
  for (let x = 0; x <= cols - size; x += 0.1) {
    for (let y = 0; y <= rows - size; y += 0.1) {
      const far = Math.hypot(x - x0, y - y0);
      const free = taken.every((box) => Math.max(Math.abs(box.x - x), Math.abs(box.y - y)) >= size);
      if (free && far < best.far) best = { x, y, far };
    }
  }
  return { x: best.x, y: best.y, w: size, h: size };
}
