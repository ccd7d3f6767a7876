import re
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageStat

import cluck
from cluck.printing.contents import contents
from cluck.printing.fonts import NoFont, fonts_for
from cluck.printing.pdf import make_pdf
from cluck.printing.pictures import COLOURS, ROOM_COLOURS, picture_of
from tests.games.variants import example, largest, largest_kitchen
from tests.printing.paper import CARD, GREY, cards, kit_of, printed, sheets_of


def test_a_variants_kit_has_its_title_its_deck_and_blank_cards():
    sheets = printed("chicken", variant=example("badger-night"), settings={"bonus": ["worm"]}, blank=3)
    assert all(sheet.says("Badger night") for sheet in sheets)
    names = Counter(re.sub(r"[^\w ]", "", sheet.text(card)).strip() for sheet, card in cards(sheets)[:45])
    assert names == {
        "Egg": 15,
        "Hen": 10,
        "Fox": 10,
        "Dog": 2,
        "Worm": 2,
        "Badger": 2,
        "Golden egg": 1,
        "": 3,
    }
    assert all(sheets[0].says(words) for words in ("What is different", "42 cards", "3 blank", "OpenMoji"))
    assert not sheets[1].says("Rooster")
    assert any(sheet.says("counts as three", card) for sheet, card in cards(sheets)[45:])


def test_the_numbers_on_paper_are_the_variants():
    sheets = printed("chicken", variant=example("first-sums"), settings={"house_rules": ["exactly_five"]})
    assert sheets[-2].says("Exactly 3? Slap!")
    assert not sheets[-2].says("Chases")
    assert sheets[-1].says("cut it in 2")
    egg = sheets[-1].outlines((44, 57))[0]
    lines = [
        s.box for s in sheets[-1].shapes if s.stroke and not s.fill and s.box.size[1] < 8 < s.box.size[0]
    ]
    assert len([line for line in lines if egg.grown(4).holds(line)]) == 1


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
        ("kitchen", {"rooms": {"bathroom": {"name": "חתול!"}}}),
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


def test_no_room_is_so_pale_that_a_white_emoji_is_lost_on_it():
    assert all(min(bytes.fromhex(wash[1:])) < 210 for wash, _ in ROOM_COLOURS)


@pytest.mark.parametrize(("to_win", "needed"), [(5, 25), (10, 55)])
def test_the_eggs_that_are_said_to_be_enough_are_on_the_sheet(to_win, needed):
    sheet = printed("kitchen", settings={"eggs_to_win": to_win})[-2]
    assert sheet.says(f"{needed} are enough for a game to {to_win} eggs")
    assert len(sheet.outlines((20, 17.5))) >= needed


def test_a_name_that_looks_like_markup_stays_text():
    tricky = '#panic("x") *a* $b$ ] \\ <d> {count}'
    pdf = make_pdf(kit_of("chicken", variant={"title": tricky, "cards": {"cat": {"name": tricky}}}))
    assert pypdfium2.PdfDocument(pdf).get_metadata_value("Title") == tricky
    assert sum(sheet.says(tricky, card) for sheet, card in cards(sheets_of(pdf))[:36]) == 1


def test_a_house_has_its_own_rooms_dice_and_blank_rooms():
    _, rules, board, blanks, dice, _, reminders = printed(
        "kitchen", variant=example("slippery-stairs"), blank=2
    )
    assert all(rules.says(words) for words in ("18 red cards", "4 sides", "back three spaces"))
    assert [run.text for run in board.words].count("St") == 2 + 1
    assert [shape.box.size[0] for shape in blanks.shapes if shape.stroke == GREY] == [176 / 4] * 2
    assert [sorted(dice.text(top).split()) for top in dice.outlines((84, 84))] == [sorted("1234" * 2)] * 2
    assert reminders.says("two eggs", reminders.outlines(CARD)[0])


def test_the_largest_deck_is_whole_and_each_front_starts_a_sheet():
    sheets = printed("chicken", variant=largest(), backs=True, lang="de", paper="letter")
    fronts = [at for at, sheet in enumerate(sheets) if sheet.says("·  Karten  ·")]
    assert len(fronts) > 120 / 8
    assert fronts == list(range(fronts[0], len(sheets) - 1, 2))
    assert fronts[0] % 2 == 0


def test_the_longest_words_stay_on_the_page_and_large_enough_to_read():
    house = largest_kitchen() | {"title": "W" * 60}
    house["rooms"] = {id: room | {"name": "W" * 60} for id, room in house["rooms"].items()}
    sheets = printed("kitchen", variant=house, lang="de", paper="letter")
    assert sum(sheet.says("So wird gespielt") for sheet in sheets) > 1
    for sheet in (*sheets[:2], sheets[-4], sheets[-1]):
        for run in sheet.words:
            assert run.points >= 5.9, run
            assert sheet.reachable.holds(run.box), run


def test_a_new_room_has_the_colour_that_it_has_on_the_page():
    kit = kit_of("kitchen", variant=example("pantry-raid"))
    assert contents(kit)["rooms"]["pantry"]["picture"].colours == ("#b9bd5a", "#969b38")


def test_a_badge_has_the_pages_colours_and_initials():
    page = (Path(cluck.__file__).parent / "web" / "lib" / "picture.js").read_text(encoding="utf-8")
    assert tuple(re.findall(r'\["(#\w+)", "(#\w+)"\]', page)) == COLOURS + ROOM_COLOURS
    assert [picture_of(name, "").letters for name in ("stairs", "golden_egg", "?!")] == ["St", "GE", "?"]
