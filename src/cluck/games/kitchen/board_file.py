"""A board file: a list of rooms, clockwise, as a person types it or a spreadsheet saves it.

Whatever is not a room is an error or gets a note. Only comments and blank lines pass unremarked.
"""

from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cluck.core.errors import BadInput
from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES, ROOMS, Board, Room
from cluck.games.kitchen.board_text import MAX_BYTES, Fault, Line, read_lines
from cluck.games.kitchen.room_names import fold, is_heading, nearest, read_phrase
from cluck.locales import text

SLIP_OF_THE_PEN = 0.7
"""A would-be title that is this much like a room's name is that room, misspelt."""
LONGEST_QUOTE = 60


class BoardError(BadInput):
    """A board file that cannot be used."""


class BoardFile(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    """What was in the file but is not in the board, such as a title. Show these to its author."""


class Space(NamedTuple):
    room: Room
    line: int
    number: int | None


def read_board_file(path: str | PathLike[str]) -> BoardFile:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BoardError(f"Cannot read {path}: {error.strerror}.") from None
    return parse_board_file(data, name=str(path))


def parse_board_file(data: bytes, language: str = "en", name: str = "") -> BoardFile:
    """
    >>> parse_board_file(b"Kitchen, front-hall, Bad, Salon, Relance, Cocina, Flur, BAGNO").board[:3]
    ('front_hall', 'bathroom', 'living_room')
    """
    reader = _Reader(language, name)
    try:
        return BoardFile(reader.read(data), tuple(reader.notes))
    except Fault as fault:
        message = reader.say(fault.key, fault.line, **fault.values)
        # When rooms are missing, they may be what was passed over.
        hints = reader.notes[:3] if fault.key in ("board.no_front_hall", "board.too_few") else []
        raise BoardError("\n".join([message, *hints])) from None


class _Reader:
    def __init__(self, language: str, name: str) -> None:
        self.language = language
        self.name = name
        self.notes: list[str] = []

    def read(self, data: bytes) -> Board:
        lines = list(read_lines(data))
        start = next((at for at, line in enumerate(lines) if _has_rooms(line)), len(lines))
        above, body = lines[:start], lines[start:]
        if not body:
            raise Fault("board.no_rooms", rooms=self._choices)
        for line in above:
            self._title(line, last=line is above[-1], below=body[0])
        body[0] = self._without_label(body[0])
        if above:
            body = self._without_remarks(above[-1], body)
        _check_not_drawn(body)
        spaces = [space for line in body for space in self._spaces(line)]
        self._check_numbers(spaces)
        return _from_front_hall(spaces)

    def say(self, key: str, line: int | None, **values: object) -> str:
        message = text(self.language, key, **values)
        if line is None:
            return f"{self.name}: {message}" if self.name else message
        place = "board.at_file_line" if self.name else "board.at_line"
        return text(self.language, place, file=self.name, line=line, message=message)

    @property
    def _choices(self) -> str:
        return ", ".join(text(self.language, f"room.{room}") for room in ROOMS)

    def _title(self, line: Line, last: bool, below: Line) -> None:
        """Take a line above the first room as a title, unless it looks like a room gone wrong."""
        for cell in line.cells:
            if is_heading(cell, "rooms") or is_heading(cell, "numbers"):
                continue
            meant = nearest(cell, SLIP_OF_THE_PEN)
            if meant and not _mentions(cell, meant):
                raise Fault("board.room_or_title", line.number, typed=_quote(cell), meant=meant)
        typed = ", ".join(filter(None, line.cells))
        numbers, next_numbers = read_phrase(typed).numbers, read_phrase(" ".join(below.cells)).numbers
        if last and typed[0].isdecimal() and next_numbers[:1] == [numbers[0] + 1]:
            self._spaces(line)
        self._note_title(line.number, typed)

    def _note_title(self, line: int, typed: str) -> None:
        self.notes.append(self.say("board.took_title", line, typed=_quote(typed)))

    def _without_label(self, line: Line) -> Line:
        """A list on one line may start with its title, as in `My board: Front Hall, Kitchen`."""
        first, *rest = line.cells
        label, _, room = (first, "", "") if is_heading(first, "rooms") else first.rpartition(":")
        if not read_phrase(label).strays or len(read_phrase(" ".join([room, *rest])).rooms) < 2:
            return line
        self._note_title(line.number, label)
        return Line(line.number, [room, *rest])

    def _without_remarks(self, header: Line, body: list[Line]) -> list[Line]:
        """Under a header that names the column of rooms, other named columns may hold anything."""
        named = [at for at, cell in enumerate(header.cells) if cell]
        for heading in ("rooms", "numbers"):
            column = next((at for at in named if is_heading(header.cells[at], heading)), None)
            if column is not None and any(read_phrase(cell).rooms for cell in body[0].cells[column:][:1]):
                break
        else:
            return body
        remarks = [
            at
            for at in named
            if at != column
            and header.cells[at] != "#"
            and not is_heading(header.cells[at], "numbers")
            and not is_heading(header.cells[at], "rooms")
        ]
        for at in remarks:
            self.notes.append(self.say("board.left_column", header.number, typed=_quote(header.cells[at])))
        return [Line(n, [cell for at, cell in enumerate(cells) if at not in remarks]) for n, cells in body]

    def _spaces(self, line: Line) -> list[Space]:
        rooms: list[Room] = []
        numbers: list[int] = []
        for cell in filter(None, line.cells):
            phrase = read_phrase(cell)
            strays = [word for word in phrase.strays if not (phrase.numbers and is_heading(word, "numbers"))]
            if strays or not (phrase.rooms or phrase.numbers):
                typed = " ".join(strays) if len(phrase.rooms) > 1 else cell.lstrip("0123456789.):- ") or cell
                if meant := nearest(typed):
                    raise Fault("board.misspelt", line.number, typed=_quote(typed), meant=meant)
                raise Fault("board.unknown", line.number, typed=_quote(typed), rooms=self._choices)
            rooms += phrase.rooms
            numbers += phrase.numbers
        if numbers and (not rooms or 1 < len(rooms) < len(numbers)):
            raise Fault("board.number_alone", line.number)
        if len(numbers) < len(rooms) and len(numbers) > 1:
            raise Fault("board.unnumbered", line.number)
        return [
            Space(room, line.number, numbers[at] if at < len(numbers) else None)
            for at, room in enumerate(rooms)
        ]

    def _check_numbers(self, spaces: list[Space]) -> None:
        """Numbers only label the spaces. Where they might mean another order, or a count, ask."""
        numbered = [(space.number, space.line) for space in spaces if space.number is not None]
        bare = [space for space in spaces if space.number is None and space.room != "front_hall"]
        if bare and numbered:
            if len(numbered) < len(bare):
                raise Fault("board.stray_number", numbered[0][1], number=numbered[0][0])
            raise Fault("board.unnumbered", bare[0].line)
        wrapped = False
        for (before, _), (number, line) in pairwise(numbered):
            if number > before + 1:
                self.notes.append(self.say("board.gap", line, number=number, before=before))
            elif number <= before:
                # A list that starts part of the way round goes back to its lowest number once.
                if wrapped or numbered[-1][0] >= numbered[0][0]:
                    raise Fault("board.out_of_order", line, number=number, before=before)
                wrapped = True


def _has_rooms(line: Line) -> bool:
    for cell in line.cells:
        rooms, numbers, strays = read_phrase(cell)
        labelled = numbers and all(is_heading(word, "numbers") for word in strays)
        if len(rooms) > 2 or (rooms and (labelled or not strays)):
            return True
    return False


def _mentions(title: str, spelling: str) -> bool:
    """A title may have a room in it: "My kitchen" is one, where "Kitchens" is a slip."""
    phrase = read_phrase(title)
    return bool(phrase.rooms) and fold(spelling) in fold(title)


def _check_not_drawn(lines: list[Line]) -> None:
    """A ring drawn in a spreadsheet would read as a good board, row by row, and be the wrong one."""
    hollow = []
    for line in lines:
        shape = "".join("r" if fold(cell) else "n" if cell else " " for cell in line.cells).strip()
        if "r " in shape and shape.count("r") > 1:
            hollow.append(line)
    if len(hollow) > 1:
        raise Fault("board.drawn", hollow[0].number)


def _from_front_hall(spaces: list[Space]) -> Board:
    halls = [at for at, space in enumerate(spaces) if space.room == "front_hall"]
    if not halls:
        raise Fault("board.no_front_hall")
    if len(halls) > 1:
        raise Fault("board.two_front_halls", spaces[halls[1]].line, first=spaces[halls[0]].line)
    if len(spaces) < MIN_SPACES:
        raise Fault("board.too_few", count=len(spaces), least=MIN_SPACES)
    if len(spaces) > MAX_SPACES:
        raise Fault("board.too_many", spaces[MAX_SPACES].line, count=len(spaces), most=MAX_SPACES)
    return tuple(space.room for space in spaces[halls[0] :] + spaces[: halls[0]])


def _quote(typed: str) -> str:
    return typed if len(typed) <= LONGEST_QUOTE else typed[:LONGEST_QUOTE] + "..."
