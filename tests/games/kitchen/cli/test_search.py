import json

import pytest

from cluck.games.kitchen.cli import search as command
from cluck.games.kitchen.lab.board_search.search import Search
from cluck.variants import load_variant
from tests.cli.running import cluck
from tests.games.kitchen.lab.board_search.small import shrink
from tests.games.variants import example
from tests.release.pinned import pinned

SHORT = (
    "search",
    "kitchen",
    "--players",
    2,
    "--turns",
    "9\u201316",
    "--any-seats",
    "--any-luck",
    "--seed",
    1,
)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    shrink(monkeypatch, afresh=3000)
    monkeypatch.setattr(command, "has_kernel", lambda: False)


def overlap(one, other):
    return one[0] <= other[1] and other[0] <= one[1]


def test_the_saved_game_plays_as_the_search_said_and_jobs_change_nothing(tmp_path):
    file = tmp_path / "found.toml"
    ran = cluck(*SHORT, "--variant", "pantry-raid", "--jobs", 1, "--json", "-o", file)
    found = json.loads(ran.out)
    best = found["answers"][0]
    assert (ran.status, found["met"]) == (0, True)
    released = pinned("search-1.json")
    assert released.keys() <= found.keys()
    assert released["answers"][0].keys() - best.keys() == {"duels"}  # See CHANGELOG.md.
    assert load_variant(file) == best["variant"]
    assert best["variant"]["rooms"] == example("pantry-raid")["rooms"]
    assert "pantry" in best["board"]

    bots = f"{found['bot']},{found['bot']}"
    again = json.loads(
        cluck(
            "simulate", "kitchen", "--variant", file, "--bots", bots, "--games", 450, "--seed", 5, "--json"
        ).out
    )
    assert 9 <= again["mean_turns"] <= 16
    assert overlap(best["turns_interval"], again["turns_interval"])
    assert overlap(best["seat_interval"][0], again["seat_interval"][0])
    assert cluck(*SHORT, "--variant", "pantry-raid", "--jobs", 2, "--json").out == ran.out


def test_a_wish_that_cannot_be_met_is_said_to_be_so(tmp_path):
    ran = cluck("search", "kitchen", "--turns", "1-2", "--seed", 1, "--jobs", 1, "-o", tmp_path / "near.toml")
    assert ran.status == 1
    assert all(words in ran.out for words in ("cannot be met", "The nearest", "It is too long."))
    assert "Answer" not in ran.out
    assert "does not meet the wish" in ran.err


def test_ctrl_c_shows_the_best_so_far(monkeypatch):
    add_sample, told = Search.add_sample, iter(range(1000))

    def interrupted(search, sample):
        if next(told) == 45:
            raise KeyboardInterrupt
        add_sample(search, sample)

    monkeypatch.setattr(Search, "add_sample", interrupted)
    ran = cluck(*SHORT, "--jobs", 1)
    assert ran.status == 130
    assert "Stopped" in ran.err
    assert "eggs to win" in ran.out
    assert "Front Hall, " in ran.out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("chicken", "Kitchen boards"),
        ("kitchen --minutes soon", "such as 8-12"),
        ("kitchen --minutes 12-8", "backwards"),
        ("kitchen --minutes 10 --turns 60", "not both"),
        ("kitchen --players 7", "--players"),
        ("kitchen --variant badger-night", '"chicken"'),
        ("kitchen -o no/such/folder.toml", "no folder"),
    ],
)
def test_nonsense_is_refused_with_its_cause(args, cause):
    ran = cluck("search", *args.split())
    assert ran.status == 2
    assert cause in ran.err
