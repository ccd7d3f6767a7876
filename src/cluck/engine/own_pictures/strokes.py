"""A drawing made with a finger, as its strokes. So it is small enough for a link, and sharp on paper.

After `drawing:` come the strokes, parted by semicolons. Each is a colour, a width, and the x and y of each
point, in a square of `SIDE`. `web/lib/own_pictures.js` reads and writes the same.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

DRAWING = "drawing:"
SIDE = 400

_STROKE = re.compile(r"#[0-9a-f]{6} [0-9]{1,2}(?: [0-9]{1,3} [0-9]{1,3})++")


class Stroke(NamedTuple):
    colour: str
    width: int
    coordinates: tuple[int, ...]


def read(text: str) -> list[Stroke]:
    """Raises `ValueError`.

    >>> read("drawing:#ff0000 8 10 20 30 40")
    [Stroke(colour='#ff0000', width=8, coordinates=(10, 20, 30, 40))]
    """
    if not text.startswith(DRAWING):
        raise ValueError("it is no drawing")
    strokes = []
    for part in text.removeprefix(DRAWING).split(";"):
        if not _STROKE.fullmatch(part):
            raise ValueError("a stroke is damaged")
        colour, width, *coordinates = part.split()
        stroke = Stroke(colour, int(width), tuple(map(int, coordinates)))
        if max(stroke.coordinates) > SIDE:
            raise ValueError("a stroke leaves the square")
        strokes.append(stroke)
    return strokes


def write(strokes: Iterable[Stroke]) -> str:
    parts = [" ".join(map(str, (colour, width, *coordinates))) for colour, width, coordinates in strokes]
    return DRAWING + ";".join(parts)
