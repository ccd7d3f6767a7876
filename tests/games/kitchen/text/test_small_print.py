"""A ruling is told only where its question can come up."""

import pytest

from cluck.variants import load_variant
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
        ("you choose the order", "either-way", 'may = true, effects = [{ do = "eggs" }]'),
    ],
)
def test_a_ruling_needs_its_question(ruling, not_in, rule):
    assert ruling not in rules(told(load_variant(not_in)))
    assert ruling in rules(kitchen(f'rules = [{{ when = "land", {rule} }}]'))
