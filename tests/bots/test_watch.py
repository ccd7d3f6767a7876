from itertools import count

import pytest

from cluck.bots import watch
from cluck.bots.errors import BotError
from cluck.engine.bot import Bot
from tests.lab.simulating import simulate


def test_a_bot_that_hangs_in_this_process_is_named_with_its_line(capsys):
    class Stuck(Bot):
        def choose(self, view):
            while True:
                try:  # noqa: SIM105
                    sum(range(9))
                except Exception:
                    pass

    with pytest.raises(BotError, match=r"Stuck \(in seat 1.* hung.* 0.1 s in choose \(test_watch.py"):
        simulate("kitchen", ["wary", Stuck], games=1, seed=1, time_limit=0.1)
    assert "Stuck (in game 1, seed 1) hung" in capsys.readouterr().err


def test_the_limit_is_for_each_call_and_a_sleeping_computer_does_not_count(monkeypatch):
    hours = count(step=3600)
    monkeypatch.setattr(watch, "monotonic", lambda: next(hours))
    timer = watch.Watch(10)
    for _ in range(2):
        assert timer.call(0, watch.CHOOSE, lambda: [timer.stalled() for _ in range(3)]) == [0, 0.5, 1]
    assert timer.stalled() == timer.stalled() == 0
