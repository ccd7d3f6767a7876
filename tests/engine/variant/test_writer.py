import tomllib

import pytest

from cluck.engine.variant import MOST_BYTES
from cluck.engine.variant.writer import write_variant
from cluck.variants import example_variants, load_variant, read_variant
from tests.games.variants import generated, largest, largest_kitchen


def test_a_file_opens_again_as_the_same_variant():
    variants = [generated(game, seed) for game in ("chicken", "kitchen") for seed in range(10)]
    for variant in [*variants, *map(load_variant, example_variants()), largest(), largest_kitchen()]:
        data = write_variant(variant).encode()
        assert len(data) <= MOST_BYTES
        assert read_variant(data, "saved.toml") == {"format": 1} | variant


@pytest.mark.parametrize("title", ['"""\\', "a = 1 # [b]", "'''", "🦡 שלום", " "])
def test_a_title_stays_text(title):
    assert tomllib.loads(write_variant({"game": "chicken", "title": title}))["title"] == title


def test_a_file_reads_as_a_person_would_write_it():
    steal = [{"do": "show"}, {"n": 2, "do": "steal"}, {"do": "miss_turn", "who": "them"}]
    den = {"land": {"effects": steal, "pick": "anyone", "may": True, "if": None}, "start": {}, "name": "Den"}
    variant = {
        "rooms": {"den": den, "attic": {}},
        "accusation": {"wrong": []},
        "dice": [4, 4],
        "game": "kitchen",
    }
    assert write_variant(variant).splitlines() == [
        "format = 1",
        'game = "kitchen"',
        "dice = [4, 4]",
        "",
        "[rooms.den]",
        'name = "Den"',
        "start = {}",
        "",
        "[rooms.den.land]",
        "may = true",
        'pick = "anyone"',
        'effects = [{do = "show"}, {do = "steal", n = 2}, {do = "miss_turn", who = "them"}]',
        "",
        "[rooms.attic]",
        "",
        "[accusation]",
        "wrong = []",
    ]
