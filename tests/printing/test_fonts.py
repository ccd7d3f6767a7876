import pytest
from PIL import ImageStat

from cluck.printing.fonts import fonts_for
from cluck.printing.kit import NoFont
from tests.games.variants import example
from tests.platforms import needs_typst
from tests.printing.paper import cards, printed

pytestmark = needs_typst


def test_an_emoji_is_printed_in_colour_with_no_font_from_the_computer():
    assert fonts_for({"title": "🦡 👩🏽‍❤️‍💋‍👨🏿 1️⃣ 🇫🇷 🛏️ Барсук"}).families() == ["Nunito", "OpenMoji"]
    sheets = printed("chicken", variant=example("badger-night"), settings={"bonus": ["worm"]}, blank=3)
    ((sheet, card),) = ((sheet, card) for sheet, card in cards(sheets)[:42] if sheet.says("Golden egg", card))
    x, y = (round(mm * 72 / 25.4) for mm in card.middle)
    red, green, blue = ImageStat.Stat(sheet.page.render().to_pil().crop((x - 18, y - 4, x - 10, y + 4))).mean
    assert min(red, green) > 200 > 100 > blue


def test_a_letter_that_no_font_has_is_named():
    with pytest.raises(NoFont, match=r"rooms\.attic\.name: no font .*U\+E1234"):
        fonts_for({"title": "Fine", "rooms.attic.name": "Attic \U000e1234"})


@pytest.mark.parametrize(
    ("game", "things"),
    [
        ("chicken", {"cards": {"cat": {"name": "חתול!"}}}),
        pytest.param("kitchen", {"rooms": {"bathroom": {"name": "חתול!"}}}, marks=pytest.mark.wide),
    ],
)
def test_a_name_written_from_right_to_left_ends_on_its_left(game, things):
    try:
        sheets = printed(game, variant={"title": "חתול!", **things})
    except NoFont:
        pytest.skip("no font here has Hebrew")
    names = 0
    for sheet in sheets:
        for name in (run for run in sheet.words if "ל" in run.text):
            (x, y), (up_x, up_y) = name.box.middle, name.up
            marks = [
                run.box.middle
                for run in sheet.words
                if "!" in run.text and run.box.grown(3).touches(name.box)
            ]
            rightwards = [(mark_y - y) * up_x - (mark_x - x) * up_y for mark_x, mark_y in marks]
            assert min(rightwards) < 0
            names += 1
    assert names > len(sheets)
