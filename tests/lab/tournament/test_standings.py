from random import Random

from cluck.lab.run import WHOLE_WIN
from cluck.lab.tournament.standings import over_deals


def test_an_interval_holds_the_truth_95_times_in_100_though_games_on_the_same_dice_go_alike():
    rng, held = Random(1), 0
    for _ in range(400):
        luck = [rng.uniform(0.3, 0.9) for _ in range(20)]
        wins = [WHOLE_WIN * sum(rng.random() < chance for _ in range(58)) for chance in luck]
        held += not over_deals(wins, 20 * 58).clear_of(0.6)
    assert 0.92 < held / 400 < 0.98


def test_luck_that_the_turn_of_seats_cancels_does_not_widen_an_interval_but_none_is_of_no_width():
    assert over_deals([WHOLE_WIN] * 50, 100) == (0.5, 0.47, 0.53)


def test_one_deal_says_nothing():
    assert over_deals([2 * WHOLE_WIN], 2).within(0, 1) == (1, 0, 1)
