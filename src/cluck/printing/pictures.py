"""The picture of a card, counter or room, in the colours and letters that `web/lib/picture.js` gives it."""

import re

from msgspec import Struct
from wcwidth import iter_graphemes

from cluck.engine.own_pictures import is_own

COLOURS = (
    ("#f7a8c4", "#e67fa6"),
    ("#8fc1f2", "#649fdf"),
    ("#c3a6f2", "#a17fe0"),
    ("#ffb870", "#f0953a"),
    ("#a5d483", "#7cba58"),
    ("#7edbd2", "#45bab0"),
    ("#f5dc6b", "#dfbc35"),
    ("#f59a88", "#e2705a"),
)
ROOM_COLOURS = (
    ("#f7a8c4", "#e67fa6"),
    ("#c3a6f2", "#a17fe0"),
    ("#c9ccd4", "#9da3b0"),
    ("#e79bee", "#cd6fd8"),
    ("#c4a084", "#a17a5a"),
    ("#b9bd5a", "#969b38"),
    ("#f0837f", "#d95c58"),
)
"""None of them passes for a printed room's, or is so pale that a white emoji is lost on it."""


class Picture(Struct, frozen=True):
    """One of `drawing`, `emoji` and `letters` is given."""

    colours: tuple[str, str]
    """A wash and its shade, for a picture that has no frame of its own."""
    drawing: str = ""
    emoji: str = ""
    letters: str = ""


def picture_of(name: str, picture: str, room: bool = False) -> Picture:
    palette = ROOM_COLOURS if room else COLOURS
    colours = palette[_hash(picture or name) % len(palette)]
    if "/" in picture or is_own(picture):
        return Picture(colours, drawing=picture)
    if picture:
        return Picture(colours, emoji=picture)
    return Picture(colours, letters=_initials(name))


def _hash(text: str) -> int:
    code = 0
    for character in text:
        code = (code * 31 + ord(character)) % 65521
    return code


def _initials(name: str) -> str:
    """
    >>> _initials("badger"), _initials("golden_egg"), _initials("?!")
    ('Ba', 'GE', '?')
    """
    words = []
    for word in re.split(r"[\s_]+", name):
        letters = [letter for letter in iter_graphemes(word) if letter[0].isalnum()]
        if letters:
            words.append(letters)
    match words:
        case [first, second, *_]:
            return (first[0] + second[0]).upper()
        case [first]:
            return first[0].upper() + "".join(first[1:2])
    return next(iter_graphemes(name.strip()), "?")
