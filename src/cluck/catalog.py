"""Every game's spec by its name. The list of games is `PACKAGES`, in `games/__init__.py`."""

from importlib import import_module

from cluck import assets
from cluck.engine.errors import quote
from cluck.engine.match import Match
from cluck.engine.record import Record, RecordError
from cluck.engine.spec import GameSpec
from cluck.games import PACKAGES

GAMES: dict[str, GameSpec[object]] = {}
"""By name. Shared code passes a game's state around, and never looks inside it."""
MULTIPLAYER_GAMES: list[str] = []
"""The names of those that are for more than one player."""


def add(package: str) -> None:
    """Take in the game of one of `cluck.games.PACKAGES`."""
    game: GameSpec[object] = import_module(f"{package}.spec").GAME
    GAMES[game.name] = game
    assets.add_folder(game.folder)
    if game.multiplayer:
        MULTIPLAYER_GAMES.append(game.name)


for _package in PACKAGES:
    add(_package)


def game_of(record: Record) -> GameSpec[object]:
    if record.game not in GAMES:
        raise RecordError(f'This record is of "{quote(record.game)}", which this Cluck cannot play.')
    return GAMES[record.game]


def replay(record: Record) -> Match[object]:
    """The match at the end of a record of any game."""
    return Match.replay(game_of(record).rules, record)
