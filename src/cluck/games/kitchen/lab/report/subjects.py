"""What there is to measure in a rulebook: its choices, its sources of eggs, and who counts as leading.

The printed game's choices and sources are measured for every variant, since exports always have them.
"""

from typing import NamedTuple

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.rulebook import PRINTED, Room, Rulebook, When

ACCUSE, SHOW = "accuse", "show"
ACCUSATION = "accusation"
WHENS: tuple[When, ...] = ("start", "land")


class Choice(NamedTuple):
    room: RoomId | None
    kind: str
    """The action of a printed choice, and for any other, when it is made."""


def choice_id(book: Rulebook, room: RoomId, when: When) -> str:
    """A printed choice goes by its action, for as long as its rule starts the same way."""
    word = book.rooms[room].rule(when).word
    printed = PRINTED.rooms.get(room, Room()).rule(when)
    return word if printed.may and printed.word == word else f"{room}.{when}"


def offered(book: Rulebook) -> dict[str, Choice]:
    """All that a player on this board may do or decline."""
    found = {ACCUSE: Choice(None, ACCUSE)} if any(room.exposed for room in book.spaces) else {}
    for id, room in book.rooms.items():
        for when in WHENS:
            if id in book.board and room.rule(when).may:
                name = choice_id(book, id, when)
                found[name] = Choice(id, name.rpartition(".")[2])
    return found


def choices(book: Rulebook) -> tuple[str, ...]:
    # Exports have had the printed ones in this order.
    return tuple(dict.fromkeys((SHOW, ACCUSE, *offered(PRINTED), *offered(book))))


def source_id(room: RoomId) -> str:
    return f"rooms.{room}" if room == ACCUSATION else room


def giving_rooms(book: Rulebook) -> list[RoomId]:
    """Those on the board in which somebody can gain an egg."""

    def gives(room: Room) -> bool:
        effects = (*room.start.effects, *room.land.effects)
        return bool(room.pass_eggs) or any(e.do in ("eggs", "steal") and e.n > 0 for e in effects)

    return [id for id, room in book.rooms.items() if id in book.board and gives(room)]


def egg_sources(book: Rulebook) -> tuple[str, ...]:
    rooms = dict.fromkeys((*giving_rooms(PRINTED), *giving_rooms(book)))
    return (*map(source_id, rooms), ACCUSATION)


def milestones(book: Rulebook) -> tuple[int, ...]:
    """The first player to hold this many eggs is called the leader: halfway, and one short of winning."""
    marks = (book.start_eggs + book.eggs_to_win) // 2, book.eggs_to_win - 1
    return tuple(eggs for eggs in dict.fromkeys(marks) if eggs > book.start_eggs)
