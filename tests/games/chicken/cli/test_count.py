import json

import pytest

from cluck.games.chicken.rulebook import CARDS
from cluck.locales import LANGUAGES, text
from tests.cli.running import cluck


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
