"""What players say of a game afterwards, and what a game counts of its own play. Neither is in a record."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from cluck.engine.record import Versioned
from cluck.engine.rules import JsonObject, Seat

FORMAT = 1
LONGEST_NOTE = 500
QUESTIONS = {
    "fun": ("no", "so_so", "yes"),
    "length": ("short", "right", "long"),
    "luck": ("luck", "both", "skill"),
}


class Answer(Struct, frozen=True, omit_defaults=True):
    """One player's. Any part may be skipped."""

    seat: Annotated[int, Meta(ge=0, le=99)]
    fun: Literal["no", "so_so", "yes"] | None = None
    length: Literal["short", "right", "long"] | None = None
    luck: Literal["luck", "both", "skill"] | None = None
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""


class Feedback(Versioned, kw_only=True):
    """A finished game's answers, and the hashes of the tokens that may see them. It outlives its table."""

    format: int = FORMAT
    seats: list[str | None]
    """Who may answer for each seat. None for a bot, or a player who had left."""
    hosts: list[str]
    answers: tuple[Answer, ...] = ()


class Tally(NamedTuple):
    """What is worth counting in a finished game."""

    turns: list[tuple[int, Seat | None]]
    """For each turn or round, how many inputs came before it, and whose it was. None is everyone's."""
    offered: Counter[tuple[str, Seat]]
    """How often each seat had each choice."""
    taken: Counter[tuple[str, Seat]]


def changes_the_game(variant: JsonObject | None) -> bool:
    """A variant says only what differs from the printed game, and its heading is no difference."""
    heading = ("format", "game", "title", "credit")
    rules = {key: value for key, value in (variant or {}).items() if key not in heading}
    return any(value != {} for value in rules.values())
