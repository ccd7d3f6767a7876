"""A finished game in brief, from its record and its players' answers."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from itertools import pairwise
from statistics import median
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cluck.engine.match import Match
from cluck.engine.playtest import Answer, Questions, Tally
from cluck.engine.record import Player, Record, RecordError, is_likely
from cluck.engine.rules import Seat
from cluck.engine.spec import GameSpec, Lesson

BREAK_MS = 120_000
"""A longer wait for one move was a meal or a laptop's lid, which a table cannot always tell from thought."""

MOST_TESTERS = 20

TesterName = Annotated[str, Meta(max_length=60)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Duration = Annotated[float, Meta(ge=0, le=10**9)]


class NotPlayed(RecordError):
    """A sound record that says nothing of how people fare."""


class Choice(Struct, frozen=True):
    offered: Count = 0
    taken: Count = 0


class Tested(Struct, frozen=True):
    """What is known of a game that was played as a playtest."""

    version: Annotated[str, Meta(max_length=40)]
    questions: Questions = ()
    rules_changed: bool = False
    testers: Annotated[tuple[TesterName, ...], Meta(max_length=MOST_TESTERS)] = ()
    """The names that they gave."""


class RealGame(Struct, frozen=True, kw_only=True):
    """The page sends these back with a request for a report, so every field has its limits.

    It also stores those of testers' files, so a new field needs a default.
    """

    id: Annotated[str, Meta(max_length=64)] = ""
    """The same for all copies of a game, with or without names and times, and in any release."""
    game: str
    title: str
    """The variant's own, or empty."""
    rules: str
    """The same for all games by the same rules."""
    began: datetime | None
    seats: Annotated[list[Player], Meta(min_length=1, max_length=100)]
    winners: tuple[Count, ...]
    starter: Count = 0
    """The seat that had the first turn."""
    bots: bool
    """Whether a bot had a seat, or stood in for a person."""
    turns: Count
    minutes: Duration | None
    timed_turns: Count
    """People's own turns, where their times are known."""
    timed_seconds: Duration
    choices: Annotated[dict[str, Choice], Meta(max_length=100)]
    """People's own."""
    answers: Annotated[list[Answer], Meta(max_length=100)] = []
    tested: Tested | None = None

    def __post_init__(self) -> None:
        if any(seat >= len(self.seats) for seat in self.winners) or not is_likely(self.began):
            raise ValueError("no game can have ended like that")


def rules_key(spec: GameSpec[object], settings: object) -> str:
    """It starts with a letter, or a spreadsheet would take some keys for numbers."""
    essentials = msgspec.json.encode(spec.essentials(settings), order="sorted")
    return "r" + sha256(essentials).hexdigest()[:11]


def real_game(
    spec: GameSpec[object], record: Record, answers: Sequence[Answer] = (), tested: Tested | None = None
) -> RealGame:
    """Raises `RecordError`, which is `NotPlayed` for a lesson or a game with no end."""
    match = Match.replay(spec.rules, record)
    if spec.tally is None or (spec.lesson and _is_scripted(spec.lesson, match)):
        raise NotPlayed("It is a lesson, not a game.")
    if match.outcome is None:
        raise NotPlayed("It stops before the end of its game.")
    tally = spec.tally(match)
    people = _people(record)
    times = record.times
    gaps_ms = _without_breaks(times.gaps_ms) if times else []
    turns_ms = _peoples_turns_ms(tally, gaps_ms, people) if times and people else []
    variant = record.settings.get("variant") or {}
    title = variant.get("title", "")
    identity = msgspec.json.encode([record.game, title, [seat.pawn for seat in record.seats], record.inputs])
    return RealGame(
        id=sha256(identity).hexdigest()[:24],
        game=record.game,
        title=title,
        rules=rules_key(spec, match.settings),
        began=times.began if times else None,
        seats=[Player(player.name, player.pawn, player.bot) for player in record.seats],
        winners=match.outcome.winners,
        starter=_starter(tally),
        bots=len(people) < len(record.seats),
        turns=len(tally.turns),
        minutes=round(sum(gaps_ms) / 60_000, 3) if times else None,
        timed_turns=len(turns_ms),
        timed_seconds=sum(turns_ms) / 1000,
        choices=_peoples_choices(tally, people),
        answers=list(answers),
        tested=tested,
    )


def _starter(tally: Tally) -> Seat:
    """Where a turn is everyone's, the first seat."""
    first_turns = [seat for _, seat in tally.turns if seat is not None]
    return first_turns[0] if first_turns else 0


def _people(record: Record) -> set[Seat]:
    """Which moves were a stand-in's is not recorded, so in a game with one, no seat counts as a person's."""
    if record.times and record.times.stand_in:
        return set()
    return {seat for seat, player in enumerate(record.seats) if not player.bot}


def _peoples_turns_ms(tally: Tally, gaps_ms: list[float], people: set[Seat]) -> list[float]:
    """How long each turn took that was a person's, or everyone's."""
    end_of_game = (len(gaps_ms), None)
    lengths = []
    for (start, seat), (end, _) in pairwise([*tally.turns, end_of_game]):
        if seat is None or seat in people:
            lengths.append(sum(gaps_ms[start:end]))
    return lengths


def _peoples_choices(tally: Tally, people: set[Seat]) -> dict[str, Choice]:
    choices = {}
    for name in sorted({name for name, seat in tally.offered if seat in people}):
        offered = sum(tally.offered[name, seat] for seat in people)
        taken = sum(tally.taken[name, seat] for seat in people)
        choices[name] = Choice(offered, taken)
    return choices


def _without_breaks(gaps_ms: list[int]) -> list[float]:
    """Each break counts as the game's usual wait.

    >>> _without_breaks([0, 4000, 0, 3_600_000, 2000, 9000])
    [0, 4000, 0, 4000, 2000, 9000]
    """
    waits = [gap for gap in gaps_ms if 0 < gap <= BREAK_MS]
    usual = median(waits) if waits else 0
    return [gap if gap <= BREAK_MS else usual for gap in gaps_ms]


def _is_scripted(lesson: Lesson[object], match: Match[object]) -> bool:
    """A record does not say that it was a lesson's, but chance in it has kept to the script."""
    if match.settings != lesson.settings:
        return False
    state = match.rules.start(match.settings, len(match.seats))
    followed_script = False
    for entry, step in match.history():
        if chance := match.rules.chance(state):
            scripted = lesson.chance(state)
            if scripted in chance.options:
                if entry.what != scripted:
                    return False
                followed_script = True
        state = step.state
    return followed_script
