import json
from collections import Counter
from xml.etree import ElementTree

import pytest

from cluck.games.kitchen.lab.report.twin_games import CHOICES_A_GAME
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.lab.report.batches import Batch
from cluck.lab.report.export import to_json, to_spreadsheet
from cluck.lab.report.figure import Key
from cluck.lab.report.page import page
from cluck.locales import LANGUAGES
from tests.games.kitchen.lab.ideas import IDEAS
from tests.games.kitchen.lab.report import small
from tests.games.variants import example, generated
from tests.lab.report.test_export import rows
from tests.lab.reporting import reads

WATCHED, TWINS = Batch("table", "wary", 4, 400, 1), Batch("twins", "expert", 2, 600, 1)


def found(variant, *batches, name="ours"):
    return small.found(Settings(variant=variant), *batches, name=name)


def house(**rooms):
    return {"board": ["front_hall", *[*rooms] * (7 // len(rooms) + 1)], "rooms": rooms}


def test_an_egg_is_put_down_to_the_room_that_gave_it_whatever_that_is_called():
    variant = house(accusation={"pass_eggs": 2}, hallway={})
    variant["rooms"]["front_hall"] = {"pass_eggs": 0}
    board = found(variant, WATCHED)
    shares = {key.subject: it.estimate.value for key, it in board.figures.items() if key.measure == "eggs"}
    assert shares == {"front_hall": 0, "bathroom": 0, "rooms.accusation": 1, "accusation": 0}


def test_whoever_leaps_over_a_number_of_eggs_was_the_first_to_reach_it():
    board = found(house(nest={"land": {"effects": [{"do": "eggs", "n": 5}]}}), WATCHED)
    assert [board.figures[Key("leader", 4, eggs)].value for eggs in "24"] == [0, 0]


def test_eggs_that_everyone_starts_with_make_no_leader():
    def marks(board):
        return [key.subject for key in board.figures if key.measure == "leader"]

    assert marks(found({"start_eggs": 2}, WATCHED)) == ["3", "4"]
    assert marks(level := found({"start_eggs": 4}, WATCHED)) == []
    assert "leader" not in reads(level)


def test_two_rooms_whose_rules_start_alike_are_two_choices():
    board = found(example("pantry-raid"), WATCHED, TWINS)
    assert "Showing (Bathroom)" in reads(board)
    assert "Pantry, on landing" in reads(board)
    assert board.figures[Key("eggs", 4, "pantry")].estimate.low > 0
    assert json.loads(to_json([board], 1))["boards"][0]["variant"] == example("pantry-raid")


def test_a_game_has_twins_for_only_some_of_many_choices():
    rule = {"may": True, "effects": [{"do": "eggs"}]}
    settings = Settings(variant=house(**{f"r{n}": {"land": rule, "start": rule} for n in range(8)}))
    totals = small.found(settings, TWINS._replace(budget=1)).totals
    assert Counter(key[0] for key in totals)["pairs"] == CHOICES_A_GAME


def test_each_of_two_variants_is_told_with_its_own_rules():
    boards = [found(example(name), WATCHED, name=name) for name in ("pantry-raid", "slippery-stairs")]
    written = ElementTree.fromstring(page(boards, "fr", 1).partition("</head>")[2].replace("</html>", ""))
    said = "".join(written.itertext())
    for board, section in zip(boards, written.findall(".//section[@class='components']"), strict=True):
        description = GAME.describe(board.settings, "fr")
        assert description.differences
        assert all(item.text in "".join(section.itertext()) for item in description.differences)
        assert all(
            item.text in said
            for part in description.sections_for("screen")
            for item in part.items
            if item.ruling
        )
    assert {"🥫", "🛏️", "S"} <= {sign.text for sign in written.findall(".//symbol//text")}


def test_variants_that_are_won_with_other_numbers_of_eggs_each_show_their_own_leader():
    boards = [found({"eggs_to_win": eggs}, WATCHED) for eggs in (6, 3)]
    assert all(f"First to {eggs} eggs" in reads(*boards) for eggs in (5, 2))


def test_a_comparison_shows_that_a_room_which_was_taken_out_gives_no_eggs():
    corridor = found(house(hallway={}), WATCHED._replace(budget=6000))
    printed = found(None, WATCHED._replace(budget=2000))
    assert "Bathroom: 0.0% instead of" in reads(corridor, printed)


def test_names_stay_text():
    name = "=<img src=x>{0}&"
    attic = {"name": name, "land": {"may": True, "effects": [{"do": "eggs"}]}}
    board = found(house(attic=attic) | {"title": name}, WATCHED, TWINS, name=name)
    assert "<img" not in page([board], "en", 1)
    assert f"{name}, on landing" in reads(board)
    assert {row["board"] for row in rows(to_spreadsheet([board], 1).as_csv())} == {f"'{name}"}


@pytest.mark.parametrize("seed", range(10))
def test_any_variant_has_a_page(seed):
    board = found(generated("kitchen", seed), WATCHED._replace(budget=50))
    shares = [it.estimate.value for key, it in board.figures.items() if key.measure == "eggs"]
    assert sum(shares) == pytest.approx(1) or (not shares and board.total("unfinished"))
    assert page([board, found(None)], LANGUAGES[seed % 5], 1).count('class="components"') == 2


def subjects(board, measure):
    return {key.subject: it.estimate.value for key, it in board.figures.items() if key.measure == measure}


def test_a_cards_rule_is_a_choice_and_a_source_of_eggs_under_the_cards_name():
    board = found(IDEAS["face-cards"], WATCHED._replace(budget=2000), TWINS)
    assert subjects(board, "eggs")["cards.king.1"] > 0
    assert "cards.queen.1" in subjects(board, "choice")
    assert "King" in reads(board)
    assert "cards.king" not in reads(board)


def test_eggs_on_the_way_back_are_put_down_to_the_room_that_was_passed():
    back = {"when": "roll", "effects": [{"do": "turn_back"}]}
    pays = {"when": "pass_back", "if": "nest", "effects": [{"do": "eggs"}]}
    variant = {
        "board": ["front_hall", "nest", *["hallway"] * 6],
        "rooms": {"nest": {}},
        "rules": [back, pays],
    }
    assert subjects(found(variant, WATCHED), "eggs")["nest"] == 1


@pytest.mark.parametrize("name", IDEAS)
def test_every_egg_of_an_idea_has_a_source(name):
    assert sum(subjects(found(IDEAS[name], WATCHED._replace(budget=100)), "eggs").values()) == pytest.approx(
        1
    )
