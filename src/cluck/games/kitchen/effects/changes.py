"""What can come of an effect. An event lists its changes, so that whoever reads it need not know the rules.

Each change can be undone, which is how a seat works out what happened before its view.
"""

from typing import Protocol

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.kitchen.cards import Card


class Past(Protocol):
    """An earlier moment of a game, which undoing a change takes one step further back."""

    eggs: list[int]
    spaces: list[int]
    lap: int
    """How many spaces the board has."""
    half_swapped: Seat | None
    """One of the two seats of a swap, until the change for the other is undone too."""

    def saw(self, seat: Seat, card: Card) -> None:
        """The seat held this card."""

    def discarded(self, seat: Seat) -> None:
        """Before this, the seat held another card."""


class _Change(Struct, frozen=True, tag_field="type", gc=False):
    seat: Seat

    def undo(self, past: Past) -> None:
        raise NotImplementedError


class Eggs(_Change, frozen=True, tag="eggs"):
    """Eggs were gained or, if `n` is below 0, lost. It is never 0."""

    n: int
    after: int = 0
    """In a roll, after how many of its steps."""

    def undo(self, past: Past) -> None:
        past.eggs[self.seat] -= self.n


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

    def undo(self, past: Past) -> None:
        """It tells nothing of anybody's card, eggs or place."""


Change = Eggs | Shown | Discarded | Placed | WillMissTurn
