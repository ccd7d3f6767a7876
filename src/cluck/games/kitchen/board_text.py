"""From the bytes of a board file to its lines and cells, whichever program saved it."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cluck.games.kitchen.room_names import is_heading

FORMAT = 1
MAX_BYTES = 64 * 1024

FORMAT_MARK = re.compile(r"#\s*Cluck board\W+format\s*(\d{1,9})", re.IGNORECASE)
LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
CELL = re.compile(r' *(?:"((?:[^"]|"")*)" *(?=[,;\t|]|$)|([^,;\t|]*))(?:[,;\t|]|$)')
# Lines drawn under a title or between rows, and Excel's hint at its separator.
DECORATION = re.compile(r"[-=_*:+`~ ]{3,}|sep=", re.IGNORECASE)
# A formula that went wrong, such as #N/A or #REF!, would otherwise hide its space as a comment.
FORMULA_ERROR = re.compile(r"#(N/[AD]|NV|[A-Z¡¿/0]+[!?])")
OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


class Fault(Exception):
    """What is wrong with a file, before it is put into the reader's language."""

    def __init__(self, key: str, line: int | None = None, **values: object) -> None:
        self.key, self.line, self.values = key, line, values


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_lines(data: bytes) -> Iterator[Line]:
    """The lines that say something, without their comments."""
    for number, line in enumerate(LINE_END.split(_decode(data)), 1):
        if (mark := FORMAT_MARK.search(line)) and int(mark[1]) > FORMAT:
            raise Fault("board.newer", number, format=mark[1])
        cells = list(_cells(line))
        if any(cells):
            yield Line(number, cells)


def _cells(line: str) -> Iterator[str]:
    cells = [quoted or bare for quoted, bare in CELL.findall(line)]
    # In the header `#,Room,Notes`, the mark stands for "number" and starts no comment.
    header = any(is_heading(cell, "rooms") and "#" not in cell for cell in cells)
    for cell in cells:
        comment = ""
        if not (FORMULA_ERROR.fullmatch(cell) or (header and cell.strip() == "#")):
            cell, comment, _ = cell.partition("#")
        cell = " ".join("".join(c for c in cell if c.isprintable() or c.isspace()).split())
        yield "" if DECORATION.fullmatch(cell) else cell
        if comment:
            return


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Fault("board.too_big", kb=MAX_BYTES // 1024)
    try:
        decoded = data.decode(_encoding(data))
    except UnicodeError:
        decoded = data.decode("cp1252", errors="replace")
    if "\0" in decoded.rstrip("\0") or data.startswith(OTHER_FORMATS):
        raise Fault("board.not_text")
    return unicodedata.normalize("NFKC", decoded)


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows itself by the empty half of each Latin letter.
    for encoding, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if halves.count(0) > len(halves) / 2:
            return encoding
    return "utf-8-sig"
