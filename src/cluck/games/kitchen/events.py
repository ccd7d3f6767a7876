"""What can happen in Chicken in the Kitchen.

An event says what somebody did. Its `changes` say what came of that, so that nobody need know the rules.
"""

from typing import Literal

from cluck.engine.rules import Event, Seat, Secret
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs
from cluck.games.kitchen.parts import RuleId, When


class Dealt(Secret, frozen=True, tag="dealt"):
    card: Card


class Saw(Secret, frozen=True, tag="saw"):
    """A seat looked at the card of `holder`, which is its own after a trade."""

    holder: Seat
    card: Card
    chicken: bool


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    """The deck ran out, and the discards became the new one."""


class TurnBegan(Event, frozen=True, tag="turn_began"):
    seat: Seat
    number: int


class TurnMissed(Event, frozen=True, tag="turn_missed"):
    seat: Seat


class Rolled(Event, frozen=True, tag="rolled"):
    """Only where a rule comes up between the roll and the move. Otherwise `Moved` tells the dice."""

    seat: Seat
    dice: tuple[int, ...]


class Moved(Event, frozen=True, repr_omit_defaults=True, tag="moved"):
    """A player rolled, and walked from `start` to `end`. A rule on the way may cut the walk in two."""

    seat: Seat
    start: int
    end: int
    room: RoomId
    dice: tuple[int, ...]
    steps: int
    """The sum of the dice, unless a rule or the winning egg changed that. Below 0, they were backwards."""
    changes: tuple[Eggs, ...]
    resumed: bool = False
    """Whether an earlier event has told these dice."""


class Used(Event, frozen=True, kw_only=True, tag="used"):
    """A rule was carried out, or had a card shown."""

    seat: Seat
    room: RoomId
    """Empty unless a room holds the rule."""
    when: When = "land"
    other: Seat | None = None
    """The player who was picked, or who else is the rule's `them`."""
    changes: tuple[Change, ...]
    resumed: bool = False
    """Whether it is the rest of a rule that had to wait for a card to be dealt, or looked at."""
    rule: RuleId
    otherwise: bool = False
    """Whether the changes came of its `otherwise`."""


class Surprised(Event, frozen=True, tag="surprised"):
    """A player turned over a card of the open deck, which was first `reshuffled` if it had run out."""

    seat: Seat
    surprise: str
    reshuffled: bool


class Accusing(Event, frozen=True, tag="accusing"):
    """Only where a rule comes up between an accusation and the showing of the card."""

    by: Seat
    seat: Seat


class Accused(Event, frozen=True, tag="accused"):
    """`by` accused `seat`, whose card was shown. In the printed game, `right` is the same as `chicken`."""

    by: Seat
    seat: Seat
    card: Card
    chicken: bool
    changes: tuple[Change, ...]
    right: bool
    rule: RuleId
    """`accusation`, or a room's own."""


class Declined(Event, frozen=True, tag="declined"):
    """A player passed. `phase` is that of the view."""

    seat: Seat
    phase: Literal["room", "accuse"]
    room: RoomId = ""
    """Whose rule it was. Empty for an accusation, and for a rule that no room holds."""
    rules: tuple[RuleId, ...] = ()
    """All that were on offer."""


class NewCard(Event, frozen=True, tag="new_card"):
    """The seat is changing hands, so the table had its card discarded unseen."""

    seat: Seat
    changes: tuple[Discarded, ...]


class Won(Event, frozen=True, tag="won"):
    seat: Seat


EVENTS = (
    Dealt,
    Saw,
    Reshuffled,
    TurnBegan,
    TurnMissed,
    Rolled,
    Moved,
    Used,
    Surprised,
    Accusing,
    Accused,
    Declined,
    NewCard,
    Won,
)
