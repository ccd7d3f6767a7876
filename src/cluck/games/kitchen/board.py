"""A board is data: its rooms, clockwise from the Front Hall."""

from collections.abc import Sequence

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import packaged
from cluck.locales.phrase import Phrase

RoomId = str
Board = tuple[RoomId, ...]

MIN_SPACES = 8
MAX_SPACES = 60

PRINTED_FILE = packaged(__file__, "printed.toml")
ROOMS: tuple[RoomId, ...] = tuple(PRINTED_FILE["rooms"])
"""The printed ones."""
HOUSE: Board = tuple(PRINTED_FILE["board"])
FRONT_HALL = HOUSE[0]


def check_board(board: Sequence[RoomId]) -> None:
    if not MIN_SPACES <= len(board) <= MAX_SPACES:
        raise BadKey("board", Phrase("fault.board_size", least=MIN_SPACES, most=MAX_SPACES, size=len(board)))
    if board[0] != FRONT_HALL or board.count(FRONT_HALL) != 1:
        raise BadKey("board", Phrase("fault.one_front_hall"))
