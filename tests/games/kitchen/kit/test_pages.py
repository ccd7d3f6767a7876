from collections import Counter

import pytest

from cluck.engine.pawns import PAWNS
from cluck.games.kitchen.board import HOUSE, ROOMS
from cluck.locales import text
from tests.platforms import needs_typst
from tests.printing.paper import (
    BLACK,
    HOUSE_ON_LETTER,
    LARGEST_HOUSE,
    SMALLEST_HOUSE,
    TILED,
    TILED_ODD,
    Box,
    languages,
    printed,
    wide,
)

pytestmark = needs_typst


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
    [SMALLEST_HOUSE, LARGEST_HOUSE, TILED, wide(TILED_ODD), wide(HOUSE_ON_LETTER)],
)
def test_the_house_has_every_space_once_and_in_order(options):
    board, lang = options.get("board", HOUSE), options.get("lang", "en")
    sheets = printed(**options)[2:-2]
    assert len(sheets) == (4 if "tiled" in options else 1)
    assert rooms_on(sheets, lang) == list(enumerate(board))[1:]
    assert any(sheet.says(text(lang, "room.front_hall")) for sheet in sheets)


@pytest.mark.parametrize("options", [TILED, wide(TILED_ODD)])
def test_the_four_sheets_make_one_large_rectangle_and_their_marks_meet(options):
    sheets = printed(**options)[2:6]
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
    sheet = printed(**TILED)[-2]
    strips = sheet.outlines((20, 80))
    assert [sheet.text(strip).split() for strip in strips] == [[text("en", f"pawn.{p}")] * 2 for p in PAWNS]
    eggs = Counter(sheet.fills(token) for token in sheet.outlines((20, 17.5)))
    ((colours, count),) = eggs.items()
    assert len(colours) > 1
    assert count >= 5 * 9 + 10


@pytest.mark.parametrize(("options", "to_win", "needed"), [(TILED, 5, 25), (SMALLEST_HOUSE, 10, 55)])
def test_the_eggs_that_are_said_to_be_enough_are_on_the_sheet(options, to_win, needed):
    sheet = printed(**options)[-2]
    assert sheet.says(f"{needed} are enough for a game to {to_win} eggs")
    assert len(sheet.outlines((20, 17.5))) >= needed


@pytest.mark.parametrize("lang", languages("de"))
def test_each_player_gets_a_reminder_card_with_the_whole_turn(lang):
    sheet = printed(**LARGEST_HOUSE | {"lang": lang})[-1]
    cards = sheet.outlines((88, 63))
    assert len(cards) == len(PAWNS)
    for card in cards:
        for step in ("kitchen", "roll", "bathroom", "living_room", "accuse", "right", "wrong", "win"):
            assert sheet.says(text(lang, f"print.reminder.{step}", count=5), card.grown(-3))


def test_the_rules_speak_only_of_this_board():
    usual, own = printed(**TILED)[1], printed(**SMALLEST_HOUSE)[1]
    assert (usual.says("made up its own"), usual.says("Hallway")) == (True, False)
    assert (own.says("made up its own"), own.says("Hallway")) == (False, True)
