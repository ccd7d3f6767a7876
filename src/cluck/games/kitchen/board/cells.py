"""From the bytes of a board file to its lines and cells.

A header that names a column of notes makes the file a spreadsheet, which has one separator and whose
quotes bind before its lines and comments. Any other file is a typed list, which is read a line at a time.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cluck.engine.input.text import decode, fold
from cluck.games.kitchen.board.room_names import HEADINGS, RoomNames, is_heading

FORMAT = 1
MAX_BYTES = 64 * 1024

SEPARATORS = ",;\t|"
TO_COMMAS = str.maketrans(dict.fromkeys(SEPARATORS + "\n", ","))
FORMAT_MARK = re.compile(r"#\s*Cluck board\W+format\s*(\d{1,9})", re.IGNORECASE)
# Lines drawn under a title or between rows, and Excel's hint at its separator.
DECORATION = re.compile(r"[-=_*:+`~ ]{3,}|sep=", re.IGNORECASE)
# A formula that went wrong, such as #N/A or #REF!, would otherwise hide its space as a comment.
FORMULA_ERROR = re.compile(r"#(N/[AD]|NV|[A-Z¡¿/0]+[!?])")
# No room is spelt with so long a run, and normalising one of accents takes quadratic time.
LONG_RUN = re.compile(r"(?<=[^\0-\x7f]{100})[^\0-\x7f]+")
OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


class Fault(Exception):
    """What is wrong with a file, before it is put into the reader's language."""

    def __init__(self, key: str, line: int | None = None, **values: object) -> None:
        self.key = key
        self.line = line
        self.values = values


class Line(NamedTuple):
    number: int
    cells: list[str]


class Listing(NamedTuple):
    """The lines that say something, without their comments and notes."""

    titles: list[Line]
    body: list[Line]
    left_out: Line = Line(0, [])
    """The headings of a spreadsheet's notes."""


class Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]
    rooms: int
    """The column that has the rooms."""

    def room_of(self, row: Line) -> str:
        return row.cells[self.rooms] if self.rooms < len(row.cells) else ""


def read_listing(data: bytes, names: RoomNames) -> Listing:
    if len(data) > MAX_BYTES:
        raise Fault("board.too_big", kb=MAX_BYTES // 1024)
    if data.startswith(OTHER_FORMATS):
        raise Fault("board.not_text")
    try:
        # A program on Windows that puts a CR before every LF doubles the one that was there.
        typed = LONG_RUN.sub("", decode(data).replace("\r\r\n", "\n"))
    except UnicodeError:
        raise Fault("board.not_text") from None
    headers = []
    for separator in SEPARATORS:
        header = _find_header(typed, separator, names) if separator in typed else None
        if header:
            headers.append(header)
    if headers:
        # A note that is cut at another separator can look like a header, but it never comes first.
        return _read_sheet(typed, min(headers), names)
    return _read_typed_list(typed, names)


def _read_typed_list(typed: str, names: RoomNames) -> Listing:
    lines = _tidy(Line(number, _split(line)) for number, line in enumerate(typed.splitlines(), 1))
    for at, line in enumerate(lines):
        if names.has_rooms(line.cells):
            return Listing(titles=lines[:at], body=lines[at:])
    return Listing(titles=lines, body=[])


def _split(line: str) -> list[str]:
    """The cells of a typed line, where one separator is as good as another."""
    return next(csv.reader([line.translate(TO_COMMAS)], skipinitialspace=True))


def _rows(typed: str, separator: str) -> Iterator[tuple[Line, bool]]:
    """A spreadsheet's rows, each with whether its quotes are sound."""
    # The line added at the end falls into a quote that is still open there.
    lines = [*io.StringIO(typed, newline=None), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for cells in reader:
        span = lines[start : reader.line_num]
        sound = True
        try:
            # Within one line, a careless quote can hide no other row.
            if len(span) > 1:
                next(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            sound = False
        yield Line(start + 1, cells), sound
        start = reader.line_num


def _find_header(typed: str, separator: str, names: RoomNames) -> Header | None:
    """The row that names a column of notes, and another under which the rooms begin."""
    likely: list[Header] = []
    for row, sound in _rows(typed, separator):
        for header in likely:
            if not sound or _starts_with_a_room(header.room_of(row), names):
                return header
        cells = _plain(row.cells)
        if names.has_rooms(cells):
            if not likely:
                break
        elif any(cells):
            columns = _headed_columns(cells)
            if columns or len(cells) == 1:
                has_notes = any(fold(cell) and _heads_notes(cell) for cell in cells)
                likely = [Header(row.number, separator, cells, column) for column in columns if has_notes]
    return None


def _starts_with_a_room(cell: str, names: RoomNames) -> bool:
    return names.has_rooms(_plain(_split(cell)[:1]))


def _headed_columns(cells: list[str]) -> list[int]:
    """The first column headed as rooms, and the first headed as numbers. Either may hold the rooms."""
    columns = []
    for of in HEADINGS:
        headed = [at for at, cell in enumerate(cells) if is_heading(cell, of)]
        columns += headed[:1]
    return columns


def _heads_notes(cell: str) -> bool:
    return cell not in ("", "#") and not any(is_heading(cell, of) for of in HEADINGS)


def _read_sheet(typed: str, header: Header, names: RoomNames) -> Listing:
    notes = {at: heading for at, heading in enumerate(header.headings) if _heads_notes(heading)}
    titles = []
    body = []
    for row, sound in _rows(typed, header.separator):
        if not sound:
            raise Fault("board.open_quote", row.number)
        if row.number < header.line:
            titles.append(row)
        elif row.number > header.line:
            body.append(_without_notes(row, header, notes, names))
    return Listing(_tidy(titles), _tidy(body), Line(header.line, list(notes.values())))


def _without_notes(row: Line, header: Header, notes: dict[int, str], names: RoomNames) -> Line:
    cells = row.cells
    width = len(header.headings)
    if len(cells) == 1:
        # No spreadsheet writes a row without its separator: this one was typed.
        cells = _plain(_split(cells[0]))
    elif cells and cells[0].startswith("# ") and not names.nearest(header.room_of(row)):
        # Notes may come first and start like a comment, but then something like a room follows.
        cells = []
    elif "#" in "".join(cells[header.rooms : width]):
        # Any cells past the header's last are the rest of a comment.
        cells = cells[:width]
    kept = {at: cell for at, cell in enumerate(cells) if at not in notes}
    noted = [cell for at, cell in enumerate(cells) if at in notes]

    # A row that is too short or too long, as when two have run together, may have a room among its notes.
    uneven = len(cells) <= header.rooms or len(cells) > width
    if uneven and names.has_rooms(_plain(noted)):
        raise Fault("board.misfit", row.number, header=header.line)
    for at, cell in zip(kept, _plain(list(kept.values())), strict=False):
        has_no_heading = at >= width or not header.headings[at]
        if has_no_heading and fold(cell) and not is_heading(cell, "numbers"):
            raise Fault("board.misfit", row.number, header=header.line)
    return Line(row.number, list(kept.values()))


def _tidy(lines: Iterable[Line]) -> list[Line]:
    """The lines that say something, with plain cells."""
    tidy = []
    for number, cells in lines:
        mark = FORMAT_MARK.search(",".join(cells))
        if mark and int(mark[1]) > FORMAT:
            raise Fault("board.newer", number, format=mark[1])
        plain = _plain(cells)
        if any(plain):
            tidy.append(Line(number, plain))
    return tidy


def _plain(cells: list[str]) -> list[str]:
    """The cells up to a comment, without decoration or what cannot be seen."""
    # In the header `#,Room,Notes`, the mark stands for "number" and starts no comment.
    has_lone_mark = "#" in map(str.strip, cells)
    is_header = has_lone_mark and any("#" not in cell and is_heading(cell, "rooms") for cell in cells)
    plain = []
    for typed in cells:
        cell = unicodedata.normalize("NFKC", typed)
        comment = ""
        means_number = is_header and cell.strip() == "#"
        if not means_number and not FORMULA_ERROR.fullmatch(cell):
            cell, comment, _ = cell.partition("#")
        visible = "".join(char for char in cell if char.isprintable() or char.isspace())
        cell = " ".join(visible.split())
        plain.append("" if DECORATION.fullmatch(cell) else cell)
        if comment:
            break
    return plain
