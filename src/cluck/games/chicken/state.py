"""A position in Chicken Chicken."""

from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Action, Seat
from cluck.games.chicken.cards import CardId, Ritual
from cluck.games.chicken.counting import Beat
from cluck.games.chicken.settings import Settings

MOST_QUACKS = 2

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
    deck: tuple[CardId, ...]
    """Which cards are left, in no order that means anything."""
    round: int = 1
    deal: int = 1
    """Counts the rounds and the redeals."""
    phase: Phase = "ready"
    pile: tuple[CardId, ...] = ()
    quacks: tuple[Seat, ...] = ()
    """An entry for each quack at the card on top."""
    sealed: tuple[tuple[Seat, Action], ...] = ()
    """The secret choices so far: to slap or wait in calm mode, or to challenge or pass."""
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
    def farmer_of_result(self) -> Seat:
        """The Head Farmer of the round that was last scored. The next round's has already taken over."""
        if self.phase == "over":
            return self.farmer
        return (self.farmer - 1) % len(self.scores)

    @property
    def top(self) -> CardId | None:
        return self.pile[-1] if self.pile else None

    @property
    def ritual(self) -> Ritual:
        """That of the card on top."""
        if not self.pile:
            return "none"
        return self.settings.rulebook.cards[self.pile[-1]].ritual

    @property
    def exhausted(self) -> bool:
        """Whether the card on top is the round's last."""
        return not self.deck or self.ritual == "say_count"

    @property
    def unanswered(self) -> tuple[Seat, ...]:
        """The seats that still owe a sealed choice."""
        if self.phase not in ("choosing", "challenging"):
            return ()
        answered = dict(self.sealed)
        return tuple(seat for seat in self.seats if seat not in answered and seat != self.slapper)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that owe an answer of any kind."""
        if self.phase == "saying" and self.slapper is not None:
            return (self.slapper,)
        return self.unanswered

    @property
    def quacks_due(self) -> int:
        """One for the round's first card that asks for quacks, and two for any later one."""
        if self.ritual != "quack":
            return 0
        cards = self.settings.rulebook.cards
        quack_cards = sum(cards[card].ritual == "quack" for card in self.pile)
        return min(quack_cards, MOST_QUACKS)

    def chose(self, action: Action) -> tuple[Seat, ...]:
        """The seats whose sealed choice this is."""
        return tuple(sorted(seat for seat, choice in self.sealed if choice == action))
