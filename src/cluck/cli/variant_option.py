"""The game's name and `--variant`, and a game's settings from them with its own options on top."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.cli.game_options import GameOptions
from cluck.engine.errors import BadInput, either, pick_name, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.variants import load_variant

GameName = Annotated[
    str | None,
    typer.Argument(show_default=False, help=f"{either(MULTIPLAYER_GAMES)}, unless --variant says which."),
]
VariantFile = Annotated[
    Path | None,
    typer.Option(
        "--variant",
        metavar="FILE",
        show_default=False,
        help="Rules of your own, as a TOML file, or an example that `cluck variant` lists.",
    ),
]


def chosen_game(typed: str | None, file: Path | None) -> str:
    if typed is not None:
        return pick_name(typed, MULTIPLAYER_GAMES, "a game")
    if file is None or _can_be_read_only_once(file):
        raise BadInput(f"Name the game: {either(MULTIPLAYER_GAMES)}.")
    return str(load_variant(file)["game"])


def chosen_settings(game: str, file: Path | None, options: GameOptions | None = None) -> JsonObject:
    """The settings as plain data. With a variant, they are known to be playable."""
    variant = None if file is None else load_variant(file)
    if variant and variant["game"] != game:
        raise BadInput(f'{quote(file, 260)} is a variant of "{variant["game"]}", not of "{game}".')
    return on_top_of(variant, file, options or GameOptions())


def on_top_of(variant: JsonObject | None, file: Path | None, options: GameOptions) -> JsonObject:
    """The settings for a variant that has been read from `file` already."""
    settings: JsonObject = {name: value for name, value in options.settings(variant).items() if value}
    if variant is None:
        return settings
    settings["variant"] = variant
    try:
        convert(settings, GAMES[variant["game"]].rules.settings)
    except BadKey as error:
        raise BadInput(f"{quote(file, 260)}, with the other options: {error}") from None
    return settings


def _can_be_read_only_once(file: Path) -> bool:
    """Such as a pipe. Unlike `Path`, `os.path` takes a name that is too long for one that is missing."""
    return os.path.exists(file) and not os.path.isfile(file)  # noqa: PTH110, PTH113
