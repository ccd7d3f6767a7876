"""`cluck board`: check a board file."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.board.file import read_board_file
from cluck.games.kitchen.board.room_names import RoomNames
from cluck.games.kitchen.rulebook import rulebook


def run(
    file: Annotated[Path, typer.Argument(help="A list of rooms, clockwise, as text or CSV.")],
    variant: VariantFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a board for Chicken in the Kitchen, and list its spaces from the Front Hall.

    A board has 8 to 60 spaces: one Front Hall, and any of the other rooms, in English, French, Spanish,
    German or Italian. With --variant it may have that variant's rooms too.

    \b
    Examples:
      cluck board my-board.txt
      cluck board my-board.csv --json
      cluck board my-board.txt --variant pantry-raid.toml
    """
    own = chosen_settings("kitchen", variant).get("variant")
    board = load_board(file, own)
    chosen_settings("kitchen", variant, board=board)
    if as_json:
        print(json.dumps({"spaces": board}))
        return
    known = _room_names(own)
    names = [known.shown(room, "en") for room in board]
    for space, name in enumerate(names):
        print(f"{space:>2}  {name}")
    print(f"\n{len(board)} spaces: {', '.join(f'{n} {name}' for name, n in Counter(names).most_common())}.")


def load_board(file: Path | None, variant: JsonObject | None = None) -> Board:
    """The board that a command was given, or the default. Its author is told what was passed over."""
    if file is None:
        return rulebook(Variant.of(variant)).board
    board, notes = read_board_file(file, _room_names(variant))
    for note in notes:
        print(note, file=sys.stderr)
    return board


def _room_names(variant: JsonObject | None) -> RoomNames:
    return RoomNames({id: room.name for id, room in rulebook(Variant.of(variant)).rooms.items() if room.name})
