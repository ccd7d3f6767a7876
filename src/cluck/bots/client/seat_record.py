"""What one bot saw and was asked, so that a fault of its own can be shown again.

A game's record holds everyone's secrets, and is not served while the game is on. So a bot that fails at
a live table leaves this instead: the record of its own seat.
"""

from collections.abc import Sequence
from types import GenericAlias
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cluck import catalog
from cluck.bots.errors import BotError, Steps, checked_action, describe, timed_action
from cluck.bots.random_streams import Dice
from cluck.bots.setup import new_bot
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.match import Match
from cluck.engine.record import RecordError
from cluck.engine.rules import Action, Event, Seat, State, View, seen_by
from cluck.engine.variant import Variant
from cluck.migrations.seat_record import DAMAGE, upgrade_steps
from cluck.protocol import event_type

FORMAT = 2


class SeatRecord(Struct, kw_only=True):
    kind: str = "seat_record"
    format: int = FORMAT
    game: str
    seed: int
    steps: Steps


class _Envelope(Struct):
    """A seat record with its steps unread, since their types depend on its game."""

    kind: Literal["seat_record"]
    format: int
    game: str
    seed: int
    steps: msgspec.Raw


class RecordedBotError(BadInput):
    def __init__(self, message: str, record: SeatRecord) -> None:
        super().__init__(message)
        self.record = record


class RecordedBot:
    """Runs a bot through one game, and writes down all that it is given."""

    def __init__(self, kind: type[Bot], game: str, seed: int, timed: bool = True) -> None:
        self.kind = kind
        self.timed = timed
        """Whether the bot is asked for its delays, which may draw on its dice."""
        self.bot: Bot | None = None
        self.record = SeatRecord(game=game, seed=seed, steps=[])
        self.decisions = 0

    def step(self, events: Sequence[Event], view: View | None) -> tuple[Action, float] | None:
        """The bot's action and its delay, where it is asked for one and does not let a race go by."""
        self.record.steps.append((list(events), view))
        self.decisions += view is not None
        try:
            if self.bot is None:
                self.bot = new_bot(self.kind, Dice(self.record.seed))
            bot = self.bot
            for event in events:
                bot.observe(event)
            if view is None:
                return None
            if not self.timed:
                return checked_action(bot.choose(view), view.legal), 0
            return timed_action(bot, view, catalog.GAMES[self.record.game])
        except (Exception, SystemExit) as error:
            who = f"The bot {quote(self.kind.__name__)} (at its move {max(1, self.decisions)})"
            raise RecordedBotError(f"{who} {describe(error)}.", self.record) from error

    def observed(self) -> list[Event]:
        return [event for events, _ in self.record.steps for event in events]


def record_of(error: BotError) -> SeatRecord | None:
    """None where the game's own record is enough to show the fault again."""
    if error.steps is None:
        return None
    seed = error.record.seats[error.seat].seed or 0
    return SeatRecord(game=error.record.game, seed=seed, steps=error.steps)


def dump_seat_record(record: SeatRecord) -> bytes:
    """Only the first view keeps the variant: a large one in every view would be too much to read back."""
    first_view = next((at for at, (_, view) in enumerate(record.steps) if view), 0)
    steps = record.steps[: first_view + 1] + _with_variant(record.steps[first_view + 1 :], None)
    return msgspec.json.encode(replace(record, steps=steps))


def _with_variant(steps: Steps, variant: Variant | None) -> Steps:
    changed: Steps = []
    for events, view in steps:
        changed.append((events, None if view is None else replace(view, variant=variant)))
    return changed


def parse_seat_record(data: bytes) -> SeatRecord | None:
    """None where the data is something else."""
    try:
        stored = msgspec.json.decode(data, type=_Envelope)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    if stored.format > FORMAT or stored.game not in catalog.GAMES:
        raise RecordError("This record of a seat needs a newer Cluck.")
    game = catalog.GAMES[stored.game]
    step = GenericAlias(tuple, (GenericAlias(list, event_type(game)), game.view_type | None))
    try:
        plain_steps = msgspec.json.decode(stored.steps)
        upgrade_steps(plain_steps, stored.format, stored.game)
        steps = msgspec.convert(plain_steps, GenericAlias(list, step))
        variant = Variant.of(next((view.variant for _, view in steps if view), None))
    except (msgspec.DecodeError, RecursionError, BadKey, *DAMAGE) as error:
        raise RecordError(f"This record of a seat is damaged: {quote(error, 200)}.") from None
    return SeatRecord(game=stored.game, seed=stored.seed, steps=_with_variant(steps, variant))


def as_seen_from(match: Match[State], seat: Seat) -> SeatRecord:
    """One seat's part of a whole game: a view wherever it acted, and at the end if it is to act."""
    rules = match.rules
    events: list[Event] = []
    record = SeatRecord(game=rules.name, seed=match.seats[seat].seed or 0, steps=[])
    state = rules.start(match.settings, len(match.seats))
    for entry, step in match.history():
        if entry.by == seat:
            record.steps.append((events, rules.view(state, seat)))
            events = []
        events += seen_by(step.events, (seat,))
        state = step.state
    last_view = rules.view(state, seat) if rules.legal(state, seat) else None
    record.steps.append((events, last_view))
    return record
