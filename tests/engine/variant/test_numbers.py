import pytest

from cluck.catalog import GAMES
from cluck.engine.errors import BadInput
from cluck.engine.input.plain_data import convert
from cluck.engine.variant.numbers import with_number

ATTIC = {"attic": {"name": "Attic", "land": {"effects": [{"do": "eggs"}]}}}


def rulebook(variant):
    return convert({"variant": variant}, GAMES[variant["game"]].rules.settings).rulebook


def changed(key, number, **variant):
    return with_number(variant, rulebook(variant), key, number)


def test_a_number_that_is_as_printed_is_added_and_nothing_else_changes():
    assert changed("eggs_to_win", 4, game="kitchen") == {"game": "kitchen", "eggs_to_win": 4}
    assert changed("dice[1]", 8, game="kitchen") == {"game": "kitchen", "dice": [8]}
    cards = {"hen": {"copies": 3}}
    foxes = changed("cards.fox.copies", 2, game="chicken", cards=cards)
    assert foxes["cards"] == {"hen": {"copies": 3}, "fox": {"copies": 2}}
    assert cards == {"hen": {"copies": 3}}


def test_a_number_deep_in_a_rule_is_found_whether_or_not_the_variant_wrote_it():
    own = changed("rooms.attic.land.effects[1].n", 2, game="kitchen", rooms=ATTIC)
    assert own["rooms"]["attic"]["land"] == {"effects": [{"do": "eggs", "n": 2}]}
    printed = rulebook({"game": "kitchen"})
    key = "rooms.bathroom.land.effects[2].n"
    assert rulebook(changed(key, 1, game="kitchen")) == printed
    assert rulebook(changed(key, 3, game="kitchen")) != printed


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ("cards.foxx.copies", 'Did you mean "fox"?'),
        ("card.fox.copies", 'Did you mean "cards"?'),
        ("cards.fox", "not a number"),
        ("target.more", "no keys within it"),
        ("bonus[1]", "has 0 entries"),
        ("cards..fox", "is not a key"),
        ("", "is not a key"),
    ],
)
def test_a_key_that_is_no_number_is_refused_with_its_cause(key, told):
    with pytest.raises(BadInput, match=told):
        changed(key, 2, game="chicken", cards={"fox": {"name": "Wolf"}})
