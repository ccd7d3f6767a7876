from collections import Counter
from random import Random

import pytest

from cluck.lab.statistics import difference, leads, mean, paired_difference, share, stands_out


def test_intervals_match_the_textbook():
    assert share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert difference(share(56, 70), share(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert mean(55, 385, 10) == pytest.approx((5.5, 3.334, 7.666), abs=1e-3)


def test_equal_bots_are_called_different_about_one_time_in_twenty():
    rng = Random(1)
    runs = [rng.choices("abc", k=300) for _ in range(2000)]
    shares = [sorted((run.count("a") / 300, run.count("b") / 300), reverse=True) for run in runs]
    assert sum(leads(*pair, 300) for pair in shares) / 2000 == pytest.approx(0.05, abs=0.015)
    missed = [share(run.count("a"), 300).clear_of(1 / 3) for run in runs]
    assert sum(missed) / 2000 == pytest.approx(0.05, abs=0.015)


def test_the_interval_of_a_pair_of_games_holds_the_truth_95_times_in_100():
    rng = Random(1)
    counts = (Counter(rng.choices("+-=", (15, 5, 80), k=150)) for _ in range(1000))
    missed = sum(paired_difference(count["+"], count["-"], 150).clear_of(0.1) for count in counts)
    assert missed == pytest.approx(50, abs=20)


def test_pairs_that_never_differed_still_leave_some_doubt():
    value, low, high = paired_difference(0, 0, 10)
    assert low < value == 0 < high


def test_what_would_stand_out_alone_may_be_luck_among_twenty():
    assert stands_out(share(540, 1000), 0.5)
    assert not stands_out(share(540, 1000), 0.5, among=20)
    assert stands_out(share(560, 1000), 0.5, among=20)
