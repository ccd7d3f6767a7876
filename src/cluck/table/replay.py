"""A finished game told again: step by step, with its secrets shown."""

from msgspec import Struct
from msgspec.structs import replace

from cluck import catalog
from cluck.engine.match import Match
from cluck.engine.pawns import PAWNS
from cluck.engine.record import Player, Record, Times
from cluck.engine.rules import Event, View
from cluck.engine.spec import GameSpec
from cluck.protocol import Ending


class ReplayStep(Struct, frozen=True):
    view: View
    events: list[Event]
    move: int
    """How many of the record's inputs have been played."""


class Replay(Struct, frozen=True):
    game: str
    settings: Struct
    seats: list[Player]
    steps: list[ReplayStep]
    ending: Ending | None
    """None for a record that stops before its game does."""
    times: Times | None = None


def ending(game: GameSpec[object], match: Match[object]) -> Ending:
    assert match.outcome is not None
    return Ending(match.outcome, tuple(game.facts(match)))


def steps(record: Record) -> Replay:
    """A step for each decision, with the chance that followed it. Raises `RecordError`."""
    match = catalog.replay(record)
    rules, told, events = match.rules, [], list[Event]()
    start = rules.start(match.settings, len(match.seats))
    if not rules.chance(start):
        told.append(ReplayStep(replace(rules.reveal(start), variant=None), [], 0))
    for move, (_, step) in enumerate(match.history(), 1):
        events += step.events
        if events and not rules.chance(step.state):
            told.append(ReplayStep(replace(rules.reveal(step.state), variant=None), events, move))
            events = []
    end = ending(catalog.GAMES[record.game], match) if match.outcome else None
    return Replay(record.game, match.settings, _with_pawns(record.seats), told, end, record.times)


def _with_pawns(seats: list[Player]) -> list[Player]:
    """A record made by a program need not give its players pawns, but they must be drawn as something."""
    free = [pawn for pawn in PAWNS if all(seat.pawn != pawn for seat in seats)]
    return [seat if seat.pawn in PAWNS else Player(seat.name, free.pop(0), seat.bot) for seat in seats]
