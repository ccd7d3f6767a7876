"""Reads a PDF back as sheets of paper, measured in millimetres from the top left corner.

A kit takes a second to typeset, so tests share the few that are named here.
"""

import ctypes
from functools import cache, cached_property
from typing import NamedTuple

import msgspec
import pypdfium2
import pytest
from pypdfium2 import raw

from cluck.games.kitchen.board import ROOMS
from cluck.locales import LANGUAGES
from cluck.printing.kit import Kit
from cluck.printing.typesetter import make_file

MM = 25.4 / 72
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
PRINTER_MARGIN = 6.35
CARD = (88, 63)
"""On its side."""
BLACK, GREY = (0, 0, 0), (170, 170, 170)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.bottom - self.top, 1)

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def touches(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Shape(NamedTuple):
    box: Box
    """Along the middle of the pen's line."""
    fill: tuple | None
    stroke: tuple | None


class Words(NamedTuple):
    text: str
    box: Box
    points: float
    up: tuple
    """Which way the tops of the letters point: (0, -1) is the top of the page."""
    font: str
    embedded: bool


class Sheet:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side * MM for side in page.get_size())
        self.reachable = Box(0, 0, self.width, self.height).grown(-PRINTER_MARGIN)

    @cached_property
    def objects(self):
        return list(self.page.get_objects())

    @cached_property
    def shapes(self):
        return [self._shape(found) for found in self.objects if found.type == raw.FPDF_PAGEOBJ_PATH]

    @cached_property
    def words(self):
        letters = self.page.get_textpage()
        runs = [self._words(found, letters) for found in self.objects if found.type == raw.FPDF_PAGEOBJ_TEXT]
        return [run for run in runs if run.text]

    def text(self, inside=None):
        return " ".join(run.text for run in self.words if inside is None or inside.holds(run.box))

    def says(self, words, inside=None):
        return "".join(words.split()) in "".join(self.text(inside).split())

    def outlines(self, size):
        """The pieces of this size that there are to cut out."""
        return [shape.box for shape in self.shapes if shape.stroke == GREY and shape.box.size == size]

    def is_between_blocks(self, box):
        pieces = [shape.box for shape in self.shapes if shape.stroke == GREY]
        return bool(pieces) and not any(piece.touches(box) for piece in pieces)

    def fills(self, inside):
        return frozenset(shape.fill for shape in self.shapes if shape.fill and inside.holds(shape.box))

    @cached_property
    def cut_marks(self):
        """The x of each upright mark, and the y of each level one."""
        marks = [shape.box for shape in self.shapes if shape.stroke == BLACK]
        return (
            [box.left for box in marks if box.size == (0, 3)],
            [box.top for box in marks if box.size == (3, 0)],
        )

    def picture(self, dots_per_mm=2):
        return self.page.render(scale=dots_per_mm * MM, grayscale=True).to_pil().convert("L")

    def _box(self, xs, ys):
        return Box(min(xs) * MM, self.height - max(ys) * MM, max(xs) * MM, self.height - min(ys) * MM)

    def _shape(self, path):
        x, y, filled, stroked = ctypes.c_float(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        count = raw.FPDFPath_CountSegments(path)
        if count <= 6:  # PDFium's own bounds include the pen, which matters for lines and rectangles.
            matrix, points = path.get_matrix(), []
            for index in range(count):
                raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
                points.append(matrix.on_point(x.value, y.value))
            box = self._box(*zip(*points, strict=True))
        else:
            bounds = path.get_bounds()
            box = self._box(bounds[::2], bounds[1::2])
        fill = _colour(raw.FPDFPageObj_GetFillColor, path) if filled else None
        return Shape(box, fill, _colour(raw.FPDFPageObj_GetStrokeColor, path) if stroked else None)

    def _words(self, run, letters):
        run.textpage = letters
        bounds, matrix, font = run.get_bounds(), run.get_matrix(), run.get_font()
        return Words(
            run.extract().strip(),
            self._box(bounds[::2], bounds[1::2]),
            run.get_font_size(),
            (round(matrix.c), round(-matrix.d)),
            font.get_base_name(),
            raw.FPDFFont_GetIsEmbedded(font) == 1,
        )


def _colour(read, path):
    channels = [ctypes.c_uint() for _ in "rgba"]
    read(path, *channels)
    return tuple(channel.value for channel in channels[:3])


def sheets_of(pdf):
    return [Sheet(page) for page in pypdfium2.PdfDocument(pdf)]


def kit_of(game, board=None, variant=None, settings=None, **options):
    settings = dict(settings or {})
    if board:
        settings["board"] = board
    if variant:
        settings["variant"] = variant
    return Kit(game, settings=settings, **options)


def printed(game, **options):
    return _printed(msgspec.json.encode(kit_of(game, **options)))


@cache
def _printed(kit):
    return sheets_of(make_file(msgspec.json.decode(kit, type=Kit)))


def cards(sheets):
    return [(sheet, card) for sheet in sheets for card in sheet.outlines(CARD)]


def board_of(spaces):
    """A board with every kind of room."""
    return ("front_hall", *(ROOMS[1 + space % 5] for space in range(spaces - 1)))


def wide(*values, **options):
    return pytest.param(*values, marks=pytest.mark.wide, **options)


def languages(first):
    """All but this one are left to `--all`."""
    return [language if language == first else wide(language) for language in LANGUAGES]


# The tightest fits are long rules on Letter, the shorter paper, and small rooms on A4, the narrower.
SHIFTED_BACKS = {"game": "chicken", "lang": "de", "paper": "letter", "backs": True, "offset_mm": (-5, 4.5)}
BACKS = {"game": "chicken", "backs": True}
TILED = {"game": "kitchen", "tiled": True}
TILED_ODD = {"game": "kitchen", "lang": "fr", "paper": "letter", "tiled": True, "board": board_of(51)}
LARGEST_HOUSE = {"game": "kitchen", "lang": "de", "board": board_of(60)}
SMALLEST_HOUSE = {"game": "kitchen", "board": board_of(8), "settings": {"eggs_to_win": 10}}
HOUSE_ON_LETTER = {"game": "kitchen", "lang": "de", "paper": "letter"}


def box_on_letter(lang):
    return {
        "game": "chicken",
        "lang": lang,
        "paper": "letter",
        "playtest": True,
        "workshop": "http://a.org/lab",
    }
