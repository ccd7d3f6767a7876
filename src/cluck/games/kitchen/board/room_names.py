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


class Phrase(NamedTuple):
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
        spellings = [*((name, room) for room, name in self.own.items()), *((room, room) for room in self.own)]
        for spelling, room in spellings:
            plain = " ".join(unicodedata.normalize("NFKC", spelling).lower().split())
            if fold(plain) and len(WORD.findall(plain)) <= MOST_WORDS and not re.search(r"\d", plain):
                for typed in (plain, plain.translate(UMLAUTS)):
                    self.folded[fold(typed)] = Name(room, self.own[room])
            else:
                self.literal[plain] = room
        whole = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(self.literal, key=len, reverse=True)]
        self.word = re.compile("|".join([*whole, WORD.pattern]), re.IGNORECASE)

    def shown(self, room: RoomId, language: str) -> str:
        return quote(self.own.get(room) or text(language, f"room.{room}"))

    def read_phrase(self, typed: str) -> Phrase:
        """Pick out the rooms and numbers, taking the longest name that fits at each word."""
        words, phrase, at = self.word.findall(typed), Phrase([], [], []), 0
        while at < len(words):
            for length in range(min(MOST_WORDS, len(words) - at), 0, -1):
                run = "".join(words[at : at + length])
                if run.isalpha() and (name := self.folded.get(fold(run))):
                    phrase.rooms.append(name.room)
                    break
            else:
                if room := self.literal.get(words[at].lower()):
                    phrase.rooms.append(room)
                elif words[at].isdecimal():
                    phrase.numbers.append(int(words[at]))
                else:
                    phrase.strays.append(words[at])
            at += length
        return phrase

    def has_rooms(self, cells: list[str]) -> bool:
        """Whether a line lists rooms, where a title such as "My kitchen" only mentions one."""
        for rooms, numbers, strays in map(self.read_phrase, cells):
            labelled = numbers and all(is_heading(word, "numbers") for word in strays)
            if len(rooms) > 2 or (rooms and (labelled or not strays)):
                return True
        return False

    def nearest(self, typed: str, likeness: float = 0.65) -> str | None:
        """The spelling of the room that was probably meant."""
        close = get_close_matches(fold(typed), self.folded, n=1, cutoff=likeness)
        return quote(self.folded[close[0]].spelling) if close else None


def room_named(typed: str) -> RoomId | None:
    """Among the printed ones."""
    name = _printed_names().get(fold(typed))
    return name and name.room


def is_heading(typed: str, of: str) -> bool:
    """Whether a spreadsheet might have this over its column of `rooms`, or of `numbers`."""
    return fold(typed) in _headings(of)


@cache
def _headings(of: str) -> set[str]:
    return {fold(word) for language in LANGUAGES for word in text(language, f"board.heading.{of}").split(",")}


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
