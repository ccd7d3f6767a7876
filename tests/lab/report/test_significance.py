from collections import Counter
from random import Random

import pytest

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.figure import Key, exactly, mean_of, share_of
from cluck.lab.report.significance import LOOKS, Judge
from tests.games.kitchen.lab.report.small import TINY, found
from tests.lab.report.false_alarms import NEAR_THE_DEFAULT, Pool, against, against_itself


def cheap(batch):
    return batch.kind == "table" and batch.bot != "expert" and batch._replace(budget=batch.budget // 10)


@pytest.fixture(scope="module")
def pool():
    return Pool("kitchen", TINY, 18, cheap, cuts=1)


def test_a_variant_against_itself_raises_at_most_one_false_alarm_in_twenty(pool, monkeypatch):
    assert against_itself(pool, 60) <= 3
    monkeypatch.setattr(Judge, "__init__", lambda self, figures: setattr(self, "z", 1.96))
    assert against_itself(pool, 20) > 4, "plain 95% intervals raise many"


def test_a_real_difference_is_named(pool):
    longer = Pool("kitchen", Settings(TINY.board, 5), 3, cheap, seed=100, cuts=1)
    assert all(Key("minutes", 4, "wary") in named for named in against(pool, longer, 10))


def test_rare_events_and_long_tails_raise_no_more_false_alarms():
    rng, judge, alarms = Random(1), Judge(6), 0
    for _ in range(200):
        sides, alarm = ([], []), False
        for games in (30, 60, 60, 60)[:LOOKS]:
            figures = []
            for side in sides:
                side += (round(rng.lognormvariate(3, 1)) for _ in range(games))
                shares = (
                    share_of(sum(n > limit for n in side), len(side)) for limit in (5, 20, 50, 100, 200)
                )
                figures.append([mean_of(Counter(side)), *shares])
            alarm |= any(map(judge.differ, *figures))
        alarms += alarm
    assert alarms <= 10


def test_45_against_28_in_a_hundred_on_a_first_look_is_no_difference():
    assert not Judge(19).differ(share_of(45, 100), share_of(28, 100))
    assert Judge(19).differ(share_of(450, 1000), share_of(280, 1000))


def test_a_first_look_at_a_board_near_the_default_names_no_share_that_is_a_few_points_off():
    boards = (NEAR_THE_DEFAULT, Settings(eggs_to_win=3, bathroom_redraw=True))
    report = Comparison([found(board, *found(board).playing.first_look()) for board in boards], "en")
    assert all(side.shown(Key("leader", 4, "2")) for side in report.sides)
    assert not {key.measure for key in report.differences} & {"leader", "seat", "skill"}


def test_nothing_is_concluded_from_a_thin_figure_and_everything_from_an_exact_one():
    judge = Judge(1)
    assert not judge.differ(share_of(29, 29), share_of(0, 1000))
    assert not judge.above(share_of(29, 29), 0.1)
    assert judge.differ(exactly(0.30), exactly(0.31))
    assert not judge.differ(exactly(0.30), exactly(0.30))
