"""The words for rooms, in every language and however they are typed."""

import re
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from cluck.core.text import fold
from cluck.games.kitchen.board import ROOMS, RoomId
from cluck.locales import LANGUAGES, text

WORD = re.compile(r"[^\W\d_]+|\d{1,9}")
MOST_WORDS = 5
HEADINGS = ("rooms", "numbers")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Name(NamedTuple):
    room: RoomId
    spelling: str


class Phrase(NamedTuple):
    """What a piece of text is made of."""

    rooms: list[RoomId]
    numbers: list[int]
    strays: list[str]
    """The words that are neither."""


def read_phrase(typed: str) -> Phrase:
    """Pick out the rooms and numbers, taking the longest name that fits at each word."""
    words, phrase, at = WORD.findall(typed), Phrase([], [], []), 0
    while at < len(words):
        for length in range(min(MOST_WORDS, len(words) - at), 0, -1):
            run = "".join(words[at : at + length])
            if run.isalpha() and (name := _names().get(fold(run))):
                phrase.rooms.append(name.room)
                break
        else:
            if words[at].isdecimal():
                phrase.numbers.append(int(words[at]))
            else:
                phrase.strays.append(words[at])
        at += length
    return phrase


def room_named(typed: str) -> RoomId | None:
    name = _names().get(fold(typed))
    return name and name.room


def has_rooms(cells: list[str]) -> bool:
    """Whether a line lists rooms, where a title such as "My kitchen" only mentions one."""
    for rooms, numbers, strays in map(read_phrase, cells):
        labelled = numbers and all(is_heading(word, "numbers") for word in strays)
        if len(rooms) > 2 or (rooms and (labelled or not strays)):
            return True
    return False


def nearest(typed: str, likeness: float = 0.65) -> str | None:
    """The spelling of the room that was probably meant."""
    close = get_close_matches(fold(typed), _names(), n=1, cutoff=likeness)
    return _names()[close[0]].spelling if close else None


def is_heading(typed: str, of: str) -> bool:
    """Whether a spreadsheet might have this over its column of `rooms`, or of `numbers`."""
    return fold(typed) in _headings(of)


@cache
def _headings(of: str) -> set[str]:
    return {fold(word) for language in LANGUAGES for word in text(language, f"board.heading.{of}").split(",")}


@cache
def _names() -> dict[str, Name]:
    names: dict[str, Name] = {}
    for language in LANGUAGES:
        for room in ROOMS:
            others = text(language, f"board.synonyms.{room}").split(", ")
            for spelling in (text(language, f"room.{room}"), *others):
                for typed in (spelling, spelling.translate(UMLAUTS)):
                    names.setdefault(fold(typed), Name(room, spelling))
    return names
