"""A board is data: its rooms, clockwise from the Front Hall.

This file has its limits, and the printed one. `file.py` reads a board that a person has typed or saved:
`cells.py` cuts the file into lines and cells for it, and `room_names.py` knows the words for rooms.
`floor_plan.py` says where the spaces go in the drawing of a house.
"""

from collections.abc import Sequence
from pathlib import Path

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import packaged
from cluck.locales.phrase import Phrase

RoomId = str
Board = tuple[RoomId, ...]

MIN_SPACES = 8
MAX_SPACES = 60

PRINTED_FILE = packaged(str(Path(__file__).parent), "printed.toml")
ROOMS: tuple[RoomId, ...] = tuple(PRINTED_FILE["rooms"])
"""The printed rooms."""
HOUSE: Board = tuple(PRINTED_FILE["board"])
"""The printed board."""
FRONT_HALL = HOUSE[0]


def check_board(board: Sequence[RoomId]) -> None:
    if not MIN_SPACES <= len(board) <= MAX_SPACES:
        raise BadKey("board", Phrase("fault.board_size", least=MIN_SPACES, most=MAX_SPACES, size=len(board)))
    if board[0] != FRONT_HALL or board.count(FRONT_HALL) != 1:
        raise BadKey("board", Phrase("fault.one_front_hall"))
