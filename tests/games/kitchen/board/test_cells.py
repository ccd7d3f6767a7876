"""A spreadsheet with notes is the same board."""

import csv
import io
import random

import pytest

from cluck.games.kitchen.board import HOUSE, MAX_SPACES, MIN_SPACES, ROOMS
from cluck.games.kitchen.board.file import BoardError, parse_board_file
from cluck.locales import LANGUAGES, text

SCRAPS = [
    *("Hallway", "Front Hall", "Küche", "Room", "Notes", "Space", "was", "12", "é€", "★", "台所", "sep="),
    *("# Cluck board, format 2", "#1 choice", "# ", "#", "#REF!", "---", "\\", "'", '"', '""', " "),
    *(",", ", ", ";", "\t", "|", ":", "，", "\n", "\r\n", "\v", "\x85", "\u2028"),
]


def saved(rows, **dialect):
    file = io.StringIO(newline="")
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def with_note(note, headings=("Room", "Notes"), **dialect):
    cells = [{"Room": text("en", f"room.{room}"), "Notes": ""} for room in HOUSE]
    cells[3]["Notes"] = note
    return saved([headings, *([row[heading] for heading in headings] for row in cells)], **dialect)


@pytest.mark.parametrize(
    "sheet",
    [
        with_note("was Hallway, Bathroom", delimiter=";"),
        with_note("It was a\nHallway"),
        with_note("#1 choice", headings=("Notes", "Room")),
        with_note("hot, keep out", delimiter=";"),
        with_note("hot, keep out", delimiter="\t"),
        with_note("x, Room, y\nz, Kitchen", delimiter=";"),
    ],
    ids=range(6),
)
def test_a_note_changes_nothing(sheet):
    assert parse_board_file(sheet.encode()) == (HOUSE, ('Line 1: The column "Notes" was left out.',))


def any_sheet(dice):
    board = ("front_hall", *dice.choices(ROOMS[1:], k=dice.randint(MIN_SPACES, MAX_SPACES) - 1))
    language = dice.choice(LANGUAGES)
    columns = {
        text(language, "board.heading.rooms").split(",")[0]: [
            text(language, f"room.{room}") for room in board
        ]
    }
    for heading in dice.sample(["Notes", "Colour", "Why; or, not", "To do\n(maybe)"], dice.randint(1, 3)):
        columns[heading] = ["".join(dice.choices(SCRAPS, k=dice.randint(0, 4))) for _ in board]
    if dice.random() < 0.3:
        columns[dice.choice(["#", "Space", ""])] = range(1, len(board) + 1)
    headings = dice.sample(list(columns), len(columns))
    rows = [headings, *zip(*(columns[heading] for heading in headings), strict=True)]
    if dice.random() < 0.3:
        rows.insert(0, ["Our house, 2nd try"] + [""] * (len(headings) - 1))
    dialect = {
        "dialect": dice.choice(["excel", "excel-tab", "unix"]),
        "delimiter": dice.choice(",;\t|"),
        "quoting": dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
    }
    return board, saved(rows, **dialect)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_board_with_any_notes_in_any_dialect_reads_back_as_itself(encoding):
    dice = random.Random(encoding)
    for _ in range(100):
        board, sheet = any_sheet(dice)
        assert parse_board_file(sheet.encode(encoding, "replace")).board == board, sheet


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        (with_note("NOTE").replace("NOTE", '"big'), "Line 5: A quotation mark opens here"),
        (with_note("NOTE").replace("NOTE", '"a\r\nKitchen,"b'), "Line 5: A quotation mark opens here"),
        (with_note("") + 'Kitchen,"cut sho', "Line 22: A quotation mark opens here"),
        (with_note("", ("Notes", "Room")).replace(",Front", '"big,Front'), "Line 2: A quotation mark opens"),
        (with_note("NOTE").replace("NOTE", "was Hallway, Bad"), "Line 5: This line does not fit the header"),
        (with_note("NOTE").replace("NOTE\r\n", ""), "Line 5: This line does not fit the header on line 1."),
        (with_note("", ("Notes", "Room")) + "Kitchen", "Line 22: This line does not fit the header"),
        (with_note("", ("Notes", "Room")) + "# 1,Kichen", 'Line 22: "Kichen" is not a room.'),
        (with_note("two\nlines").replace("Notes", "Notes\nGarage,x"), 'Line 2: "Garage" is not a room.'),
        (with_note("two\nlines") + "Garage,", 'Line 23: "Garage" is not a room.'),
    ],
    ids=range(10),
)
def test_a_damaged_spreadsheet_is_refused_at_its_line(sheet, told):
    with pytest.raises(BoardError) as caught:
        parse_board_file(sheet.encode())
    assert told in str(caught.value)
