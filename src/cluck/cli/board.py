"""`cluck board`: check a board file."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from cluck.games.kitchen.board import HOUSE, Board
from cluck.games.kitchen.board_file import read_board_file
from cluck.locales import text


def run(
    file: Annotated[Path, typer.Argument(help="A list of rooms, clockwise, as text or CSV.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a board for Chicken in the Kitchen, and list its spaces from the Front Hall.

    A board has 8 to 60 spaces: one Front Hall, and any of Kitchen, Bathroom, Living Room, Roll Again
    and Hallway, in English, French, Spanish, German or Italian.

    \b
    Examples:
      cluck board my-board.txt
      cluck board my-board.csv --json
    """
    board = load_board(file)
    if as_json:
        print(json.dumps({"spaces": board}))
        return
    names = [text("en", f"room.{room}") for room in board]
    for space, name in enumerate(names):
        print(f"{space:>2}  {name}")
    print(f"\n{len(board)} spaces: {', '.join(f'{n} {name}' for name, n in Counter(names).most_common())}.")


def load_board(file: Path | None) -> Board:
    """The board that a command was given, or the default. Its author is told what was passed over."""
    if file is None:
        return HOUSE
    board, notes = read_board_file(file)
    for note in notes:
        print(note, file=sys.stderr)
    return board
