"""A position in Chicken Chicken."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Action, Seat
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Beat
from cluck.games.chicken.parts.deeds import Deed, Ritual
from cluck.games.chicken.parts.players import Players
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.so_far import SoFar

Phase = Literal["ready", "turning", "drawing", "choosing", "lot", "saying", "challenging", "over"]
"""`choosing` and `lot` belong to calm mode. `drawing` and `lot` wait for chance."""


class Dare(Struct, frozen=True):
    """Something for these seats to say or do for real. It is shown, and nothing checks it."""

    seats: tuple[Seat, ...]
    text: str


def dares_of(deeds: Iterable[Deed], players: Players, but_word: str = "") -> tuple[Dare, ...]:
    dares = []
    for deed in deeds:
        texts = [text for text in (deed.say, deed.dare) if text and text != but_word]
        dares += [Dare(deed.seats(players), text) for text in texts]
    return tuple(dare for dare in dict.fromkeys(dares) if dare.seats)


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
    winners: tuple[Seat, ...] = ()
    """Of the game, which is then over."""
    sitting_out: tuple[Seat, ...] = ()
    """Whom this round has put out of the next."""
    dares: tuple[Dare, ...] = ()


class State(Struct, frozen=True):
    settings: Settings
    scores: tuple[int, ...]
    deck: tuple[CardId, ...]
    """Which cards are left, in no order that means anything."""
    so_far: SoFar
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
    sitting_out: tuple[Seat, ...] = ()
    """Who may not slap in this round."""
    forgetful: tuple[Seat, ...] = ()
    """Who has missed a quack or a word in this round. It is noted only where a rule asks."""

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
        return self.so_far.ritual

    @property
    def players(self) -> Players:
        return Players(self.scores, self.settings.rulebook.pieces, self.farmer, self.forgetful)

    @property
    def dares(self) -> tuple[Dare, ...]:
        """Those of the card on top, or of the round's start. A word that has a button is none."""
        if not self.so_far.latest or self.phase == "over":
            return ()
        return dares_of(self.so_far.latest, self.players, but_word=self.so_far.word)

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
        return self.so_far.quacks_due

    def chose(self, action: Action) -> tuple[Seat, ...]:
        """The seats whose sealed choice this is."""
        return tuple(sorted(seat for seat, choice in self.sealed if choice == action))
