"""A board file: a list of rooms, clockwise, as a person types it or a spreadsheet saves it.

Whatever is not a room is an error or gets a note. Only comments and blank lines pass unremarked.
"""

import re
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cluck.engine.errors import BadInput, quote
from cluck.engine.input.text import decode, fold
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, MIN_SPACES, ROOMS, Board, RoomId
from cluck.games.kitchen.board.cells import FORMAT_MARK, MAX_BYTES, Fault, Line, read_listing
from cluck.games.kitchen.board.room_names import HEADINGS, Reading, RoomNames, is_heading
from cluck.locales import text

SLIP_OF_THE_PEN = 0.7
"""A would-be title that is this much like a room's name is that room, misspelt."""
LONGEST_PATH = 260

_COMMENT = re.compile(r"# *\w")


class BoardError(BadInput):
    """A board file that cannot be used."""


class BoardFile(NamedTuple):
    board: Board
    notes: tuple[str, ...]
    """What was in the file but is not in the board, such as a title. Show these to its author."""


class Space(NamedTuple):
    room: RoomId
    line: int
    number: int | None


def read_board_file(path: str | PathLike[str], names: RoomNames | None = None) -> BoardFile:
    name = quote(path, LONGEST_PATH)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BoardError(f"Cannot read {name}: {error.strerror}.") from None
    return parse_board_file(data, name=name, names=names)


def parse_board_file(
    data: bytes, language: str = "en", name: str = "", names: RoomNames | None = None
) -> BoardFile:
    """
    >>> parse_board_file(b"Kitchen, front-hall, Bad, Salon, Relance, Cocina, Flur, BAGNO").board[:3]
    ('front_hall', 'bathroom', 'living_room')
    """
    reader = _Reader(language, name, names or RoomNames())
    try:
        return BoardFile(reader.read(data), tuple(reader.notes))
    except Fault as fault:
        message = reader.say(fault.key, fault.line, **fault.values)
        # When rooms are missing, they may be what was passed over.
        hints = reader.notes[:3] if fault.key in ("board.no_front_hall", "board.too_few") else []
        raise BoardError("\n".join([message, *hints])) from None


def commented_lines(data: bytes) -> list[str]:
    """Of a file that can be read. A comment that follows a room comes with that room."""
    lines = decode(data).splitlines()
    return [line for line in lines if _COMMENT.search(line) and not FORMAT_MARK.search(line)]


class _Reader:
    def __init__(self, language: str, name: str, names: RoomNames) -> None:
        self.names = names
        self.language = language
        self.name = name
        self.notes: list[str] = []

    def read(self, data: bytes) -> Board:
        titles, body, left_out = read_listing(data, self.names)
        if not body:
            raise Fault("board.no_rooms", rooms=self._choices)
        _check_titles(titles, self.names)
        if titles and _counts_on(titles[-1], body[0], self.names):
            self._spaces(titles[-1])  # It is meant as a space, so this says what is wrong with it.
        for line in titles:
            self._note("board.took_title", line.number, ", ".join(filter(None, line.cells)))
        for heading in left_out.cells:
            self._note("board.left_column", left_out.number, heading)
        body[0] = self._without_label(body[0])
        _check_not_drawn(body)
        spaces = [space for line in body for space in self._spaces(line)]
        self._check_numbers(spaces)
        return _from_the_start(spaces)

    def say(self, key: str, line: int | None, **values: object) -> str:
        message = text(self.language, key, **values)
        if line is None:
            return f"{self.name}: {message}" if self.name else message
        place = "board.at_file_line" if self.name else "board.at_line"
        return text(self.language, place, file=self.name, line=line, message=message)

    @property
    def _choices(self) -> str:
        rooms = dict.fromkeys([*ROOMS, *self.names.own])
        return ", ".join(self.names.shown(room, self.language) for room in rooms)

    def _note(self, key: str, line: int, typed: str) -> None:
        self.notes.append(self.say(key, line, typed=quote(typed)))

    def _without_label(self, line: Line) -> Line:
        """A list on one line may start with its title, as in `My board: Front Hall, Kitchen`."""
        first, *rest = line.cells
        if is_heading(first, "rooms"):
            label = first
            room = ""
        else:
            label, _, room = first.rpartition(":")
        if not self.names.read_phrase(label).strays:
            return line
        if len(self.names.read_phrase(" ".join([room, *rest])).rooms) < 2:
            return line
        self._note("board.took_title", line.number, label)
        return Line(line.number, [room, *rest])

    def _spaces(self, line: Line) -> list[Space]:
        rooms: list[RoomId] = []
        numbers: list[int] = []
        for cell in filter(None, line.cells):
            reading = self._read_cell(cell, line.number)
            rooms += reading.rooms
            numbers += reading.numbers
        if numbers and (not rooms or 1 < len(rooms) < len(numbers)):
            raise Fault("board.number_alone", line.number)
        if 1 < len(numbers) < len(rooms):
            raise Fault("board.unnumbered", line.number)
        spaces = []
        for at, room in enumerate(rooms):
            number = numbers[at] if at < len(numbers) else None
            spaces.append(Space(room, line.number, number))
        return spaces

    def _read_cell(self, cell: str, line: int) -> Reading:
        """A cell holds only rooms and numbers. A number may have a word such as "Space" with it."""
        reading = self.names.read_phrase(cell)
        strays = reading.strays
        if reading.numbers:
            strays = [word for word in strays if not is_heading(word, "numbers")]
        if not strays and (reading.rooms or reading.numbers):
            return reading
        without_number = cell.lstrip("0123456789.):- ") or cell
        typed = " ".join(strays) if len(reading.rooms) > 1 else without_number
        meant = self.names.nearest(typed)
        if meant:
            raise Fault("board.misspelt", line, typed=quote(typed), meant=meant)
        raise Fault("board.unknown", line, typed=quote(typed), rooms=self._choices)

    def _check_numbers(self, spaces: list[Space]) -> None:
        """Numbers only label the spaces. Where they might mean another order, or a count, ask."""
        numbered = [(space.number, space.line) for space in spaces if space.number is not None]
        if not numbered:
            return
        first_number, first_line = numbered[0]
        last_number, _ = numbered[-1]
        bare = [space for space in spaces if space.number is None and space.room != FRONT_HALL]
        if len(bare) > len(numbered):
            raise Fault("board.stray_number", first_line, number=first_number)
        if bare:
            raise Fault("board.unnumbered", bare[0].line)
        wrapped = False
        for (before, _), (number, line) in pairwise(numbered):
            if number > before + 1:
                self.notes.append(self.say("board.gap", line, number=number, before=before))
            elif number <= before:
                # A list that starts part of the way round goes back to its lowest number once.
                if wrapped or last_number >= first_number:
                    raise Fault("board.out_of_order", line, number=number, before=before)
                wrapped = True


def _check_titles(titles: list[Line], names: RoomNames) -> None:
    """The lines above the first room are titles, unless one looks like a room gone wrong."""
    cells = [(line.number, cell) for line in titles for cell in line.cells if cell]
    # What stands more than a whole board above the first room is none of its spaces.
    for number, cell in cells[-MAX_SPACES:]:
        if any(is_heading(cell, of) for of in HEADINGS):
            continue
        meant = names.nearest(cell, SLIP_OF_THE_PEN)
        if not meant:
            continue
        # A title may have a room in it: "My kitchen" is one, where "Kitchens" is a slip.
        mentions_it = names.read_phrase(cell).rooms and fold(meant) in fold(cell)
        if not mentions_it:
            raise Fault("board.room_or_title", number, typed=quote(cell), meant=meant)


def _counts_on(title: Line, first: Line, names: RoomNames) -> bool:
    """Above `2. Kitchen`, the line `1. Garage` is meant as a space."""
    typed = " ".join(title.cells).strip()
    if not typed[0].isdecimal():
        return False
    number = names.read_phrase(typed).numbers[0]
    numbers_below = names.read_phrase(" ".join(first.cells)).numbers
    return numbers_below[:1] == [number + 1]


def _check_not_drawn(lines: list[Line]) -> None:
    """A ring drawn in a spreadsheet would read as a good board, row by row, and be the wrong one."""
    hollow = [line for line in lines if _is_hollow(line)]
    if len(hollow) > 1:
        raise Fault("board.drawn", hollow[0].number)


def _is_hollow(line: Line) -> bool:
    """Whether a line has several rooms, and a gap after one of them with more beyond it."""
    cells = list(line.cells)
    while cells and not cells[-1]:
        cells.pop()
    rooms = sum(1 for cell in cells if fold(cell))
    return rooms > 1 and any(fold(cell) and not following for cell, following in pairwise(cells))


def _from_the_start(spaces: list[Space]) -> Board:
    """The board, turned so that the Front Hall comes first."""
    halls = [at for at, space in enumerate(spaces) if space.room == FRONT_HALL]
    if not halls:
        raise Fault("board.no_front_hall")
    if len(halls) > 1:
        raise Fault("board.two_front_halls", spaces[halls[1]].line, first=spaces[halls[0]].line)
    if len(spaces) < MIN_SPACES:
        raise Fault("board.too_few", count=len(spaces), least=MIN_SPACES)
    if len(spaces) > MAX_SPACES:
        raise Fault("board.too_many", spaces[MAX_SPACES].line, count=len(spaces), most=MAX_SPACES)
    return tuple(space.room for space in spaces[halls[0] :] + spaces[: halls[0]])
