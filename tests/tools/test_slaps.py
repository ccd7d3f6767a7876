"""The slap benchmark, shortened, over real sockets but on a virtual clock."""

import asyncio
import selectors
from random import Random

from aiohttp import web

from cluck.hosting.clock import Clock
from cluck.hosting.server.app import create_app, create_runner
from cluck.hosting.server.limits import ServerLimits
from cluck.hosting.server.options import Options
from tools.benchmarks.slaps import contests


class Leaping(selectors.DefaultSelector):
    """Where the loop would wait for a timer, time leaps to it instead."""

    now = 0.0

    def select(self, timeout=None):
        ready = super().select(None if timeout is None else 0)
        if not ready:
            self.now += timeout or 0
        return ready


class LeapingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.leaping = Leaping()
        super().__init__(self.leaping)

    def time(self):
        return self.leaping.now

    def run_in_executor(self, executor, function, *args):
        """At once, or time would leap on while a thread worked."""
        done = self.create_future()
        done.set_result(function(*args))
        return done


class LoopClock(Clock):
    def now(self):
        return asyncio.get_running_loop().time() * 1000


async def short_run(data):
    options = Options(data, host="127.0.0.1", limits=ServerLimits())
    runner = create_runner(create_app(options, clock=LoopClock(), network=LoopClock(), rng=Random(0)))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        return await contests(runner.addresses[0][1], rounds=60, tables=6, seed=1)
    finally:
        await runner.cleanup()


def test_the_quicker_hand_wins_where_arrival_would_favour_the_near_one(tmp_path):
    with asyncio.Runner(loop_factory=LeapingLoop) as runner:
        shares = runner.run(short_run(tmp_path))
    assert shares["quicker_near_wins"] >= 0.95
    assert shares["quicker_far_wins"] >= 0.95
    assert 0.35 <= shares["equal_far_wins"] <= 0.65
    assert shares["quicker_far_wins_by_arrival"] == 0
