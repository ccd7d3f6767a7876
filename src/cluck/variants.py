"""Variants of any game: from a file, from an example's name, or from a table's settings."""

import json
import os
import re
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from cluck import assets
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.errors import BadInput, quote
from cluck.engine.input.plain_data import BadKey, any_of, check_known, convert
from cluck.engine.own_pictures.files import take_in_photos
from cluck.engine.rules import JsonObject
from cluck.engine.user_files import read_whole
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES, Variant
from cluck.engine.variant.file import parse_variant
from cluck.locales.phrase import Phrase, in_language


def as_variant(game: str, settings: JsonObject) -> JsonObject:
    """The settings' variant, with the rules that were chosen on top of it. Raises `BadKey`.

    >>> as_variant("chicken", {"bonus": ["dog"], "pace_ms": 900})
    {'game': 'chicken', 'bonus': ['dog']}
    """
    variant: JsonObject = {"game": game}
    if not GAMES[game].has_variants:
        return variant
    settings_type = GAMES[game].rules.settings
    whole: Any = convert(settings, settings_type)
    chosen = _as_json(whole)
    with_variant_alone = _as_json(convert({"variant": whole.variant}, settings_type))
    variant |= chosen["variant"] or {}
    for key, value in chosen.items():
        is_a_rule = hasattr(whole.rulebook, key)
        if is_a_rule and value != with_variant_alone[key]:
            variant[key] = value
    return variant


def _as_json(settings: msgspec.Struct) -> JsonObject:
    return msgspec.json.decode(msgspec.json.encode(settings), type=JsonObject)


def example_variants() -> dict[str, Path]:
    """The variant files that come with Cluck, by name."""
    examples = {}
    for game in GAMES.values():
        for file in game.folder.glob("variants/*.toml"):
            examples[file.stem] = file
    return dict(sorted(examples.items()))


def variant_file(typed: str | PathLike[str]) -> Path:
    """The file that was typed or, for a bare name that is no file's, the example or idea of that name."""
    name = os.fspath(typed)
    if os.path.lexists(name) or not re.fullmatch(r"[\w -]+", name):
        return Path(name)
    examples = example_variants() | assets.idea_files()
    if name not in examples and os.path.lexists(f"{name}.toml"):
        raise BadKey("", f'"{name}" is not a file. Did you mean "{name}.toml"?')
    check_known("", name, examples, "a file, or one of Cluck's examples")
    return examples[name]


def load_variant(path: str | PathLike[str]) -> JsonObject:
    """The variant in a file, or the example of that name, once it is known that it can be played."""
    file = variant_file(path)
    # A pipe has no folder of its own.
    folder = file.parent if os.path.isfile(file) else None  # noqa: PTH113
    return read_variant(read_whole(file, MOST_BYTES_WITH_PICTURES), quote(path, 260), folder=folder)


def read_variant(data: bytes, file_name: str, language: str = "en", folder: Path | None = None) -> JsonObject:
    """The variant in a file's bytes, once it is known that it can be played. A refusal is in `language`.

    Photos that it names are read from `folder`. With none, no file is read.
    """
    try:
        variant = parse_variant(data)
        game = variant.get("game")
        with_variants = [name for name in MULTIPLAYER_GAMES if GAMES[name].has_variants]
        if not isinstance(game, str):
            raise BadKey("game", Phrase("fault.missing", what=any_of(map(json.dumps, with_variants))))
        check_known("game", game, with_variants, Phrase("fault.noun.game"))
        if folder is not None:
            take_in_photos(variant, folder)
        convert({"variant": variant}, GAMES[game].rules.settings)
    except BadKey as error:
        refusal = Phrase("fault.at", place=file_name, cause=error.phrase)
        raise BadInput(in_language(refusal, language)) from None
    return dict(Variant.of(variant) or {})
