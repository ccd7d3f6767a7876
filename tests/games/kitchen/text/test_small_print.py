"""A ruling is told only where its question can come up."""

import pytest

from cluck.variants import load_variant
from tests.games.kitchen.positions import eggs, roll, spaces, table
from tests.games.test_description import kitchen, rules, told


@pytest.mark.parametrize(
    ("ruling", "not_in", "rule"),
    [
        ("nobody to pick", "face-cards", 'pick = "kitchen", effects = [{ do = "steal" }, { do = "move" }]'),
        ("could win at the same moment", "pantry-raid", 'effects = [{ do = "give", who = "others" }]'),
        ("Missed turns do not add up", "funfair", 'effects = [{ do = "miss_turn", who = "next" }]'),
        (
            "only if the rule says so",
            "funfair",
            'if = "kitchen", effects = [{ do = "move" }, { do = "act" }]',
        ),
        ("order: “Special rules”, “The rooms”.", "home-to-win", 'effects = [{ do = "eggs" }]'),
        ("whole rule first", "pantry-raid", 'effects = [{ do = "eggs" }, { do = "give", who = "others" }]'),
        ("whole rule first", "surprises", 'effects = [{ do = "eggs", n = 2 }, { do = "eggs", n = -1 }]'),
        ("still roll just once", "funfair", 'if = { roll = "odd" }, effects = [{ do = "roll" }]'),
        ("you choose the order", "either-way", 'may = true, effects = [{ do = "eggs" }]'),
    ],
)
def test_a_ruling_needs_its_question(ruling, not_in, rule):
    assert ruling not in rules(told(load_variant(not_in)))
    assert ruling in rules(kitchen(f'rules = [{{ when = "land", {rule} }}]'))


def test_a_pawn_that_is_moved_on_the_way_lands_as_the_rules_say():
    slide = {"when": "pass", "if": "living_room", "effects": [{"do": "move", "n": 3}, {"do": "stop"}]}
    variant = {"game": "kitchen", "rules": [slide]}
    match = roll(table(variant=variant), 4)
    assert (spaces(match), match.legal(0)) == ([5, 0], ("show", "pass"))
    assert "walk any steps that are left from there. Then use the room where you end" in rules(told(variant))
    assert "stopped on the way, you land where you are" in rules(told(variant))
    assert "any steps that are left" not in rules(told(load_variant("funfair")))


def test_a_move_of_no_steps_lands_nowhere_as_the_rules_say():
    variant = {"game": "kitchen", "rules": [{"when": "roll", "effects": [{"do": "steps", "n": -2}]}]}
    match = roll(table(spaces=[1], variant=variant), 1)
    assert (spaces(match), eggs(match), match.state.turn) == ([1, 0], [0, 0], 1)
    assert "stay where you are. You do not use your room." in rules(told(variant))
    assert "stay where you are" not in rules(told(load_variant("either-way")))
