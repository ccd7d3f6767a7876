from collections import Counter

import pytest

from cluck.engine.pawns import PAWNS
from cluck.games.kitchen.board import HOUSE, ROOMS
from cluck.locales import LANGUAGES, text
from tests.printing.paper import BLACK, Box, board_of, printed

TILED = [{"tiled": True}, {"lang": "fr", "paper": "letter", "tiled": True, "board": board_of(51)}]


def rooms_on(sheets, lang):
    """Each space's number, with the name that is written next after it."""
    names = {text(lang, f"room.{room}"): room for room in ROOMS}
    found = []
    for sheet in sheets:
        upright = [run.text for run in sheet.words if run.up == (0, -1)]
        found += [(int(word), names[upright[at + 1]]) for at, word in enumerate(upright) if word.isdigit()]
    return sorted(found)


def trimmed(sheet):
    xs, ys = sheet.cut_marks
    return Box(min(xs), min(ys), max(xs), max(ys))


@pytest.mark.parametrize(
    "options",
    [{"lang": "de", "paper": "letter"}, {"board": board_of(8)}, {"board": board_of(60)}, *TILED],
)
def test_the_house_has_every_space_once_and_in_order(options):
    board, lang = options.get("board", HOUSE), options.get("lang", "en")
    sheets = printed("kitchen", **options)[2:-2]
    assert len(sheets) == (4 if "tiled" in options else 1)
    assert rooms_on(sheets, lang) == list(enumerate(board))[1:]
    assert any(sheet.says(text(lang, "room.front_hall")) for sheet in sheets)


@pytest.mark.parametrize("options", TILED)
def test_the_four_sheets_make_one_large_rectangle_and_their_marks_meet(options):
    sheets = printed("kitchen", **options)[2:6]
    parts = [trimmed(sheet) for sheet in sheets]
    (left, top), (right, _), (_, bottom), _ = (part.size for part in parts)
    assert [part.size for part in parts] == [(left, top), (right, top), (left, bottom), (right, bottom)]
    assert left + right > 290
    assert top + bottom > 440

    corners = [(0, 0), (left, 0), (0, top), (left, top)]
    marks = []
    for sheet, part, (x, y) in zip(sheets, parts, corners, strict=True):
        dots = [shape.box.middle for shape in sheet.shapes if shape.fill == BLACK]
        marks += [(x + across - part.left, y + down - part.top) for across, down in dots]
    assert len(marks) == 8
    assert all(marks.count(pytest.approx(mark, abs=0.15)) == 2 for mark in marks)
    letters = [{run.text for run in sheet.words} & set("ABCD") for sheet in sheets]
    assert letters == [{"A", "C"}, {"A", "D"}, {"B", "C"}, {"B", "D"}]


def test_there_are_pawns_and_eggs_for_six_players_in_the_longest_game():
    sheet = printed("kitchen", tiled=True)[-2]
    strips = sheet.outlines((20, 80))
    assert [sheet.text(strip).split() for strip in strips] == [[text("en", f"pawn.{p}")] * 2 for p in PAWNS]
    eggs = Counter(sheet.fills(token) for token in sheet.outlines((20, 17.5)))
    ((colours, count),) = eggs.items()
    assert len(colours) > 1
    assert count >= 5 * 9 + 10


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_player_gets_a_reminder_card_with_the_whole_turn(lang):
    sheet = printed("kitchen", lang=lang, board=board_of(60))[-1]
    cards = sheet.outlines((88, 63))
    assert len(cards) == len(PAWNS)
    for card in cards:
        for step in ("kitchen", "roll", "bathroom", "living_room", "accuse", "right", "wrong", "win"):
            assert sheet.says(text(lang, f"print.reminder.{step}", count=5), card.grown(-3))


def test_the_rules_speak_only_of_this_board():
    usual, own = printed("kitchen", tiled=True)[1], printed("kitchen", board=board_of(8))[1]
    assert (usual.says("its own design"), usual.says("Hallway")) == (True, False)
    assert (own.says("its own design"), own.says("Hallway")) == (False, True)
