"""Ideas from a designer who had not seen the format, which combine many of the parts."""

from pathlib import Path

import pytest

import cluck
from cluck.variants import load_variant
from tests.games.kitchen.positions import KITCHEN, eggs, roll, spaces, table

FOLDER = Path(__file__).parent / "house_rules"


def house(name, cards="AH AS", spaces=(), eggs=()):
    return table(cards, spaces, eggs, variant=load_variant(FOLDER / f"{name}.toml"))


@pytest.mark.parametrize("file", sorted(FOLDER.iterdir()), ids=lambda file: file.stem)
def test_the_reference_bots_finish_it(file):
    assert not cluck.simulate("kitchen", ["bold", "wary", "random"], games=5, seed=1, variant=file).unfinished


def test_slippers_work_once_and_cost_the_next_crossing():
    match = roll(house("backwards-slippers", spaces=(1, 0)), 2)
    match.act(0, "rules.1")
    roll(roll_and_pass(match, 2), 2)
    assert (spaces(match)[0], eggs(match)[0], match.state.piles("debt")) == (1, 0, (0, 0))


def roll_and_pass(match, die):
    turn = roll(match, die).state.turn
    while match.state.turn == turn and "pass" in match.legal(match.state.asked):
        match.act(match.state.asked, "pass")
    return match


def test_whoever_laughs_shows_their_card_before_the_accusation():
    match = roll(house("say-cluck", spaces=(0, KITCHEN)), 4)
    match.act(0, "rules.1:1")
    assert (match.legal(0), match.legal(1)) == ((), ("rules.2", "pass"))
    match.act(1, "rules.2")
    assert (match.view(0).players[1].card, match.legal(0)) == ("AS", ("accuse:1", "pass"))


def test_a_rider_is_carried_past_the_front_hall():
    match = roll(house("piggyback", spaces=(17, 18)), 1)
    match.act(0, "rules.4:1")
    match.act(0, "pass")
    roll(match, 6)
    assert (spaces(match), eggs(match), match.legal(1)) == ([4, 4], [1, 1], ("accuse:0", "pass"))


@pytest.mark.parametrize(("answer", "after", "card"), [("rules.2", [2, 2], "AH"), ("pass", [4, 0], None)])
def test_an_accuser_backs_down_or_plays_for_double(answer, after, card):
    match = roll(house("double-or-omelette", "AS AH", spaces=(0, KITCHEN), eggs=(2, 2)), 4)
    match.act(0, "accuse:1")
    match.act(1, "rules.1")
    match.act(0, answer)
    assert (eggs(match), match.state.players[1].card) == (after, card)


def test_a_cup_is_lifted_once_and_the_sock_sends_you_to_the_nearest_bathroom():
    match = roll(house("egg-under-the-sofa"), 2)
    match.act(0, "rules.1")
    match.draw("sock")
    assert (spaces(match)[0], sum(match.state.piles("cup"))) == (1, 4)


def test_on_a_six_each_player_knows_their_neighbour_and_may_not_accuse_them():
    match = roll(house("musical-cards", "AH AS 2S", spaces=(2, KITCHEN, KITCHEN)), 6)
    assert [player.card for player in match.view(0).players] == ["2S", "AH", None]
    assert match.legal(0) == ("accuse:2", "pass")


def test_water_slides_a_pawn_to_the_next_dry_room():
    match = roll(house("the-bath-overflows", spaces=(0, 0)), 1)
    match.act(0, "show")
    match.state = match.state.change(0, space=6)
    assert (spaces(roll(match, 1)), match.legal(1)) == ([6, 2], ("swap:0", "pass"))


def test_the_chick_takes_the_roll_and_wins_at_the_second_kitchen():
    match = roll(house("the-last-egg-hatches", eggs=(5, 0)), 6)
    match.act(0, "rules.1")
    roll(roll(match, 2), 2).act(0, "rules.1")
    assert (match.outcome.winners, spaces(match)[0]) == ((0,), 0)
