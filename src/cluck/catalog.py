"""The catalog: every game's spec by its name, and the game that a record or a variant file is of."""

import json
import os
import re
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from cluck.engine.errors import BadInput, quote
from cluck.engine.files import read_whole
from cluck.engine.input.plain_data import BadKey, any_of, check_known, convert
from cluck.engine.match import Match
from cluck.engine.record import Record, RecordError
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.engine.variant import MOST_BYTES
from cluck.engine.variant.file import parse_variant
from cluck.games import PACKAGES
from cluck.locales.phrase import Phrase, told

GAMES: dict[str, GameSpec[object]] = {}
"""By name. Shared code passes a game's state around, and never looks inside it."""
FOR_COMPANY: list[str] = []
"""The names of those that are for more than one player."""


def add(package: str) -> None:
    game: GameSpec[object] = import_module(f"{package}.spec").GAME
    GAMES[game.name] = game
    if game.for_company:
        FOR_COMPANY.append(game.name)


for _package in PACKAGES:
    add(_package)


def game_of(record: Record) -> GameSpec[object]:
    if record.game not in GAMES:
        raise RecordError(f'This record is of "{quote(record.game)}", which this Cluck cannot play.')
    return GAMES[record.game]


def replay(record: Record) -> Match[object]:
    """The match at the end of a record of any game."""
    return Match.replay(game_of(record).rules, record)


def as_variant(game: str, settings: JsonObject) -> JsonObject:
    """The settings' variant, with the rules that were chosen on top of it. Raises `BadKey`.

    >>> as_variant("chicken", {"bonus": ["dog"], "pace_ms": 900})
    {'game': 'chicken', 'bonus': ['dog']}
    """
    kind = GAMES[game].rules.settings
    whole: Any = convert(settings, kind)
    chosen, alone = (
        msgspec.json.decode(msgspec.json.encode(each))
        for each in (whole, convert({"variant": whole.variant}, kind))
    )
    on_top = {key: it for key, it in chosen.items() if it != alone[key] and hasattr(whole.rulebook, key)}
    return {"game": game, **(chosen["variant"] or {}), **on_top}


def example_variants() -> dict[str, Path]:
    """The variant files that come with Cluck, by name."""
    examples = {}
    for game in GAMES.values():
        for file in game.folder.glob("variants/*.toml"):
            examples[file.stem] = file
    return dict(sorted(examples.items()))


def variant_file(typed: str | PathLike[str]) -> Path:
    """A bare name that is no file's stands for an example."""
    name = os.fspath(typed)
    if os.path.lexists(name) or not re.fullmatch(r"[\w -]+", name):
        return Path(name)
    examples = example_variants()
    if name not in examples and os.path.lexists(f"{name}.toml"):
        raise BadKey("", f'"{name}" is not a file. Did you mean "{name}.toml"?')
    check_known("", name, examples, "a file, or one of Cluck's examples")
    return examples[name]


def load_variant(path: str | PathLike[str]) -> JsonObject:
    """The variant in a file, or the example of that name, once it is known that it can be played."""
    return read_variant(read_whole(variant_file(path), MOST_BYTES), quote(path, 260))


def read_variant(data: bytes, file_name: str, language: str = "en") -> JsonObject:
    """A refusal is in that language."""
    try:
        variant = parse_variant(data)
        if not isinstance(game := variant.get("game"), str):
            raise BadKey("game", Phrase("fault.missing", what=any_of(map(json.dumps, FOR_COMPANY))))
        check_known("game", game, FOR_COMPANY, Phrase("fault.noun.game"))
        convert({"variant": variant}, GAMES[game].rules.settings)
    except BadKey as error:
        refusal = Phrase("fault.at", place=file_name, cause=error.phrase)
        raise BadInput(told(refusal, language)) from None
    return variant
