"""`cluck board`: check a board file."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.games.kitchen.cli.options import BoardOptions, room_names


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
    settings = chosen_settings("kitchen", variant, BoardOptions(file))
    board = settings["board"]
    if as_json:
        print(json.dumps({"spaces": board}))
        return
    known = room_names(settings.get("variant"))
    names = [known.shown(room, "en") for room in board]
    for space, name in enumerate(names):
        print(f"{space:>2}  {name}")
    counts = [f"{count} {name}" for name, count in Counter(names).most_common()]
    print(f"\n{len(board)} spaces: {', '.join(counts)}.")
