from collections import Counter
from pathlib import Path

import pytest

from cluck.games.chicken.counting import beats
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook

CASES = Path(__file__).parents[2] / "cases" / "counting.txt"


def yard(cards):
    return dict(beats(cards.split())[-1].counters)


@pytest.mark.parametrize("case", [line for line in CASES.read_text().splitlines() if line[:1].isalpha()])
def test_counting_case(case):
    pile, count = case.split("->")
    house_rule, _, cards = pile.rpartition(":")
    assert beats(cards.split(), rulebook(None, (), tuple(house_rule.split())))[-1].count == int(count)


def test_the_base_deck_has_35_cards():
    assert Counter(rulebook().deck) == {"egg": 15, "hen": 10, "fox": 10}


def test_the_full_deck_has_50_since_two_foxes_are_left_out():
    cards = Counter(rulebook(None, BONUS_CARDS).deck)
    assert (cards.total(), cards["egg"], cards["fox"]) == (50, 20, 8)


@pytest.mark.parametrize(
    ("bonus", "size"),
    {
        "farmer": 41,
        "dog": 37,
        "disguised_fox": 35,
        "duck": 37,
        "rooster": 36,
        "worm": 37,
        "ostrich_egg": 37,
    }.items(),
)
def test_each_bonus_card_joins_on_its_own(bonus, size):
    assert len(rulebook(None, (bonus, bonus)).deck) == size
    assert set(rulebook(None, (bonus,)).deck) == {"egg", "hen", "fox", bonus}


def test_ruling_two_dogs_wait_for_two_foxes_and_two_worms_for_two_hens():
    assert yard("egg hen dog dog fox fox") == {"hen": 1}
    assert yard("egg worm worm hen hen") == {"egg": 1}


def test_ruling_a_fox_uses_up_a_dog_and_a_hen_a_worm_even_if_they_would_change_nothing():
    assert yard("dog fox") == yard("worm hen") == {}


def test_ruling_a_disguised_fox_leaves_a_waiting_dog_waiting():
    assert yard("egg hen dog disguised_fox") == {"egg": 1, "dog": 1}


def test_ruling_the_farmer_takes_eggs_only():
    assert yard("egg hen egg ostrich_egg dog worm farmer") == {"hen": 1, "dog": 1, "worm": 1}


def test_a_duck_and_a_rooster_change_nothing_without_their_house_rules():
    assert yard("egg hen worm duck rooster") == {"hen": 1, "worm": 1}
