"""A board is data: its rooms, clockwise from the Front Hall."""

from collections.abc import Sequence
from typing import Literal, get_args

Room = Literal["front_hall", "kitchen", "bathroom", "living_room", "roll_again", "hallway"]
ROOMS: tuple[Room, ...] = get_args(Room)
Board = tuple[Room, ...]

MIN_SPACES = 8
MAX_SPACES = 60

# Cluck's own layout: the published rules give none. Four kitchens set the pace; with eight, games
# take twice as long and being a chicken no longer pays.
# fmt: off
HOUSE: Board = (
    "front_hall", "bathroom", "living_room", "roll_again", "kitchen",
    "bathroom", "living_room", "bathroom", "kitchen", "living_room",
    "roll_again", "bathroom", "living_room", "kitchen", "bathroom",
    "living_room", "roll_again", "bathroom", "kitchen", "living_room",
)
# fmt: on


def check_board(board: Sequence[Room]) -> None:
    if not MIN_SPACES <= len(board) <= MAX_SPACES:
        raise ValueError(f"a board has {MIN_SPACES} to {MAX_SPACES} spaces, not {len(board)}")
    if board[0] != "front_hall" or board.count("front_hall") != 1:
        raise ValueError("a board has one Front Hall, and starts there")
