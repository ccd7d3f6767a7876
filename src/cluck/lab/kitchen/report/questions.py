"""The questions that a report answers, and which figures go into the chart of each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import BOTS, DUELS, PLAYERS
from cluck.lab.kitchen.report.counting import EGG_SOURCES, milestones
from cluck.lab.kitchen.report.figures import Key
from cluck.lab.kitchen.report.paired_games import CHOICES, OWN_SKIP, SITUATIONS
from cluck.lab.report.texts import Texts, Unit


class Entry(NamedTuple):
    key: Key
    label: str
    paint: str
    even: float | None = None
    """What the figure would be if it made no difference."""


class Question(NamedTuple):
    measure: str
    unit: Unit
    entries: Callable[[Texts, Settings], Sequence[Entry]]
    horizontal: bool = False
    """Whether the chart is a list of named rows, and not columns by the number of players."""


def _by_bot(measure: str) -> Callable[[Texts, Settings], list[Entry]]:
    return lambda say, _: [Entry(Key(measure, n, s), say(f"bot.{s}"), s) for n in PLAYERS for s in BOTS]


def _seats(say: Texts, settings: Settings) -> list[Entry]:
    return [
        Entry(Key("seat", n, str(seat)), say("report.seat.label", seat=seat), f"seat-{seat}", 1 / n)
        for n in PLAYERS
        for seat in range(1, n + 1)
    ]


def _duels(say: Texts, settings: Settings) -> list[Entry]:
    return [
        Entry(Key("luck", n, bot), say("report.luck.label", bot=say(f"bot.{bot}"), count=n - 1), bot, 1 / n)
        for bot, n in DUELS
    ]


def _choices(say: Texts, settings: Settings) -> list[Entry]:
    return [Entry(Key("choice", 2, name), say(f"report.choice_name.{name}"), "expert", 0) for name in CHOICES]


def _situations(say: Texts, settings: Settings) -> list[Entry]:
    names = (*SITUATIONS, OWN_SKIP)
    return [Entry(Key("bathroom", 2, name), say(f"report.situation.{name}"), "bathroom", 0) for name in names]


def _sources(say: Texts, settings: Settings) -> list[Entry]:
    return [Entry(Key("eggs", n, s), say(f"report.source.{s}"), s) for n in PLAYERS for s in EGG_SOURCES]


def _spaces(say: Texts, settings: Settings) -> list[Entry]:
    return [
        Entry(Key("space", 0, str(n)), say(f"room.{room}"), room) for n, room in enumerate(settings.board)
    ]


def _leaders(say: Texts, settings: Settings) -> list[Entry]:
    return [
        Entry(Key("leader", n, str(eggs)), say("report.leader.label", count=eggs), paint)
        for n in PLAYERS
        for eggs, paint in zip(milestones(settings), ("seat-2", "seat-5"), strict=True)
    ]


QUESTIONS = (
    Question("turns", "turns", _by_bot("turns")),
    Question("drags", "percent", _by_bot("drags")),
    Question("seat", "percent", _seats),
    Question("luck", "percent", _duels, horizontal=True),
    Question("choice", "points", _choices, horizontal=True),
    Question("bathroom", "points", _situations, horizontal=True),
    Question("eggs", "percent", _sources),
    Question("space", "percent", _spaces),
    Question("leader", "percent", _leaders),
)


def headlines(settings: Settings) -> tuple[tuple[Key, Unit], ...]:
    return (
        (Key("turns", 4, "wary"), "turns"),
        (Key("drags", 4, "wary"), "percent"),
        (Key("seat", 4, "1"), "percent"),
        (Key("luck", 2, "expert"), "percent"),
        (Key("eggs", 4, "bathroom"), "percent"),
        (Key("leader", 4, str(milestones(settings)[1])), "percent"),
    )
