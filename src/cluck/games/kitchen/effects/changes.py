"""What can come of an effect. An event lists its changes, so that whoever reads it need not know the rules.

A change to a card or a pawn can be undone, which is how a seat works out what came before its view.
"""

from typing import Protocol

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.kitchen.cards import Card


class Past(Protocol):
    """An earlier moment of a game, which undoing a change takes one step further back."""

    spaces: list[int]
    lap: int
    """How many spaces the board has."""
    half_swapped: Seat | None
    """One of the two seats of a swap, until the change for the other is undone too."""

    def saw(self, seat: Seat, card: Card) -> None:
        """The seat held this card."""

    def discarded(self, seat: Seat) -> None:
        """Before this, the seat held another card."""

    def traded(self, seats: tuple[Seat, ...]) -> None:
        """Before this, each of these seats held the card that the next one holds."""


class _Change(Struct, frozen=True, tag_field="type", gc=False):
    seat: Seat

    def undo(self, past: Past) -> None:
        """Most changes tell nothing of anybody's card or place."""


class Eggs(_Change, frozen=True, tag="eggs"):
    """Eggs were gained or, if `n` is below 0, lost. It is never 0."""

    n: int
    after: int = 0
    """In a roll, after how many of its steps."""


class Shown(_Change, frozen=True, tag="shown"):
    """The whole table saw a player's card."""

    card: Card
    chicken: bool

    def undo(self, past: Past) -> None:
        past.saw(self.seat, self.card)


class Discarded(_Change, frozen=True, tag="discarded"):
    """A player gave up their card. A new one follows."""

    def undo(self, past: Past) -> None:
        past.discarded(self.seat)


class Placed(_Change, frozen=True, tag="placed"):
    """A pawn went to a space, passing nothing and landing on nothing."""

    space: int
    steps: int = 0
    """Clockwise or, below 0, back. It is 0 for a swap, which is two of these changes in a row."""

    def undo(self, past: Past) -> None:
        spaces = past.spaces
        if self.steps:
            spaces[self.seat] = (spaces[self.seat] - self.steps) % past.lap
        elif past.half_swapped is None:
            past.half_swapped = self.seat
        else:
            other = past.half_swapped
            spaces[self.seat], spaces[other] = spaces[other], spaces[self.seat]
            past.half_swapped = None


class WillMissTurn(_Change, frozen=True, tag="will_miss_turn"):
    """A player will miss their next turn."""


class WillPlayAgain(_Change, frozen=True, tag="will_play_again"):
    """A player will have two turns in a row."""


class Peeked(_Change, frozen=True, tag="peeked"):
    """`by` looked at a player's card. Only they are told it."""

    by: Seat


class Traded(_Change, frozen=True, tag="traded"):
    """Each of `seats` handed their card to the next, and the last to the first."""

    seats: tuple[Seat, ...]

    def undo(self, past: Past) -> None:
        past.traded(self.seats)


class Tokens(_Change, frozen=True, tag="tokens"):
    """A pile of tokens grew by `n` or, below 0, shrank. `pile` is a seat, a space, or 0 for the table's."""

    token: str
    pile: int
    n: int


class StepsChanged(_Change, frozen=True, tag="steps_changed"):
    """The pawn of the player who rolled now has so many steps to go. Below 0, they are backwards."""

    steps: int


class AccusationDropped(_Change, frozen=True, tag="accusation_dropped"):
    """The accusation of a player was called off, with their card unseen."""


class SurprisesShuffled(_Change, frozen=True, tag="surprises_shuffled"):
    """All the surprises went back in their deck."""


Change = (
    Eggs
    | Shown
    | Discarded
    | Placed
    | WillMissTurn
    | WillPlayAgain
    | Peeked
    | Traded
    | Tokens
    | StepsChanged
    | AccusationDropped
    | SurprisesShuffled
)
