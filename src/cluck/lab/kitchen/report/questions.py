"""The questions that a report answers, and which figures go into the chart of each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cluck.core.description import Description
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.game import GAME
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import BOTS, DUELS, PLAYERS
from cluck.lab.kitchen.report.figures import Key
from cluck.lab.kitchen.report.paired_games import OWN_SKIP, SITUATIONS
from cluck.lab.kitchen.report.subjects import (
    ACCUSATION,
    choices,
    giving_rooms,
    milestones,
    offered,
    source_id,
)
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


def described(say: Texts, settings: Settings) -> Description:
    return GAME.describe(settings, say.language)


def room_name(say: Texts, settings: Settings, room: RoomId) -> str:
    return described(say, settings).things["rooms"][room].name


def choice_words(say: Texts, settings: Settings, name: str, *, in_list: bool = False) -> str:
    room, kind = offered(settings.rulebook)[name]
    key = f"report.choice_in_list.{kind}" if in_list else f"report.choice_name.{kind}"
    return say(key, room=room_name(say, settings, room) if room else "")


def _room_entry(say: Texts, settings: Settings, key: Key, room: RoomId) -> Entry:
    return Entry(key, room_name(say, settings, room), f"room-{list(settings.rulebook.rooms).index(room)}")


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
    names = (name for name in choices(settings.rulebook) if name in offered(settings.rulebook))
    return [Entry(Key("choice", 2, name), choice_words(say, settings, name), "expert", 0) for name in names]


def _situations(say: Texts, settings: Settings) -> list[Entry]:
    names = (*SITUATIONS, OWN_SKIP)
    return [Entry(Key("showing", 2, name), say(f"report.situation.{name}"), "expert", 0) for name in names]


def _sources(say: Texts, settings: Settings) -> list[Entry]:
    entries, rooms = [], giving_rooms(settings.rulebook)
    for n in PLAYERS:
        entries += [_room_entry(say, settings, Key("eggs", n, source_id(room)), room) for room in rooms]
        entries.append(Entry(Key("eggs", n, ACCUSATION), say("report.source.accusation"), ACCUSATION))
    return entries


def _spaces(say: Texts, settings: Settings) -> list[Entry]:
    return [
        _room_entry(say, settings, Key("space", 0, str(n)), room) for n, room in enumerate(settings.board)
    ]


def _leaders(say: Texts, settings: Settings) -> list[Entry]:
    return [
        Entry(Key("leader", n, str(eggs)), say("report.leader.label", count=eggs), paint)
        for n in PLAYERS
        for eggs, paint in zip(milestones(settings.rulebook), ("seat-2", "seat-5"), strict=False)
    ]


QUESTIONS = (
    Question("turns", "turns", _by_bot("turns")),
    Question("drags", "percent", _by_bot("drags")),
    Question("seat", "percent", _seats),
    Question("luck", "percent", _duels, horizontal=True),
    Question("choice", "points", _choices, horizontal=True),
    Question("showing", "points", _situations, horizontal=True),
    Question("eggs", "percent", _sources),
    Question("space", "percent", _spaces),
    Question("leader", "percent", _leaders),
)


def one_egg_short(settings: Settings) -> Key:
    return Key("leader", 4, str(settings.eggs_to_win - 1))


def headlines(settings: Settings) -> tuple[tuple[Key, Unit], ...]:
    return (
        (Key("turns", 4, "wary"), "turns"),
        (Key("drags", 4, "wary"), "percent"),
        (Key("seat", 4, "1"), "percent"),
        (Key("luck", 2, "expert"), "percent"),
        (Key("eggs", 4, ACCUSATION), "percent"),
        (one_egg_short(settings), "percent"),
    )
