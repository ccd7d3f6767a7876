"""Each file of examples/ideas/, played."""

import json
from pathlib import Path

import pytest

import cluck
from cluck.games.chicken.lab.odds import odds
from cluck.games.chicken.settings import Settings
from cluck.variants import load_variant
from tests.cli.running import cluck as command
from tests.games.chicken.dealing import dealt, settled

IDEAS = Path(__file__).parents[3] / "examples" / "ideas"
NAMES = ("three-in-a-row", "moving-target", "rotten-egg", "costly-slap", "moo")
FIVE_EGGS = "egg egg egg egg egg"


def idea(name):
    return load_variant(IDEAS / f"{name}.toml")


def counts(name, pile, *options):
    printed = command("count", *pile.split(), "--variant", IDEAS / f"{name}.toml", "--json", *options)[1]
    return json.loads(printed)["counts"]


def test_three_in_a_row_leave_whichever_came_last():
    assert counts("three-in-a-row", "elf egg egg paper paper") == [0, 1, 2, 1, 1]
    assert counts("three-in-a-row", "elf paper egg egg") == [0, 0, 0, 1]
    assert counts("three-in-a-row", "egg hen elf paper fox egg") == [1, 0, 0, 0, 0, 1]
    two_rows = "egg egg hen hen elf elf paper paper rooster"
    assert counts("three-in-a-row", two_rows, "--rule", "loud_rooster")[-1] == 0


def test_each_basket_moves_the_target_until_the_round_ends():
    match = dealt(f"basket {FIVE_EGGS}", **idea("moving-target"))
    assert match.view(0).target == 6
    assert not settled(match).right
    assert match.view(0).target == 5
    assert settled(dealt(f"basket {FIVE_EGGS} egg", **idea("moving-target"))).right
    assert not settled(dealt(f"{FIVE_EGGS} basket", **idea("moving-target"))).right


def test_a_rotten_egg_counts_as_minus_one_even_below_zero():
    assert counts("rotten-egg", "egg egg rotten_egg egg") == [1, 2, 1, 2]
    match = dealt("rotten_egg hen rooster", **idea("rotten-egg"), bonus=["rooster"])
    match.act(1, "slap")
    assert match.legal(1)[:4] == ("say:-3", "say:-2", "say:-1", "say:0")
    match.act(1, "say:-1")
    match.act(0, "challenge")
    assert (match.state.result.count, match.state.result.right) == (-1, True)


def test_a_slap_costs_a_point_only_once_it_is_shown_to_be_wrong():
    match = dealt("egg", **idea("costly-slap"))
    assert settled(match, challenged=False).scores == (0, 1)
    assert settled(dealt("egg", match)).scores == (1, 0)
    assert settled(dealt("egg", match)).scores == (2, 0)
    assert settled(dealt("egg", **idea("costly-slap"), house_rules=["below_zero"])).scores == (1, -1)


def test_a_cow_is_mooed_at_once_and_then_twice_whatever_the_ducks_do():
    match = dealt("duck cow", **idea("moo"), bonus=["duck"])
    assert (match.view(0).word, match.view(0).quacks_due) == ("Moo!", 1)
    match.act(1, "quack")
    assert [event.missed for event in match.call("turn")] == [(0,)]
    match.draw("cow")
    assert (match.view(0).word, match.view(0).quacks_due) == ("Moo!", 2)


@pytest.mark.parametrize("name", NAMES)
def test_bots_finish_an_idea_and_nothing_in_it_is_odd(name):
    assert cluck.simulate("chicken", ["medium", "hard"], games=3, seed=1, variant=name).unfinished == 0
    assert json.loads(command("variant", name, "--json")[1])["oddities"] == []


@pytest.mark.wide
@pytest.mark.parametrize("name", NAMES)
def test_an_ideas_odds_are_exact_and_agree_with_shuffling(name):
    book = Settings(variant=idea(name)).rulebook
    counted = odds(book)
    assert counted.exact
    assert odds(book, budget=100).mean_card == pytest.approx(counted.mean_card, abs=1)
