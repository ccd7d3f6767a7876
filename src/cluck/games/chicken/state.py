"""A position in Chicken Chicken."""

from typing import Literal

from msgspec import Struct

from cluck.core.rules import Action, Seat
from cluck.games.chicken.cards import Card
from cluck.games.chicken.counting import Beat
from cluck.games.chicken.settings import Settings

Phase = Literal["ready", "turning", "drawing", "choosing", "lot", "saying", "challenging", "over"]
"""`choosing` and `lot` belong to calm mode. `drawing` and `lot` wait for chance."""


class Result(Struct, frozen=True):
    """A finished round, with nothing secret left in it."""

    beats: tuple[Beat, ...]
    count: int
    slapper: Seat | None
    said: int | None
    right: bool
    challengers: tuple[Seat, ...]
    scores_before: tuple[int, ...]
    scores: tuple[int, ...]


class State(Struct, frozen=True):
    settings: Settings
    scores: tuple[int, ...]
    deck: tuple[Card, ...]
    """Which cards are left, in no order that means anything."""
    round: int = 1
    deal: int = 1
    """Counts the rounds and the redeals."""
    phase: Phase = "ready"
    pile: tuple[Card, ...] = ()
    quacks: tuple[Seat, ...] = ()
    """An entry for each quack at the duck on top."""
    sealed: tuple[tuple[Seat, Action], ...] = ()
    slapper: Seat | None = None
    said: int | None = None
    result: Result | None = None
    """The round before, until this one starts."""
    lot: tuple[Seat, ...] = ()
    """In calm mode, those among whom the slapper was drawn."""

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def farmer(self) -> Seat:
        return (self.round - 1) % len(self.scores)

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def exhausted(self) -> bool:
        """Whether the card on top is the round's last."""
        return not self.deck or self.top == "rooster"

    @property
    def unanswered(self) -> tuple[Seat, ...]:
        """The seats that still owe a sealed choice."""
        if self.phase not in ("choosing", "challenging"):
            return ()
        answered = dict(self.sealed)
        return tuple(seat for seat in self.seats if seat not in answered and seat != self.slapper)

    @property
    def quacks_due(self) -> int:
        return self.pile.count("duck") if self.top == "duck" else 0

    def chose(self, action: Action) -> tuple[Seat, ...]:
        return tuple(sorted(seat for seat, choice in self.sealed if choice == action))
