"""The one list of games."""

from typing import Any

from cluck.core.errors import quote
from cluck.core.game import GameSpec
from cluck.core.match import Match
from cluck.core.record import Record, RecordError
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
