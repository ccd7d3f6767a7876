from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from cluck.locales import text
from tests.platforms import needs_typst
from tests.printing.paper import BACKS, BLACK, CARD, SHIFTED_BACKS, box_on_letter, cards, languages, printed

pytestmark = needs_typst

BASE = {"egg": 15, "hen": 10, "fox": 10}
BONUS = {"farmer": 1, "egg": 5, "rooster": 1} | dict.fromkeys(
    ["dog", "disguised_fox", "duck", "worm", "ostrich_egg"], 2
)
BARN_RED, YOLK = (217, 67, 47), (255, 194, 51)
DUPLEX = [BACKS, SHIFTED_BACKS]


def has_star(sheet, card):
    """The card's top left corner is the bottom left of the page's rectangle."""
    corner = card._replace(right=card.left + 17, top=card.bottom - 17)
    return any(shape.fill == YOLK and corner.holds(shape.box) for shape in sheet.shapes)


@pytest.mark.parametrize("lang", languages("it"))
def test_the_box_has_its_52_poker_cards_with_the_bonus_ones_starred(lang):
    found = cards(printed(**box_on_letter(lang)))[:52]
    assert Counter((sheet.text(card), has_star(sheet, card)) for sheet, card in found) == {
        (text(lang, f"card.{card}"), starred): copies
        for starred, part in ((False, BASE), (True, BONUS))
        for card, copies in part.items()
    }


def test_each_name_has_a_picture_of_its_own():
    found = cards(printed(**BACKS))[:52]
    looks = {(sheet.text(card), sheet.fills(card)) for sheet, card in found}
    # The farmer's five eggs also show the farmer.
    assert len(looks) == len({colours for _, colours in looks}) == 11


@pytest.mark.parametrize("lang", languages("it"))
def test_the_reference_cards_cover_every_card(lang):
    spare = cards(printed(**box_on_letter(lang)))[52:]
    assert len(spare) == 4
    for kind in BASE | BONUS:
        assert (
            sum(sheet.says(text(lang, f"print.reference.{kind}"), card.grown(-3)) for sheet, card in spare)
            == 2
        )


@pytest.mark.parametrize("options", DUPLEX)
def test_every_edge_of_a_card_has_a_cut_mark_at_both_ends(options):
    for sheet, card in cards(printed(**options)):
        xs, ys = sheet.cut_marks
        for edge, marks in ((card.left, xs), (card.right, xs), (card.top, ys), (card.bottom, ys)):
            assert marks.count(pytest.approx(edge, abs=0.01)) == 2


def test_there_are_no_backs_unless_asked_for():
    sheets = printed(**box_on_letter("it"))
    assert [len(sheet.outlines(CARD)) for sheet in sheets] == [0, 0, 8, 8, 8, 8, 8, 8, 8, 0, 0]


@pytest.mark.parametrize("options", DUPLEX)
def test_each_back_falls_behind_its_front_when_the_sheet_is_turned_over(options):
    sheets, (right, down) = printed(**options), options.get("offset_mm", (0, 0))
    assert not cards(sheets[1::2])
    matched = 0
    for front, back in zip(sheets[::2], sheets[1::2], strict=False):
        reds = [shape.box for shape in back.shapes if shape.fill == BARN_RED]
        backs = [box.middle for box in reds if box.size == CARD]
        for card in front.outlines(CARD):
            x, y = card.middle
            behind = (front.width - x + right, y + down)
            matched += pytest.approx(behind, abs=0.05) in backs
            # The colour runs on past the cut, to forgive the drift from sheet to sheet.
            width, height = CARD
            area = card._make(
                (behind[0] - width / 2, behind[1] - height / 2, behind[0] + width / 2, behind[1] + height / 2)
            )
            assert any(box.holds(area.grown(1.9)) for box in reds)
    assert matched == 52


def test_a_card_is_the_same_way_up_on_both_sides():
    front, back = printed(**BACKS)[-3:-1]
    (title,) = {run.up for run in front.words if run.text == "Bonus cards"}
    (reverse,) = {run.up for run in back.words if run.text == "Bonus cards"}
    assert (title, reverse) == ((-1, 0), (1, 0))


@pytest.mark.parametrize("options", DUPLEX)
def test_the_test_grid_moves_with_the_backs(options):
    cover, reverse = printed(**options)[:2]
    right, down = options.get("offset_mm", (0, 0))
    ((x, y),) = (s.box.middle for s in cover.shapes if s.stroke == BLACK and s.box.size == (18, 0))
    upright = [s.box.middle for s in reverse.shapes if s.stroke == BLACK and s.box.size == (0, 10)]
    assert upright[1] == pytest.approx((cover.width - x + right, y + down), abs=0.05)


def test_the_eight_eggs_can_be_told_apart_in_black_and_white():
    sheet = printed(**BACKS)[-1]
    pieces = sheet.outlines((44, 57))
    eggs = [box for box in pieces if not sheet.text(box)]
    assert (len(eggs), len(pieces)) == (8, 16)
    grey = sheet.picture(dots_per_mm=2)

    def pattern(box):
        """Where the egg differs from its own main shade."""
        x, y = (round(2 * mm) for mm in box.middle)
        patch = grey.crop((x - 26, y - 8, x + 26, y + 14))
        main = max(patch.getcolors())[1]
        return patch.point(lambda shade: 255 * (abs(shade - main) > 25))

    for one, other in combinations(map(pattern, eggs), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.15 * 255
