from collections import Counter
from random import Random

import pytest

from cluck.games.kitchen.lab.report.counting import count_eggs
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.figure import Key
from cluck.lab.report.findings import Findings


def test_the_interval_of_a_share_of_eggs_allows_for_eggs_that_come_in_runs():
    rng, missed = Random(1), 0
    for _ in range(400):
        totals = Counter()
        for _ in range(60):
            eggs = dict.fromkeys(("front_hall", "bathroom"), 0)
            eggs[rng.choices(list(eggs), (7, 3))[0]] = rng.randint(5, 15)
            count_eggs(totals, eggs)
        share = Findings("kitchen", "", Settings(), 2, totals).figures[Key("eggs", 2, "bathroom")]
        missed += share.estimate.clear_of(0.3)
    assert missed == pytest.approx(20, abs=12)
