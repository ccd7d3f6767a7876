"""Where the spaces of a board go in the drawing of a house, on paper and on every screen.

They fill the smallest grid that holds them, as one clockwise loop that winds through the middle.

A plan depends only on the number of spaces, so the page keeps a table of them all, and its editor needs
neither a server nor Python to draw one. To write that table again:

    python -m cluck.games.kitchen.board.floor_plan > src/cluck/games/kitchen/web/screen/floor_plans.js
"""

import json
from itertools import pairwise

from msgspec import Struct

from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES

Square = tuple[int, int]
"""A column and a row, from the top left."""

GRIDS = ((4, 2), (4, 3), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6), (7, 6), (8, 6), (8, 7), (8, 8))
"""Columns and rows. One of the two is even, since the way into the middle must come out again."""


class Cell(Struct, frozen=True):
    column: int
    row: int
    space: int


class FloorPlan(Struct, frozen=True):
    columns: int
    rows: int
    cells: tuple[Cell, ...]
    """In walking order. The Front Hall comes first, on the ground floor, and takes up to three."""
    spare: tuple[int, int, int, int] | None
    """What the loop leaves free: its left column and top row, and how many columns and rows."""


def floor_plan(spaces: int) -> FloorPlan:
    columns, rows = next(grid for grid in GRIDS if grid[0] * grid[1] >= spaces)
    hall = _hall_width(spaces, columns, rows)
    walk = [0] * hall + list(range(1, spaces))
    spare_pairs = (columns * rows - len(walk)) // 2
    if rows % 2:
        # The loop needs an even number of rows, so it is drawn on its side and then turned.
        loop = [(y, rows - 1 - x) for x, y in _loop(rows, columns, spare_pairs)]
        spare = (1, rows - 1 - spare_pairs, 2, spare_pairs)
    else:
        loop = _loop(columns, rows, spare_pairs)
        spare = (1, 1, spare_pairs, 2)
    halls_right_column = (columns - hall) // 2 + hall - 1
    start = loop.index((halls_right_column, rows - 1))
    squares = loop[start:] + loop[:start]
    cells = [Cell(column, row, space) for (column, row), space in zip(squares, walk, strict=True)]
    return FloorPlan(columns, rows, tuple(cells), spare if spare_pairs else None)


def _hall_width(spaces: int, columns: int, rows: int) -> int:
    """A loop on a grid has an even length, so the Front Hall makes up for an odd number of spaces."""
    if spaces % 2:
        return 2
    has_room_to_spare = columns > 4 and columns * rows > spaces
    return 3 if has_room_to_spare else 1


def _loop(columns: int, rows: int, spare_columns: int) -> list[Square]:
    """Left along the bottom, up, along the top, and down by way of every floor, in and out by turns."""
    squares = [(column, rows - 1) for column in reversed(range(columns))]
    squares += [(0, row) for row in reversed(range(1, rows - 1))]
    squares += [(column, 0) for column in range(columns)]
    for row in range(1, rows - 1):
        first_column = 1 + spare_columns if row <= 2 else 1
        floor = [(column, row) for column in range(first_column, columns)]
        if row % 2:
            floor.reverse()
        squares += floor
    return squares


def page_table() -> str:
    """The source of the page's floor_plans.js."""
    lines = [
        "// Written by games/kitchen/board/floor_plan.py. For each number of spaces: columns, rows, what",
        "// is spare, the Front Hall's left column and width, and the side by which each space is left.",
        "/** @type {Record<number, [number, number, number[] | null, number, number, string]>} */",
        "export const PLANS = {",
    ]
    sides = {(-1, 0): "l", (0, -1): "u", (1, 0): "r", (0, 1): "d"}
    for spaces in range(MIN_SPACES, MAX_SPACES + 1):
        plan = floor_plan(spaces)
        hall = len(plan.cells) - spaces + 1
        walk = (*plan.cells[hall - 1 :], plan.cells[0])
        exits = "".join(sides[to.column - cell.column, to.row - cell.row] for cell, to in pairwise(walk))
        entry = [plan.columns, plan.rows, plan.spare, plan.cells[hall - 1].column, hall, exits]
        lines.append(f"  {spaces}: {json.dumps(entry)},")
    return "\n".join([*lines, "};"])


if __name__ == "__main__":
    print(page_table())
