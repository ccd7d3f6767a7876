import json
from pathlib import Path

import pytest

from cluck.games.chicken.rulebook import CARDS
from cluck.locales import LANGUAGES, text
from tests.cli.running import cluck

CASES = Path(__file__).parents[3] / "cases" / "counting.txt"


def card_called(name):
    ran = cluck("count", name)
    assert ran.status == 0, ran.err
    return {text("en", f"card.{card}"): card for card in CARDS}[ran.out.splitlines()[1].split("  ")[2]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_is_known_by_the_name_that_is_shown_for_it(language):
    assert tuple(card_called(text(language, f"card.{card}")) for card in CARDS) == CARDS


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("ostrich", "ostrich_egg"),
        ("roger", "farmer"),
        ("'disguised fox'", "disguised_fox"),
        ("oeuf", "egg"),
        ("oeuf d'autruche", "ostrich_egg"),
        ("STRAUSSENEI", "ostrich_egg"),
        ("renarde-deguisee", "disguised_fox"),
    ],
)
def test_a_card_is_known_as_people_type_it(name, card):
    assert card_called(name) == card


def test_a_name_that_lost_its_quotes_is_pointed_out():
    ran = cluck("count", "ostrich", "egg", "--json")
    assert json.loads(ran.out) == {"counts": [2, 3]}
    assert ran.err == '"ostrich egg" was taken as two cards. For one, write ostrich_egg.\n'
    assert 'Did you mean "disguised_fox"?' in cluck("count", "disguised", "fox").err


def test_a_number_beside_a_name_is_not_passed_over():
    assert cluck("count", "egg*3").status == 2


def test_it_settles_every_case_in_the_book():
    cases = [line for line in CASES.read_text().splitlines() if "->" in line]
    assert len(cases) > 20
    for case in cases:
        pile, _, count = case.partition("->")
        rule, _, cards = pile.rpartition(":")
        options = ["--rule", rule.strip()] if rule else []
        counts = json.loads(cluck("count", *cards.split(), *options, "--json").out)["counts"]
        assert (len(counts), counts[-1]) == (len(cards.split()), int(count)), case
    assert "2 eggs are in play" in cluck("count", "Egg,hen,", "Ostrich-Egg").out


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("egg hne", 'Did you mean "hen"?'),
        ("rooster egg", 'after the rooster, but card 2 is "egg"'),
        ("egg --rule lazy", "is not a house rule"),
        (",", "at least one card"),
    ],
)
def test_bad_input_names_its_cause(typed, cause):
    ran = cluck("count", *typed.split(), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
