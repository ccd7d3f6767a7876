import json

import pytest

from tests.cli.running import cluck

EGGS_IN_PAIRS = """
game = "chicken"
house_rules = ["exactly_five"]
cards.egg.cases = [{ moves = [{ to = "egg", n = 2 }] }]
cards.hen.cases = [{ moves = [{ from = "egg", n = 2 }] }]
"""
NEVER = "These cards can never make exactly five."


@pytest.fixture
def pairs(tmp_path):
    (file := tmp_path / "pairs.toml").write_text(EGGS_IN_PAIRS, encoding="utf-8")
    return file


def test_the_rules_end_by_saying_that_five_never_comes(pairs):
    assert cluck("variant", pairs).out.endswith(f"! target: {NEVER}\n")


@pytest.mark.parametrize(
    ("options", "games", "rounds"),
    [((), 1, 10), (("--games", "2000"), 1, 10), (("--games", "3", "--turn-limit", "2"), 3, 2)],
)
def test_simulate_gives_up_at_once_unless_told_how_long_to_play(pairs, options, games, rounds):
    ran = cluck("simulate", "--variant", pairs, "--json", *options)
    found = json.loads(ran.out)
    assert (ran.status, found["games"], found["unfinished"], found["turn_limit"]) == (0, games, games, rounds)
    assert NEVER in ran.err


def test_simulate_plays_on_where_the_rooster_can_end_the_game(pairs):
    ran = cluck("simulate", "--variant", pairs, "--json", "--with", "rooster", "--games", "2")
    found = json.loads(ran.out)
    assert (found["games"], found["unfinished"]) == (2, 0)
