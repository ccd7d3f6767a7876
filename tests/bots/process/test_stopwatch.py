import pytest

from cluck.bots.process import stopwatch


@pytest.fixture
def hangs(monkeypatch):
    """When and how a bot with a limit of 10 s is stopped, if it gets that share of a core."""

    def hangs(share, seconds_between_checks=1):
        watch = stopwatch.Stopwatch(10)
        for now in range(0, 3601, seconds_between_checks):
            monkeypatch.setattr(stopwatch, "monotonic", lambda now=now: now)
            if fault := watch.check(cpu=50 + share * now):
                return now, fault
        return None

    return hangs


@pytest.mark.parametrize(("share", "second"), [(1, 11), (0.125, 81), (0.03125, 321)])
def test_a_bot_gets_all_its_cpu_time_however_busy_the_computer_is(hangs, share, second):
    assert hangs(share) == (second, "hung: it took more than the time limit of 10 s")


def test_the_clock_stops_a_bot_that_only_waits(hangs):
    assert hangs(0.001) == (31, "hung: it slept or waited for more than 30 s")


def test_a_computer_that_sleeps_is_no_bots_fault(hangs):
    assert hangs(0, seconds_between_checks=3600) is None
