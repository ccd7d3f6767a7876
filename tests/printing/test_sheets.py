"""What holds for every sheet of every kit."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from cluck.locales import LANGUAGES, text
from cluck.printing import contents
from tests.platforms import needs_typst
from tests.printing.paper import (
    BACKS,
    BLACK,
    HOUSE_ON_LETTER,
    LARGEST_HOUSE,
    SHIFTED_BACKS,
    SIZES,
    TILED,
    TILED_ODD,
    Box,
    box_on_letter,
    kit_of,
    printed,
    wide,
)

pytestmark = needs_typst
KITS = [
    pytest.param(box_on_letter("it"), id="box"),
    pytest.param(BACKS, id="backs"),
    pytest.param(SHIFTED_BACKS, id="shifted-backs"),
    pytest.param(LARGEST_HOUSE, id="house"),
    pytest.param(TILED, id="tiled"),
    wide(TILED_ODD, id="tiled-odd"),
    wide(HOUSE_ON_LETTER, id="house-on-letter"),
    *(wide(box_on_letter(lang), id=f"box-{lang}") for lang in LANGUAGES if lang != "it"),
    *(wide(LARGEST_HOUSE | {"lang": lang}, id=f"house-{lang}") for lang in LANGUAGES if lang != "de"),
]


@pytest.fixture(params=KITS)
def options(request):
    return request.param


def test_every_page_is_upright_and_the_size_of_the_paper(options):
    for sheet in printed(**options):
        assert (sheet.width, sheet.height) == pytest.approx(SIZES[options.get("paper", "a4")], abs=0.01)


def test_no_ink_falls_where_a_home_printer_cannot_reach(options):
    for sheet in printed(**options):
        inked = ImageChops.invert(sheet.picture(dots_per_mm=2)).getbbox()
        left, top, right, bottom = (dots / 2 for dots in inked)
        reach = sheet.reachable.grown(0.5)  # One dot.
        assert reach.left <= left < right <= reach.right
        assert reach.top <= top < bottom <= reach.bottom


def test_every_page_has_true_rulers(options):
    for sheet in printed(**options):
        lines = [shape.box.size for shape in sheet.shapes if shape.stroke == BLACK]
        assert (0, 100) in lines
        assert (0, 101.6) in lines
        assert sheet.says("10 cm")
        assert sheet.says("4 in")


def test_it_is_all_vectors_in_one_embedded_font(options):
    for sheet in printed(**options):
        assert {found.type for found in sheet.objects} == {raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT}
        assert all(run.embedded and "Nunito" in run.font for run in sheet.words)


def test_no_text_is_tiny_off_the_page_or_on_top_of_another(options):
    for sheet in printed(**options):
        for run in sheet.words:
            assert run.points >= 5.9, run
            assert sheet.reachable.holds(run.box), run
        for one, other in combinations(sheet.words, 2):
            assert not one.box.grown(-0.2).touches(other.box), (one, other)


def test_no_cut_goes_through_a_word(options):
    for sheet in printed(**options):
        xs, ys = sheet.cut_marks
        if not xs:
            continue
        block = Box(min(xs), min(ys), max(xs), max(ys))
        for run in sheet.words:
            left, top, right, bottom = run.box.grown(0.5)
            # An instruction has done its work by the time that it is cut up.
            if block.touches(run.box) and not sheet.is_between_blocks(run.box):
                assert not any(left < x < right for x in xs), run
                assert not any(top < y < bottom for y in ys), run


def test_the_rules_are_whole_on_one_page(options):
    kit = kit_of(**options)
    (page,) = (sheet for sheet in printed(**options) if sheet.says(text(kit.lang, "rules.title.details")))
    for section in contents.contents(kit)["sections"]:
        for item in section["items"]:
            assert page.says(item["text"])
    assert min(run.points for run in page.words if run.up == (0, -1)) >= 8


def test_the_printed_rules_are_for_a_real_table():
    rules = printed(**BACKS)[2]
    assert rules.says("Thumb down challenges")
    assert not rules.says("seconds")


@pytest.mark.parametrize(
    ("kit", "credits"),
    [(BACKS, ["Charles Bossart", "Poule Poule", "okaluda.fr"]), (TILED, ["Stalbaum", "Sourdough Games"])],
)
def test_the_cover_credits_the_designers_and_every_page_says_unofficial(kit, credits):
    sheets = printed(**kit)
    assert all(sheets[0].says(credit) for credit in credits)
    assert all(sheet.says("unofficial") for sheet in sheets)


@pytest.mark.parametrize("kit", [BACKS, wide(TILED)])
def test_saving_ink_saves_a_third_or_more_and_loses_no_word(kit):
    def ink(sheets):
        return sum(255 - ImageStat.Stat(sheet.picture(dots_per_mm=1)).mean[0] for sheet in sheets)

    colour, saving = printed(**kit), printed(**kit, ink="saving")
    assert ink(saving) < 2 / 3 * ink(colour)
    assert [sheet.text() for sheet in saving] == [sheet.text() for sheet in colour]
