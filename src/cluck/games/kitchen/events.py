"""What can happen in Chicken in the Kitchen.

An event says what somebody did. Its `changes` say what came of that, so that nobody need know the rules.
"""

from typing import Literal

from cluck.engine.rules import Event, Seat, Secret
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs
from cluck.games.kitchen.rulebook import When


class Dealt(Secret, frozen=True, tag="dealt"):
    card: Card


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    """The deck ran out, and the discards became the new one."""


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: Seat
    number: int


class TurnMissed(Event, frozen=True, tag="turn_missed"):
    seat: Seat


class Moved(Event, frozen=True, tag="moved"):
    """A player rolled, and walked from `start` to `end`."""

    seat: Seat
    start: int
    end: int
    room: RoomId
    dice: tuple[int, ...]
    steps: int
    """The sum of the dice, unless the winning egg ended the move sooner."""
    changes: tuple[Eggs, ...]


class Used(Event, frozen=True, kw_only=True, tag="used"):
    """A room's rule was carried out."""

    seat: Seat
    room: RoomId
    when: When = "land"
    other: Seat | None = None
    """The player who was picked."""
    changes: tuple[Change, ...]
    resumed: bool = False
    """Whether it is the rest of a rule that had to wait for a card to be dealt."""


class Accused(Event, frozen=True, tag="accused"):
    """`by` accused `seat` of being a chicken, and was right if `chicken`."""

    by: Seat
    seat: Seat
    card: Card
    chicken: bool
    changes: tuple[Change, ...]


class Declined(Event, frozen=True, tag="declined"):
    """A player passed. `phase` is that of the view."""

    seat: Seat
    phase: Literal["room", "accuse"]
    room: RoomId = ""
    """Whose rule it was. Empty for an accusation."""


class NewCard(Event, frozen=True, tag="new_card"):
    """The seat is changing hands, so the table had its card discarded unseen."""

    seat: Seat
    changes: tuple[Discarded, ...]


class Won(Event, frozen=True, tag="won"):
    seat: Seat


EVENTS = (Dealt, Reshuffled, TurnBegan, TurnMissed, Moved, Used, Accused, Declined, NewCard, Won)
