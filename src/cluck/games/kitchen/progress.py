"""How far a turn has come, and what is still to do in it.

All of this is public: it is the same whatever the hidden cards are. So a view carries it whole.
"""

from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Seat

Stage = Literal["start", "roll", "pass", "land", "after_move", "end"]

MOST_EXTRAS = 20
"""Of the rolls, rooms and surprises that rules may add to one turn. Any further one is skipped.

A roll such as the printed Roll Again's is not counted: see `_is_free_roll` in `turn/stages.py`.
"""


class _Task(Struct, frozen=True, tag_field="type", omit_defaults=True, gc=False):
    """Something that a turn must do before it goes on."""


class Meet(_Task, frozen=True, tag="meet"):
    """A rule comes up for `me`. A room's rule lapses once `visitor` has left the room."""

    rule: str
    me: Seat
    visitor: Seat
    them: Seat | None = None


class Use(_Task, frozen=True, tag="use"):
    """A rule's effects, or its `otherwise`, are carried out. So many are `done` already."""

    rule: str
    me: Seat
    them: Seat | None = None
    otherwise: bool = False
    done: int = 0


class Act(_Task, frozen=True, tag="act"):
    """A player does what their room says, as if they had landed there."""

    seat: Seat


class TurnOver(_Task, frozen=True, tag="turn_over"):
    """A player turns over a surprise."""

    seat: Seat


class Accuse(_Task, frozen=True, tag="accuse"):
    by: Seat
    seat: Seat


class Settle(_Task, frozen=True, tag="settle"):
    """The accused player's card is shown."""

    by: Seat
    seat: Seat


Task = Meet | Use | Act | TurnOver | Accuse | Settle


class Progress(Struct, frozen=True, omit_defaults=True, gc=False):
    stage: Stage = "start"
    question: tuple[Meet, ...] = ()
    """The rules that wait for an answer, all from one player. Some may not be on offer as things stand."""
    tasks: tuple[Task, ...] = ()
    """What comes after that, before the next stage."""
    dice: tuple[int, ...] = ()
    """This turn's last roll, or as much of it as has been rolled."""
    steps: int = 0
    """How far the pawn has still to go. Below 0, it goes backwards."""
    rolled_to: int = 0
    """The space to which the dice alone lead. If the pawn lands on another, a rule has had a say."""
    rolls_again: bool = False
    extras: int = 0
    """How many of `MOST_EXTRAS` the turn has had."""
    is_extra_turn: bool = False
