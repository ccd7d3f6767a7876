"""What can happen in Chicken in the Kitchen.

An event says what somebody did. Its `changes` say what came of that, so that nobody need know the rules.
"""

from msgspec import Struct

from cluck.engine.rules import Event, Seat, Secret
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.rulebook import When


class _Change(Struct, frozen=True, tag_field="type", gc=False):
    seat: Seat


class Eggs(_Change, frozen=True, tag="eggs"):
    """Gained or, below 0, lost. It is never 0."""

    n: int
    after: int = 0
    """In a roll, after how many of its steps."""


class Shown(_Change, frozen=True, tag="shown"):
    card: Card
    chicken: bool


class Discarded(_Change, frozen=True, tag="discarded"):
    """A new card follows."""


class Placed(_Change, frozen=True, tag="placed"):
    """A pawn went to a space, passing nothing and landing on nothing."""

    space: int
    steps: int = 0
    """Clockwise or, below 0, back. It is 0 for a swap."""


class WillMissTurn(_Change, frozen=True, tag="will_miss_turn"):
    pass


Change = Eggs | Shown | Discarded | Placed | WillMissTurn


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
    """A roll. `die` is the sum of the `dice`, and `egg` says that it gained any. The last egg ends it."""

    seat: Seat
    die: int
    start: int
    end: int
    room: RoomId
    egg: bool
    dice: tuple[int, ...] = ()
    steps: int = 0
    changes: tuple[Eggs, ...] = ()


class Used(Event, frozen=True, kw_only=True, tag="used"):
    """A room's rule was carried out. The printed rooms have events of their own, with these fields too."""

    seat: Seat
    room: RoomId = ""
    when: When = "land"
    other: Seat | None = None
    """The player who was picked."""
    changes: tuple[Change, ...] = ()
    resumed: bool = False
    """Whether it is the rest of a rule that had to wait for a card to be dealt."""


class Redrew(Used, frozen=True, kw_only=True, tag="redrew"):
    """A card was discarded face down, for a new one."""


class Swapped(Used, frozen=True, kw_only=True, tag="swapped"):
    other: Seat


class Showed(Used, frozen=True, kw_only=True, tag="showed"):
    """A chicken showed their card in a bathroom, and took an egg."""

    card: Card
    discarded: bool


class Accused(Event, frozen=True, tag="accused"):
    """`lost` says whether the one in the wrong lost an egg."""

    by: Seat
    seat: Seat
    card: Card
    chicken: bool
    lost: bool
    changes: tuple[Change, ...] = ()


class Declined(Event, frozen=True, tag="declined"):
    """`phase` is that of the view."""

    seat: Seat
    phase: str
    room: RoomId = ""
    """Whose rule it was. Empty for an accusation."""


class NewCard(Event, frozen=True, tag="new_card"):
    """The seat is changing hands, so the table had its card discarded unseen."""

    seat: Seat
    changes: tuple[Discarded, ...] = ()


class Won(Event, frozen=True, tag="won"):
    seat: Seat


EVENTS = (
    Dealt,
    Reshuffled,
    TurnBegan,
    TurnMissed,
    Moved,
    Used,
    Redrew,
    Swapped,
    Showed,
    Accused,
    Declined,
    NewCard,
    Won,
)
