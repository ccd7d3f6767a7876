"""What can happen in Chicken in the Kitchen."""

from cluck.core.rules import Event, Seat, Secret
from cluck.games.kitchen.board import Room
from cluck.games.kitchen.cards import Card


class Dealt(Secret, frozen=True, tag="dealt"):
    card: Card


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    """The deck ran out, and the discards became the new one."""


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: Seat
    number: int


class Redrew(Event, frozen=True, tag="redrew"):
    """A card was discarded face down, for a new one."""

    seat: Seat


class Moved(Event, frozen=True, tag="moved"):
    """`egg` says that the Front Hall was reached. A move that wins stops there."""

    seat: Seat
    die: int
    start: int
    end: int
    room: Room
    egg: bool


class Swapped(Event, frozen=True, tag="swapped"):
    seat: Seat
    other: Seat


class Showed(Event, frozen=True, tag="showed"):
    """A chicken showed their card in a bathroom, and took an egg."""

    seat: Seat
    card: Card
    discarded: bool


class Accused(Event, frozen=True, tag="accused"):
    """`lost` says whether the one in the wrong had an egg to lose."""

    by: Seat
    seat: Seat
    card: Card
    chicken: bool
    lost: bool


class Declined(Event, frozen=True, tag="declined"):
    seat: Seat
    phase: str


class Won(Event, frozen=True, tag="won"):
    seat: Seat


EVENTS = (Dealt, Reshuffled, TurnBegan, Redrew, Moved, Swapped, Showed, Accused, Declined, Won)
