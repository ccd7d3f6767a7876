import json

import pytest

from cluck.catalog import GAMES
from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import Variant
from tests.games.variants import generated, largest, largest_kitchen

VARIANTS = [generated(game, seed) for game in ("chicken", "kitchen") for seed in range(15)]


def shortest(variant):
    editor = GAMES[variant["game"]].editor.load()
    return editor.describe(Variant.of(variant), "en").variant


def rulebook(game, variant):
    try:
        return GAMES[game].editor.load().rulebook(Variant.of(variant))
    except BadKey:
        return None


def with_a_key_less(table):
    for key, value in table.items():
        yield {other: each for other, each in table.items() if other != key}
        if isinstance(value, dict):
            for less in with_a_key_less(value):
                yield table | {key: less}


def test_the_shortest_variant_has_the_same_rules():
    for variant in [*VARIANTS, largest(), largest_kitchen()]:
        assert rulebook(variant["game"], shortest(variant)) == rulebook(variant["game"], variant)


def test_it_needs_every_key_but_a_new_things_name():
    for variant in VARIANTS:
        game, short = variant["game"], shortest(variant)
        book = rulebook(game, short)
        names = json.dumps(short).count('"name"')
        for less in with_a_key_less(short):
            if json.dumps(less).count('"name"') == names:
                assert rulebook(game, less) != book, short


@pytest.mark.parametrize(
    ("given", "short"),
    [
        ({"bonus": ["dog"], "cards": {"dog": {"copies": 2}}, "target": 5}, {"bonus": ["dog"]}),
        ({"bonus": ["dog"], "cards": {"dog": {"copies": 0}}}, None),
        ({"cards": {"cat": {"name": ""}}}, {"cards": {"cat": {"name": "cat"}}}),
        (
            {"cards": {"cat": {"copies": 1, "cases": [{"if": None, "moves": [{"to": "egg", "n": 1}]}]}}},
            {"cards": {"cat": {"name": "cat", "cases": [{"moves": [{"to": "egg"}]}]}}},
        ),
    ],
)
def test_it_leaves_out_defaults_and_what_an_option_brings(given, short):
    assert shortest({"game": "chicken"} | given) == (short or given)
