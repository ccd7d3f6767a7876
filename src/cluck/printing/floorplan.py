"""Where the spaces of a Kitchen board go in the drawing of a house.

A short board runs round the rim of a grid. A long one would leave spaces too small for a pawn there, so
on its way down it also winds in and out along each floor. Both are one loop, walked clockwise.
"""

from msgspec import Struct

from cluck.games.kitchen.board import Board, Room

Square = tuple[int, int]
"""A column and a row, from the top left."""

LONGEST_RIM = 30
WINDING_GRIDS = ((6, 6), (7, 6), (6, 8), (7, 8), (8, 8))
"""Columns and rows. The floors between the top and the bottom one must pair up: in, and out again."""


class Cell(Struct, frozen=True):
    column: int
    row: int
    space: int
    room: Room


class Floorplan(Struct, frozen=True):
    columns: int
    rows: int
    cells: tuple[Cell, ...]
    """In walking order. The Front Hall comes first, and takes two or three, since everyone starts there."""
    spare: tuple[int, int]
    """The columns and rows that the loop leaves free, starting one in from the top left corner."""


def floorplan(board: Board) -> Floorplan:
    # A loop on a grid always has an even length.
    hall = 2 if len(board) % 2 else 3
    spaces = [0] * hall + list(range(1, len(board)))
    if len(spaces) <= LONGEST_RIM:
        columns = len(spaces) // 4 + 1
        rows = len(spaces) // 2 + 2 - columns
        spare = (columns - 2, rows - 2)
        descent = [(columns - 1, row) for row in range(1, rows - 1)]
    else:
        columns, rows = next(grid for grid in WINDING_GRIDS if grid[0] * grid[1] >= len(spaces))
        spare = ((columns * rows - len(spaces)) // 2, 2)
        descent = _winding_descent(columns, rows, spare[0])
    loop = [
        *((column, rows - 1) for column in reversed(range(columns))),
        *((0, row) for row in reversed(range(1, rows - 1))),
        *((column, 0) for column in range(columns)),
        *descent,
    ]
    door = (columns - hall) // 2
    squares = loop[door:] + loop[:door]
    cells = tuple(Cell(*at, space, board[space]) for at, space in zip(squares, spaces, strict=True))
    return Floorplan(columns, rows, cells, spare)


def _winding_descent(columns: int, rows: int, spare_columns: int) -> list[Square]:
    squares: list[Square] = []
    for row in range(1, rows - 1):
        floor = range(1 + spare_columns if row <= 2 else 1, columns)
        squares += ((column, row) for column in (reversed(floor) if row % 2 else floor))
    return squares
