from collections import Counter
from copy import deepcopy

import pytest

from cluck.bots.random_streams import Dice, streams


def test_it_is_splitmix64():
    dice = Dice(1234567)
    assert [dice.getrandbits(64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_first_rolls_are_fair_across_games_and_seats():
    rolls = Counter(tuple(dice.choice("123") for dice in streams(1, game, 1)) for game in range(9000))
    assert list(rolls.values()) == pytest.approx([1000] * 9, abs=100)


def test_a_bot_can_use_it_like_any_generator():
    def draws(dice):
        return dice.randint(1, 2**70), dice.sample(range(9), 3), dice.gauss(0, 1), dice.random()

    dice = Dice(1)
    first, twin = draws(dice), deepcopy(dice)
    assert first == draws(Dice(1)) != draws(Dice(2))
    assert draws(twin) == draws(dice)
