"""The options that choose a board and house rules, and the commands that take them."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

import typer

from cluck.cli.game_options import Commands, GameOptions
from cluck.cli.plurals import counted
from cluck.engine.input.plain_data import convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.board.file import read_board_file
from cluck.games.kitchen.board.room_names import RoomNames
from cluck.games.kitchen.rulebook import PRINTED, Rulebook, rulebook
from cluck.games.kitchen.settings import Settings


@dataclass(frozen=True)
class BoardOptions(GameOptions):
    takes_a_file = True

    board: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Kitchen: your own board, in place of Cluck's.")
    ] = None

    @property
    def file(self) -> Path | None:
        return self.board

    def with_file(self, file: Path | None) -> Self:
        return replace(self, board=file)

    def settings(self, variant: JsonObject | None) -> dict[str, object]:
        if self.board is None:
            return {}
        board, notes = read_board_file(self.board, room_names(variant))
        # The board's author is told what was passed over.
        for note in notes:
            print(note, file=sys.stderr)
        return {"board": list(board)}


@dataclass(frozen=True)
class HouseOptions(BoardOptions):
    eggs_to_win: Annotated[
        int | None, typer.Option(metavar="N", min=3, max=10, help="Kitchen: eggs in place of five.")
    ] = None
    bathroom_redraw: Annotated[
        bool, typer.Option("--bathroom-redraw", help="Kitchen: a card shown for an egg is replaced.")
    ] = False

    def settings(self, variant: JsonObject | None) -> dict[str, object]:
        house_rules = {"eggs_to_win": self.eggs_to_win, "bathroom_redraw": self.bathroom_redraw}
        return super().settings(variant) | house_rules


@dataclass(frozen=True)
class PrintOptions(BoardOptions):
    tiled: Annotated[bool, typer.Option("--tiled", help="Kitchen: a large board on four sheets.")] = False

    def layout(self) -> dict[str, Any]:
        return {"tiled": self.tiled}


def room_names(variant: JsonObject | None) -> RoomNames:
    """The names by which a board file may call this variant's rooms."""
    rooms = rulebook(Variant.of(variant)).rooms
    return RoomNames({id: room.name for id, room in rooms.items() if room.name})


def _way_to_win(book: Rulebook) -> str:
    if book.win == PRINTED.win:
        return f"{book.eggs_to_win} eggs to win"
    eggs = (book.parts.goal or book.parts.rules["win"].condition).fewest_eggs
    return "with its own way to win" + (f", which takes {counted(eggs, 'egg')}" if eggs else "")


def _tell_settings(settings: JsonObject, variant: str) -> list[str]:
    board = settings["board"]
    told = "Cluck's own board" if tuple(board) == HOUSE else f"a board of {len(board)} spaces"
    told = f"{variant} on {told}" if variant else told[0].upper() + told[1:]
    told += f", {_way_to_win(convert(settings, Settings).rulebook)}"
    if settings["bathroom_redraw"]:
        told += ", with the bathroom redraw"
    return [f"{told}."]


COMMANDS = Commands(
    options={"serve": BoardOptions, "simulate": HouseOptions, "report": HouseOptions, "print": PrintOptions},
    tell_settings=_tell_settings,
)
