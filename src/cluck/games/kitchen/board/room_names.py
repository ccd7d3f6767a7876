"""The words for rooms, in every language and however they are typed."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from cluck.engine.errors import quote
from cluck.engine.input.text import fold
from cluck.games.kitchen.board import ROOMS, RoomId
from cluck.locales import LANGUAGES, text

WORD = re.compile(r"[^\W\d_]+|\d{1,9}")
MOST_WORDS = 5
HEADINGS = ("rooms", "numbers")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Name(NamedTuple):
    room: RoomId
    spelling: str


class Reading(NamedTuple):
    """What a piece of text is made of."""

    rooms: list[RoomId]
    numbers: list[int]
    strays: list[str]
    """The words that are neither."""


class RoomNames:
    """The printed rooms' names and, before them, the ids and names of a variant's rooms."""

    def __init__(self, own: Mapping[RoomId, str] | None = None) -> None:
        self.own = own or {}
        self.folded = dict(_printed_names())
        self.literal: dict[str, RoomId] = {}
        """The names that folding would spoil, such as `Room 2`."""
        for room, name in self.own.items():
            self._add(name, room)
        for room in self.own:
            self._add(room, room)
        longest_first = sorted(self.literal, key=len, reverse=True)
        whole_names = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in longest_first]
        self.word = re.compile("|".join([*whole_names, WORD.pattern]), re.IGNORECASE)

    def _add(self, spelling: str, room: RoomId) -> None:
        plain = " ".join(unicodedata.normalize("NFKC", spelling).lower().split())
        survives_folding = fold(plain) and not re.search(r"\d", plain)
        if survives_folding and len(WORD.findall(plain)) <= MOST_WORDS:
            for typed in (plain, plain.translate(UMLAUTS)):
                self.folded[fold(typed)] = Name(room, self.own[room])
        else:
            self.literal[plain] = room

    def shown(self, room: RoomId, language: str) -> str:
        """A room's name, for a message."""
        return quote(self.own.get(room) or text(language, f"room.{room}"))

    def read_phrase(self, typed: str) -> Reading:
        """Pick out the rooms and numbers, taking the longest name that fits at each word."""
        words = self.word.findall(typed)
        reading = Reading([], [], [])
        at = 0
        while at < len(words):
            room, length = self._longest_name(words[at : at + MOST_WORDS])
            if room:
                reading.rooms.append(room)
            elif words[at].isdecimal():
                reading.numbers.append(int(words[at]))
            else:
                reading.strays.append(words[at])
            at += length
        return reading

    def _longest_name(self, words: list[str]) -> tuple[RoomId | None, int]:
        """The room that these words start with, if any, and how many of them to pass over."""
        for length in range(len(words), 0, -1):
            run = "".join(words[:length])
            name = self.folded.get(fold(run)) if run.isalpha() else None
            if name:
                return name.room, length
        return self.literal.get(words[0].lower()), 1

    def has_rooms(self, cells: list[str]) -> bool:
        """Whether a line lists rooms, where a title such as "My kitchen" only mentions one."""
        for cell in cells:
            rooms, numbers, strays = self.read_phrase(cell)
            labelled = numbers and all(is_heading(word, "numbers") for word in strays)
            if len(rooms) > 2 or (rooms and (labelled or not strays)):
                return True
        return False

    def nearest(self, typed: str, likeness: float = 0.65) -> str | None:
        """The spelling of the room that was probably meant."""
        close = get_close_matches(fold(typed), self.folded, n=1, cutoff=likeness)
        return quote(self.folded[close[0]].spelling) if close else None


def room_named(typed: str) -> RoomId | None:
    """The printed room that has this name, in any language."""
    name = _printed_names().get(fold(typed))
    return name.room if name else None


def is_heading(typed: str, of: str) -> bool:
    """Whether a spreadsheet might have this over its column of `rooms`, or of `numbers`."""
    return fold(typed) in _headings(of)


@cache
def _headings(of: str) -> set[str]:
    headings = set()
    for language in LANGUAGES:
        for word in text(language, f"board.heading.{of}").split(","):
            headings.add(fold(word))
    return headings


@cache
def _printed_names() -> dict[str, Name]:
    names: dict[str, Name] = {}
    for language in LANGUAGES:
        for room in ROOMS:
            others = text(language, f"board.synonyms.{room}").split(", ")
            for spelling in (text(language, f"room.{room}"), *others):
                for typed in (spelling, spelling.translate(UMLAUTS)):
                    names.setdefault(fold(typed), Name(room, spelling))
    return names
