"""What one bot saw and was asked, so that a fault of its own can be shown again.

A game's record holds everyone's secrets, and is not served while the game is on. So a bot that fails at
a live table leaves this instead: the record of its own seat.
"""

from collections.abc import Sequence
from types import GenericAlias
from typing import Any, Literal

import msgspec
from msgspec import Struct

from cluck import catalog
from cluck.core.bot import Bot
from cluck.core.errors import BadInput
from cluck.core.game import GameSpec
from cluck.core.match import Match
from cluck.core.record import RecordError
from cluck.core.rules import Action, Event, Seat, View, seen_by
from cluck.lab.blame import BotError, raised
from cluck.lab.dice import Dice
from cluck.lab.minding import Steps, checked, decide
from cluck.table.schema import event_type

FORMAT = 1


class SeatRecord(Struct, kw_only=True):
    kind: Literal["seat_record"]
    format: int
    game: str
    seed: int
    steps: list[tuple[list[Any], Any]]
    """The events that the bot observed, each time with the view that it then chose from, or None."""


class Fault(BadInput):
    def __init__(self, message: str, record: SeatRecord) -> None:
        super().__init__(message)
        self.record = record


class Minder:
    """Runs a bot through one game, and writes down all that it is given."""

    def __init__(self, kind: type[Bot], game: str, seed: int, timed: bool = True) -> None:
        self.kind = kind
        self.timed = timed
        """Whether the bot is asked for its delays, which may draw on its dice."""
        self.bot: Bot | None = None
        self.record = _record(game, seed, [])
        self.decisions = 0

    def step(self, events: Sequence[Event], view: View | None) -> tuple[Action, float] | None:
        """The bot's action and its delay, where it is asked for one and does not let a race go by."""
        self.record.steps.append((list(events), view))
        self.decisions += view is not None
        try:
            self.bot = bot = self.bot or self.kind(Dice(self.record.seed))
            for event in events:
                bot.observe(event)
            if view is None:
                return None
            if not self.timed:
                return checked(bot.choose(view), view.legal), 0
            return decide(bot, view, catalog.GAMES[self.record.game])
        except (Exception, SystemExit) as error:
            who = f"The bot {self.kind.__name__} (at its move {max(1, self.decisions)})"
            raise Fault(f"{who} {raised(error)}.", self.record) from error

    def observed(self) -> list[Event]:
        return [event for events, _ in self.record.steps for event in events]


def _record(game: str, seed: int | None, steps: Steps) -> SeatRecord:
    return SeatRecord(kind="seat_record", format=FORMAT, game=game, seed=seed or 0, steps=steps)


def record_of(error: BotError) -> SeatRecord | None:
    """None where the game's own record is enough to show the fault again."""
    if error.steps is None:
        return None
    return _record(error.record.game, error.record.seats[error.seat].seed, error.steps)


def parse_seat_record(data: bytes) -> SeatRecord | None:
    """None where the data is something else."""
    try:
        record = msgspec.json.decode(data, type=SeatRecord)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    if record.format > FORMAT or record.game not in catalog.GAMES:
        raise RecordError("This record of a seat needs a newer Cluck.")
    game = catalog.GAMES[record.game]
    try:
        record.steps = msgspec.convert(record.steps, _steps_type(game))
    except msgspec.ValidationError as error:
        raise RecordError(f"This record of a seat is damaged: {error}.") from None
    return record


def _steps_type(game: GameSpec[object]) -> Any:
    step = GenericAlias(tuple, (GenericAlias(list, event_type(game)), game.view_type | None))
    return GenericAlias(list, step)


def as_seen_from(match: Match[Any], seat: Seat) -> SeatRecord:
    """One seat's part of a whole game: a view wherever it acted, and at the end if it is to act."""
    rules, events = match.rules, list[Event]()
    record = _record(rules.name, match.seats[seat].seed, [])
    state = rules.start(match.settings, len(match.seats))
    for entry, step in match.history():
        if entry.by == seat:
            record.steps.append((events, rules.view(state, seat)))
            events = []
        events += seen_by(step.events, (seat,))
        state = step.state
    record.steps.append((events, rules.view(state, seat) if rules.legal(state, seat) else None))
    return record
