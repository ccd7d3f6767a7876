from collections import Counter
from random import Random

import pytest

from cluck.games.kitchen.lab.report.counting import count_parts
from cluck.games.kitchen.lab.report.findings import KitchenFindings
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.figure import Key


def test_the_interval_of_a_share_of_eggs_allows_for_eggs_that_come_in_runs():
    rng, missed = Random(1), 0
    for _ in range(400):
        tally = Counter()
        for _ in range(60):
            eggs = dict.fromkeys(("front_hall", "bathroom"), 0)
            eggs[rng.choices(list(eggs), (7, 3))[0]] = rng.randint(5, 15)
            count_parts(tally, ("eggs", 2), eggs)
        missed += (
            KitchenFindings("", Settings(), 2, tally)
            .figures[Key("eggs", 2, "bathroom")]
            .estimate.clear_of(0.3)
        )
    assert missed == pytest.approx(20, abs=12)
