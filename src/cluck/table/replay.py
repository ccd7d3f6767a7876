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
    rules = match.rules
    replay_steps = []
    start = rules.start(match.settings, len(match.seats))
    if not rules.chance(start):
        replay_steps.append(ReplayStep(_revealed(match, start), [], 0))
    events: list[Event] = []
    for move, (_, step) in enumerate(match.history(), 1):
        events += step.events
        if events and not rules.chance(step.state):
            replay_steps.append(ReplayStep(_revealed(match, step.state), events, move))
            events = []
    end = ending(catalog.GAMES[record.game], match) if match.outcome else None
    return Replay(record.game, match.settings, _with_pawns(record.seats), replay_steps, end, record.times)


def _revealed(match: Match[object], state: object) -> View:
    """The variant is left out, since the replay's settings have it once."""
    return replace(match.rules.reveal(state), variant=None)


def _with_pawns(seats: list[Player]) -> list[Player]:
    """A record made by a program need not give its players pawns, but they must be drawn as something."""
    used = {seat.pawn for seat in seats}
    free = [pawn for pawn in PAWNS if pawn not in used]
    players = []
    for seat in seats:
        if seat.pawn in PAWNS:
            players.append(seat)
        else:
            players.append(Player(seat.name, free.pop(0), seat.bot))
    return players
