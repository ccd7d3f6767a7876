"""The one list of games."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from cluck.core.errors import BadInput, quote
from cluck.core.files import read_whole
from cluck.core.game import GameSpec
from cluck.core.match import Match
from cluck.core.plain_data import BadKey, check_known, convert
from cluck.core.record import Record, RecordError
from cluck.core.rules import JsonObject
from cluck.core.variant import MOST_BYTES, parse_variant
from cluck.games.chicken.game import GAME as CHICKEN
from cluck.games.chicken.trainer_game import GAME as TRAINER
from cluck.games.kitchen.game import GAME as KITCHEN

_ALL: tuple[GameSpec[Any], ...] = (CHICKEN, KITCHEN, TRAINER)
GAMES: dict[str, GameSpec[object]] = {game.name: game for game in _ALL}
"""Shared code passes a game's state around, and never looks inside it."""
FOR_COMPANY = tuple(name for name, game in GAMES.items() if game.for_company)


def replay(record: Record) -> Match[object]:
    """The match at the end of a record of any game."""
    if record.game not in GAMES:
        raise RecordError(f'This record is of "{quote(record.game)}", which this Cluck cannot play.')
    return Match.replay(GAMES[record.game].rules, record)


def load_variant(path: str | PathLike[str]) -> JsonObject:
    """The variant in a file, once it is known that it can be played."""
    return read_variant(read_whole(Path(path), MOST_BYTES), quote(path, 260))


def read_variant(data: bytes, file_name: str) -> JsonObject:
    try:
        variant = parse_variant(data)
        if not isinstance(game := variant.get("game"), str):
            raise BadKey("game", f"it is missing. Give {' or '.join(map(json.dumps, FOR_COMPANY))}")
        check_known("game", game, FOR_COMPANY, "a game")
        convert({"variant": variant}, GAMES[game].rules.settings)
    except BadKey as error:
        raise BadInput(f"{file_name}: {error}") from None
    return variant
