from collections import Counter
from random import Random

import pytest

from cluck.games.kitchen.state import Settings
from cluck.lab.report.figures import Key, findings, paired, stands_out
from cluck.lab.report.tables import count_parts
from cluck.lab.statistics import share


def test_the_interval_of_a_pair_of_games_holds_the_truth_95_times_in_100():
    rng = Random(1)
    counts = (Counter(rng.choices("+-=", (15, 5, 80), k=150)) for _ in range(1000))
    missed = sum(paired(count["+"], count["-"], 150).estimate.clear_of(0.1) for count in counts)
    assert missed == pytest.approx(50, abs=20)


def test_twins_that_never_differed_still_leave_some_doubt():
    value, low, high = paired(0, 0, 10).estimate
    assert low < value == 0 < high


def test_the_interval_of_a_share_of_eggs_allows_for_eggs_that_come_in_runs():
    rng, missed = Random(1), 0
    for _ in range(400):
        tally = Counter()
        for _ in range(60):
            eggs = dict.fromkeys(("front_hall", "bathroom"), 0)
            eggs[rng.choices(list(eggs), (7, 3))[0]] = rng.randint(5, 15)
            count_parts(tally, ("eggs", 2), eggs)
        missed += findings("", Settings(), tally).get(Key("eggs", 2, "bathroom")).clear_of(0.3)
    assert missed == pytest.approx(20, abs=12)


def test_what_would_stand_out_alone_may_be_luck_among_twenty():
    assert stands_out(share(540, 1000), 0.5)
    assert not stands_out(share(540, 1000), 0.5, among=20)
    assert stands_out(share(560, 1000), 0.5, among=20)
