"""What there is to measure in a variant: its choices, its sources of eggs, and who counts as leading.

The printed game's choices and sources are measured for every variant. So a comparison can show that one
which a variant has taken off its board is now worth nothing.
"""

from typing import NamedTuple

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.rulebook import PRINTED, Room, Rulebook

BOTS = ("random", "bold", "wary", "expert")
"""A game's length is measured with each of these in every seat."""
WATCHED_BOT = "wary"
"""The bot whose games are watched closely, for seats, eggs and leaders."""

ACCUSE = "accuse"
"""The id of the choice to accuse."""
ACCUSATION = "accusation"
"""The id of accusations as a source of eggs."""
WHENS: tuple[When, ...] = ("start", "land")


class Choice(NamedTuple):
    room: RoomId | None
    kind: str
    """The action of a printed choice, and for any other, when it is made."""


def choice_id(book: Rulebook, room: RoomId, when: When) -> str:
    """A printed choice goes by its action, for as long as its rule starts the same way."""
    action = book.rooms[room].rule(when).word
    printed_rule = PRINTED.rooms.get(room, Room()).rule(when)
    if printed_rule.may and printed_rule.word == action:
        return action
    return f"{room}.{when}"


def choices(book: Rulebook) -> dict[str, Choice]:
    """All that a player on this board may do or decline, by id."""
    found = {}
    if _has_accusations(book):
        found[ACCUSE] = Choice(None, ACCUSE)
    for room_id, room in book.rooms.items():
        for when in WHENS:
            if room_id in book.board and room.rule(when).may:
                id = choice_id(book, room_id, when)
                found[id] = Choice(room_id, id.rpartition(".")[2])
    return found


def measured_choices(book: Rulebook) -> list[str]:
    """A game draws its sample from these, so their order decides what a seed gives."""
    return list(dict.fromkeys(("show", ACCUSE, *choices(PRINTED), *choices(book))))


def source_id(room: RoomId) -> str:
    """A variant may have a room called `accusation`, whose eggs are not those of accusations."""
    return f"rooms.{room}" if room == ACCUSATION else room


def egg_sources(book: Rulebook) -> dict[str, RoomId | None]:
    """Where somebody on this board can gain an egg, by id. Accusations have no room."""
    sources: dict[str, RoomId | None] = {}
    for room_id, room in book.rooms.items():
        if room_id in book.board and _gives_eggs(room):
            sources[source_id(room_id)] = room_id
    if _has_accusations(book):
        sources[ACCUSATION] = None
    return sources


def measured_sources(book: Rulebook) -> list[str]:
    return list(egg_sources(PRINTED) | egg_sources(book))


def milestones(book: Rulebook) -> list[int]:
    """The first player to hold this many eggs is called the leader: halfway, and one short of winning."""
    halfway = (book.start_eggs + book.eggs_to_win) // 2
    one_short = book.eggs_to_win - 1
    return [eggs for eggs in sorted({halfway, one_short}) if eggs > book.start_eggs]


def _has_accusations(book: Rulebook) -> bool:
    return any(room.exposed for room in book.spaces)


def _gives_eggs(room: Room) -> bool:
    effects = (*room.start.effects, *room.land.effects)
    return bool(room.pass_eggs) or any(effect.gives_eggs for effect in effects)
