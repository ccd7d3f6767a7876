"""What designers ask, what players say afterwards, and what a game counts of its play. No record has it."""

import re
from collections import Counter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from cluck.engine.record import Versioned
from cluck.engine.rules import JsonObject, Seat

FORMAT = 2
"""Of `Feedback`. Format 1 had no playtest and no replies, and reads as it is."""
LONGEST_NOTE = 500
MOST_OWN_QUESTIONS = 3
QUESTIONS = {
    "fun": ("no", "so_so", "yes"),
    "length": ("short", "right", "long"),
    "luck": ("luck", "both", "skill"),
}

_NOT_TEXT = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control characters, and those that would turn the text round a note backwards."""

Note = Annotated[str, Meta(max_length=LONGEST_NOTE)]
VersionName = Annotated[str, Meta(min_length=1, max_length=40)]
Questions = Annotated[tuple[Annotated[str, Meta(max_length=120)], ...], Meta(max_length=MOST_OWN_QUESTIONS)]


def one_plain_line(text: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", text).split())


class Playtest(Struct, frozen=True, omit_defaults=True):
    """What designers tell and ask the testers of one version."""

    version: VersionName
    note: Note = ""
    questions: Questions = ()
    game: Annotated[str, Meta(max_length=60)] = ""
    title: Annotated[str, Meta(max_length=60)] = ""
    rules: Annotated[str, Meta(max_length=60)] = ""
    """At a table, these three tell what it is a test of."""

    def __post_init__(self) -> None:
        force_setattr(self, "version", one_plain_line(self.version))
        force_setattr(self, "note", "\n".join(map(one_plain_line, self.note.strip().splitlines())))
        force_setattr(self, "questions", tuple(filter(None, map(one_plain_line, self.questions))))
        if not self.version:
            raise ValueError("the version needs a name")

    def is_of(self, game: str, variant: JsonObject | None) -> bool:
        """Testers may change a rule, and are still testing it. With another game or title, they are not."""
        return game == self.game and (variant or {}).get("title", "") == self.title


class Answer(Struct, frozen=True, omit_defaults=True):
    """One player's. Any part may be skipped."""

    seat: Annotated[int, Meta(ge=0, le=99)]
    fun: Literal["no", "so_so", "yes"] | None = None
    length: Literal["short", "right", "long"] | None = None
    luck: Literal["luck", "both", "skill"] | None = None
    note: Note = ""
    replies: Annotated[tuple[Note, ...], Meta(max_length=MOST_OWN_QUESTIONS)] = ()
    """To a playtest's own questions, in their order."""


def tidied(answer: Answer, own_questions: int) -> Answer:
    """With its texts fit to show, and no reply to what was not asked."""
    replies = tuple(map(one_plain_line, answer.replies[:own_questions]))
    return replace(answer, note=one_plain_line(answer.note), replies=replies if any(replies) else ())


class Feedback(Versioned, kw_only=True):
    """A finished game's answers, and the hashes of the tokens that may see them. It outlives its table."""

    format: int = FORMAT
    seats: list[str | None]
    """Who may answer for each seat. None for a bot, or a player who had left."""
    hosts: list[str]
    answers: tuple[Answer, ...] = ()
    playtest: Playtest | None = None

    def is_for(self, token_hashes: set[str]) -> bool:
        """Whether one of them played or hosted the game."""
        return not token_hashes.isdisjoint([*self.seats, *self.hosts])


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
