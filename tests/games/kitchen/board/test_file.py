import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluck.games.kitchen.board import HOUSE, ROOMS, check_board
from cluck.games.kitchen.board.file import BoardError, parse_board_file, read_board_file
from cluck.games.kitchen.board.room_names import RoomNames
from cluck.locales import LANGUAGES, text

KITCHEN = Path(__file__).parents[1]
NAMES = [text("en", f"room.{room}") for room in HOUSE]
GERMAN = [text("de", f"room.{room}") for room in HOUSE]


def parse_board(data, language="en"):
    return parse_board_file(data, language).board


def lines(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def numbered(pattern, first=1):
    return [pattern.format(number, name) for number, name in enumerate(NAMES, first)]


def complaint(typed, language="en"):
    with pytest.raises(BoardError) as caught:
        parse_board(typed.encode() if isinstance(typed, str) else typed, language)
    return str(caught.value)


def test_the_default_board_is_the_one_in_the_rules():
    assert read_board_file(KITCHEN.parents[1] / "cases/house.txt").board == HOUSE


def test_a_file_saved_by_the_editor_in_format_1_still_opens():
    assert read_board_file(KITCHEN / "fixtures/board-1.txt").board == (*ROOMS, "bathroom", "kitchen")


FORMS = {
    "commas": ", ".join(NAMES),
    "semicolons": ";".join(NAMES) + ";",
    "tabs": "\t".join(NAMES),
    "spaces alone": " ".join(NAMES),
    "quotes": ",".join(f'"{name}"' for name in NAMES),
    "five to a line": lines(", ".join(NAMES[at : at + 5]) + "," for at in range(0, 20, 5)),
    "codes": lines(HOUSE),
    "capitals and hyphens": lines(NAMES).upper().replace(" ", "-"),
    "run together": lines(NAMES).replace(" ", ""),
    "no accents": lines(GERMAN).replace("ü", "u"),
    "umlauts spelt out": lines(GERMAN).replace("ü", "ue"),
    "accents typed apart": lines(GERMAN).replace("ü", "u\u0308"),
    "hard spaces": lines(NAMES).replace(" ", "\xa0"),
    "bullets": lines(f"- {name}" for name in NAMES),
    "numbered": lines(numbered("{}. {}")),
    "numbered from 0": lines(numbered("{}) {}", 0)),
    "numbered on one line": ", ".join(numbered("{} {}")),
    "numbered in words": lines(numbered("Space {}: {}")),
    "number column": lines("Space,Room", numbered("{},{}")),
    "number column under a hash": lines("#,Room,Notes", numbered("{},{},upstairs")),
    "number column last": lines("Raum;Nr.", numbered("{1};{0}")),
    "number column of decimals": lines(numbered("{}.0,{}")),
    "number row": lines(",".join(map(str, range(1, 21))), ",".join(NAMES)),
    "labelled rows": lines("Space," + ",".join(map(str, range(1, 21))), "Room," + ",".join(NAMES)),
    "empty cells around": lines(",,", (f",{name},," for name in NAMES), ",,"),
    "markdown": lines("```", "| No | Room |", "|---|---|", numbered("| {} | {} |"), "```"),
    "title": lines("Chicken in the Kitchen", "======", NAMES),
    "title with a room in it": lines("My kitchen", NAMES),
    "title and header": lines("Our house, 2nd try", "", "Room", NAMES),
    "title with a year": lines("2026 board", numbered("{}. {}")),
    "title on the same line": "My board: " + ", ".join(NAMES),
    "comments": lines("# Kitchen, Kitchen", "", (f"{name}  # was: Hallway" for name in NAMES), '"# a, b",'),
    "comments like a header": lines(NAMES[:3], "#", "# Name, Room", "#,Kitchen", NAMES[3:]),
    "a title like a header": lines("Board, by Sam", "Second try", ", ".join(NAMES)),
    "comments with open quotes": lines(f'{name} # 12", "wide' for name in NAMES),
    "notes, typed": lines(
        "Room, Notes", (f'{name}, "big" window # was, Hallway' for name in NAMES), "# a, b"
    ),
    "notes first, typed": lines("Notes, Room", "# first, the hall", (f"x, {name}" for name in NAMES)),
    "notes under other separators": lines("Room,Notes", (f"{name};Hallway" for name in NAMES)),
    "notes on some lines": lines("Room,Notes", NAMES[:5], (f"{name},Hallway" for name in NAMES[5:])),
    "notes and an unnamed index": lines(",Room,Notes", numbered("{},{},Hallway", 0)),
    "rooms under Space": lines("Space;Notes", (f"{name};was Hallway, Bad" for name in NAMES)),
    "CR CR LF": "\r\r\n".join(NAMES),
    "CRLF": "\r\n".join(NAMES) + "\r\n\x1a",
    "CR": "\r".join(NAMES),
    "starting elsewhere": lines(NAMES[7:], NAMES[:7]),
    "numbered, starting elsewhere": lines(numbered("{} {}")[7:], numbered("{} {}")[:7]),
    **{language: lines(text(language, f"room.{room}") for room in HOUSE) for language in LANGUAGES},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_typing_it_gives_the_same_board(form):
    assert parse_board(FORMS[form].encode()) == HOUSE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_every_way_of_saving_it_gives_the_same_board(encoding, language):
    assert parse_board(FORMS[language].encode(encoding)) == HOUSE


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_stands_for_two_rooms(language):
    for room in ROOMS:
        for name in [text(language, f"room.{room}"), *text(language, f"board.synonyms.{room}").split(", ")]:
            assert RoomNames().read_phrase(name) == ([room], [], []), name


def test_everyday_names_are_understood():
    board = parse_board(
        "Hall d'entrée, Bad, Salle de bains, Sala de estar, Salotto, Re-roll, Gang, WC".encode()
    )
    assert board[1:] == (
        "bathroom",
        "bathroom",
        "living_room",
        "living_room",
        "roll_again",
        "hallway",
        "bathroom",
    )


def test_the_author_is_told_of_all_that_was_passed_over():
    rows = numbered("{}0,{},near the stairs")
    board, notes = parse_board_file(lines("Garage", "No,Room,Notes", rows).encode())
    assert board == HOUSE
    assert notes[:3] == (
        'Line 1: "Garage" was taken as a title, not as a space.',
        'Line 2: The column "Notes" was left out.',
        "Line 4: The numbers jump from 10 to 20. No space was put between them.",
    )


RING = lines(
    ",".join(NAMES[:6]), (f"{NAMES[19 - n]},,,,,{NAMES[6 + n]}" for n in range(4)), ",".join(NAMES[10:16])
)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (lines(NAMES[:6], "Kichen", NAMES[6:]), 'Line 7: "Kichen" is not a room. Did you mean "Kitchen"?'),
        (lines("Kichen", NAMES), 'Line 1: "Kichen" is not a room. Did you mean "Kitchen"?'),
        (
            lines("My board", "Living Rom", NAMES),
            'Line 2: "Living Rom" is not a room. Did you mean "Living Room"?',
        ),
        (lines("Frnt Hall", NAMES[1:]), 'Did you mean "Front Hall"?'),
        (lines("1. Garage", numbered("{}. {}", 2)), 'Line 1: "Garage" is not a room.'),
        (lines("Garage, Kitchen", NAMES), 'Line 1: "Garage" is not a room.'),
        (" ".join([*NAMES, "Atic"]), 'Line 1: "Atic" is not a room.'),
        (lines(NAMES, "Zoo"), 'Line 21: "Zoo" is not a room. Choose from Front Hall, Kitchen,'),
        (lines(NAMES[:3], "???", NAMES[3:]), 'Line 4: "???" is not a room.'),
        (lines(NAMES[:3], "#REF!", NAMES[3:]), 'Line 4: "#REF!" is not a room.'),
        (
            lines(NAMES[:3], "Kitchen, 2", NAMES[3:]),
            "Line 4: This room has the number 2, but others have none.",
        ),
        (lines(numbered("{},{}"), "21,"), "Line 21: There is a number here with no room."),
        (lines(numbered("{},{}"), "Kitchen"), "Line 21: A room here has no number"),
        (lines(sorted(numbered("{1},{0}"))), "Put the spaces in order"),
        (lines("#,Room", sorted(numbered("{},{}"))), "Put the spaces in order"),
        (lines(["x"] * 4000, "Front Hall" + ",Bad" * 2000), "Line 4001: Too many spaces"),
        (lines(NAMES, "\x1b[2J" + "z" * 5000), 'Line 21: "[2Jzzz'),
        (RING, "Line 2: This looks like a drawing of the board."),
        (lines(NAMES[1:]), "There is no Front Hall."),
        (lines("Start here", NAMES[1:]), '"Start here" was taken as a title'),
        (lines(NAMES, "Diele"), "Line 21: This is a second Front Hall: the first is on line 1."),
        (lines(NAMES[:7]), "at least 8, and this has 7."),
        (
            lines(NAMES, ["Hallway"] * 41),
            "Line 61: Too many spaces: a board has at most 60, and this has 61.",
        ),
        (lines(NAMES, "#" * 65536), "at most 64 KB"),
        ("", "There are no rooms in this file."),
        (b"PK\x03\x04\x14\x00", "Save the list as CSV"),
        (
            lines("# Cluck board, format 2", "Attic"),
            "Line 1: This board has format 2: it needs a newer Cluck.",
        ),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_board_gets_its_cause_and_its_line(typed, told):
    assert told in complaint(typed)
    assert len({complaint(typed, language) for language in LANGUAGES}) == len(LANGUAGES)


def test_the_smallest_and_largest_boards_are_allowed():
    assert len(parse_board(lines(NAMES[:8]).encode())) == 8
    assert len(parse_board(lines(NAMES, ["Hallway"] * 40).encode())) == 60


def test_an_error_names_the_file_and_can_cross_between_processes(tmp_path):
    (path := tmp_path / "mine.csv").write_text(lines(NAMES, "Küchr"), encoding="utf-8")
    with pytest.raises(BoardError) as caught:
        read_board_file(path)
    told = f'{path}, line 21: "Küchr" is not a room. Did you mean "Küche"?'
    assert str(pickle.loads(pickle.dumps(caught.value))) == told
    with pytest.raises(BoardError, match="Cannot read"):
        read_board_file(tmp_path)


SCRAPS = st.sampled_from([*NAMES[:5], "Room", "No", "1", "2", "²", ",", '"', ":", "#", "\n", " "])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(SCRAPS | st.text(max_size=2)).map("".join), st.binary(max_size=3), st.booleans())
def test_any_file_gives_a_board_or_a_message(typed, noise, rooms_follow):
    try:
        board = parse_board(noise + lines(typed, NAMES if rooms_follow else []).encode())
    except BoardError:
        return
    check_board(board)
