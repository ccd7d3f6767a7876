from collections import Counter
from itertools import combinations
from math import comb

import pytest

from cluck.lab.run import seatings_of
from cluck.lab.tournament.schedule import rounds


@pytest.mark.parametrize(
    ("bots", "players", "games"),
    [
        (2, 2, 1),
        (7, 2, 33),
        (3, 3, 12),
        (4, 3, 30),
        (6, 3, 100),
        (5, 4, 500),
        (30, 4, 100),
        (12, 8, 40),
        (2, 4, 9),
    ],
)
def test_all_meet_often_enough_and_sit_in_each_seat_alike_with_few_games_to_spare(bots, players, games):
    met, sat, total = Counter(), Counter(), 0
    for deals, tables in rounds(bots, players, games):
        for table in tables:
            for order in (order for deal in deals for order in seatings_of(deal, players)):
                met.update(combinations(sorted(table), 2))
                sat.update((table[at], seat) for seat, at in enumerate(order) if at < len(table))
                total += 1
    assert len(met) == comb(bots, 2)
    assert min(met.values()) >= games
    assert len(sat) == bots * players
    assert len(set(sat.values())) == 1
    needed = (games + players) * comb(bots, 2) / comb(min(bots, players), 2)
    assert total <= (1.15 if games >= 100 else 2) * needed


def test_neighbours_change_from_deal_to_deal():
    assert len({order for deal in range(6) for order in seatings_of(deal, 4)}) == 24
