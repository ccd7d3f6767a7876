"""The `--variant` option, and a game's settings from it with the other options on top."""

import os
from pathlib import Path
from typing import Annotated

import typer

from cluck.catalog import FOR_COMPANY, GAMES, load_variant
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject

GameName = Annotated[
    str | None, typer.Argument(show_default=False, help="kitchen or chicken, unless --variant says which.")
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
        return pick_name(typed, FOR_COMPANY, "a game")
    # A pipe can be read only once. Unlike `Path`, these take a name that is too long for one that is missing.
    if file is None or (os.path.exists(file) and not os.path.isfile(file)):  # noqa: PTH110, PTH113
        raise BadInput("Name the game: kitchen or chicken.")
    return str(load_variant(file)["game"])


def chosen_settings(game: str, file: Path | None, **options: object) -> JsonObject:
    """Plain data, known to be playable. An option that is None, False or empty leaves the variant's word."""
    settings: JsonObject = {name: value for name, value in options.items() if value}
    if file is None:
        return settings
    variant, name = load_variant(file), quote(file, 260)
    if variant["game"] != game:
        raise BadInput(f'{name} is a variant of "{variant["game"]}", not of "{game}".')
    settings["variant"] = variant
    try:
        convert(settings, GAMES[game].rules.settings)
    except BadKey as error:
        raise BadInput(f"{name}, with the other options: {error}") from None
    return settings
