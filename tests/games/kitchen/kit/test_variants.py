from cluck.printing.contents import contents
from tests.games.variants import example, largest_kitchen
from tests.platforms import needs_typst
from tests.printing.paper import CARD, GREY, kit_of, printed

pytestmark = needs_typst


def test_a_house_has_its_own_rooms_dice_and_blank_rooms():
    _, rules, board, blanks, dice, _, reminders = printed(
        "kitchen", variant=example("slippery-stairs"), blank=2
    )
    assert all(rules.says(words) for words in ("18 red cards", "4 sides", "back three spaces"))
    assert [run.text for run in board.words].count("St") == 2 + 1
    assert [shape.box.size[0] for shape in blanks.shapes if shape.stroke == GREY] == [176 / 4] * 2
    assert [sorted(dice.text(top).split()) for top in dice.outlines((84, 84))] == [sorted("1234" * 2)] * 2
    assert reminders.says("two eggs", reminders.outlines(CARD)[0])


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
