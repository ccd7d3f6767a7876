"""Pacing puts a game's rules on the clock. Time is an input here too, always in milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol

from msgspec import Struct

from cluck.engine.errors import Code, Refusal
from cluck.engine.match import Match
from cluck.engine.record import Input
from cluck.engine.rules import Action, Chance, Drawn, Seat, State, View

UNMEASURED_ALLOWANCE_MS = 500.0
"""The allowance of a device whose round trip is not known yet, and the most that any device gets."""
PAINT_MARGIN_MS = 150.0
"""For painting, input and jitter. A margin of 50 ms robs slow phones and busy Wi-Fi."""


def allowance(round_trip_ms: float | None) -> float:
    """How much of the time between showing something and hearing the answer may be put down to lag."""
    if round_trip_ms is None:
        return UNMEASURED_ALLOWANCE_MS
    return min(round_trip_ms + PAINT_MARGIN_MS, UNMEASURED_ALLOWANCE_MS)


@dataclass(slots=True)
class SubmittedAction:
    """An action as it reaches the table, from a device or a bot."""

    seat: Seat
    action: Action
    moment: str
    """The moment that the player was looking at."""
    ms: float | None = None
    """The reaction time that the device claims."""
    ticket: tuple[int, int] | None = None
    """The device and message to answer. A bot has none."""


class Clock(Struct, frozen=True):
    left_ms: int
    total_ms: int


class Pace(Struct, frozen=True, omit_defaults=True):
    """What the table is doing between two steps of the rules. It is the same for everyone."""

    stage: str
    clock: Clock | None = None


class TableContext(Protocol):
    """What a table lends to a game's pacing."""

    now: float
    rng: Random

    def play(self, entry: Input) -> None:
        """Apply an input and any chance that follows, store them, and tell whoever may know."""

    def show(self) -> None:
        """Send everyone a fresh view: something public has changed outside the rules."""

    def answer(self, move: SubmittedAction, refused: Code | None = None) -> None:
        """Acknowledge a move, or refuse it. Every move gets exactly one answer."""

    def attended(self, seat: Seat) -> bool:
        """Whether a connected person holds the seat."""

    def shares_device(self, seat: Seat) -> bool:
        """Whether another seat in the game is played on the same device."""

    def allowance(self, seat: Seat) -> float:
        """How many milliseconds of this seat's answer may be put down to lag."""

    def head_start(self, seat: Seat) -> int:
        """How many milliseconds the host has granted this seat in a race."""

    def has_aid(self, seat: Seat) -> bool:
        """Whether the host has granted this seat the game's memory aid."""


class Pacing(ABC, Generic[State]):
    """Stands between a table and a match. The table hands it each move, and wakes it when it is `due`."""

    keeps_log = False
    """Whether a device may be told of public events that it missed. In a game of memory it must not be."""

    def __init__(self, match: Match[State], table: TableContext) -> None:
        self.match = match
        self.table = table

    @property
    @abstractmethod
    def moment(self) -> str:
        """Names the decision on offer, so that a move meant for an earlier one can be told apart."""

    @property
    @abstractmethod
    def due(self) -> float | None:
        """When `wake` is to be called."""

    @abstractmethod
    def resume(self) -> None:
        """Start the clocks afresh: the game has begun, or goes on after a pause or a restart."""

    @abstractmethod
    def act(self, move: SubmittedAction) -> None:
        """Take a move and answer it, now or later, or raise a `Refusal`."""

    @abstractmethod
    def wake(self) -> None:
        """The time that was `due` has come."""

    @abstractmethod
    def pace(self) -> Pace:
        """What everyone is told of the timing."""

    @property
    def bots_wait_until(self) -> float:
        """No bot acts before this, however short its own delay."""
        return 0

    @property
    def judging(self) -> bool:
        """Whether moves that were made in time may still be on their way, so that a pause must wait."""
        return False

    def interrupt(self) -> None:
        """Play is stopping for a while."""

    @property
    def can_redeal(self) -> bool:
        return False

    def redeal(self) -> None:
        """Start the round again. It is called only while `can_redeal`."""

    def replace_secrets(self, seat: Seat) -> bool:
        """Give the seat new secrets, since it is being handed on without its holder's consent.

        It may be called at any moment of a game, even in a pause. True if the seat had secrets.
        """
        return False

    @property
    def fleeting(self) -> bool:
        """Whether things are being shown that someone who is away cannot be shown later."""
        return False

    @property
    def finished(self) -> bool:
        """Whether the game is over, and its ending has been shown."""
        return self.match.outcome is not None

    def view(self, seat: Seat | None) -> View:
        return self.match.rules.view(self.match.state, seat)

    def awaited(self, seat: Seat) -> bool:
        """Whether play is held up, for however long, until this seat acts."""
        return bool(self.match.rules.legal(self.match.state, seat))

    def options(self, chance: Chance) -> Sequence[Drawn]:
        """What the table draws from: some or all of the rules' options, so that the record stays legal."""
        return chance.options

    def clock(self, since: float, total: float) -> Clock:
        """A clock that started at `since`, and runs for `total`."""
        left = since + total - self.table.now
        return Clock(left_ms=max(0, round(left)), total_ms=round(total))


class TurnPacing(Pacing[State]):
    """One decision at a time. Every input begins a new moment, with a clock of its own."""

    since = 0.0

    @property
    def moment(self) -> str:
        return str(len(self.match.inputs))

    def resume(self) -> None:
        self.since = self.table.now

    def act(self, move: SubmittedAction) -> None:
        if move.moment != self.moment:
            raise Refusal("late")
        self._play(Input(move.seat, move.action))
        self.table.answer(move)

    def _play(self, entry: Input) -> None:
        self.table.play(entry)
        self.since = self.table.now
