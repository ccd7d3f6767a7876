"""The real server on loopback, in a thread, with a clock and chance that the test controls.

server.url                     "http://127.0.0.1:PORT/"
server.advance(1500)           move the tables' clock, waking each table on the way
server.skip()                  move it to the next wake-up; False if there is none
server.chance.script("egg", 4) what is drawn next; the rest comes from the seed
server.table(code)             the `Table`, to look at
server.stop(); server.start()  on the same port and data

Pings and limits keep real time unless `network` is given, so hurrying a game drops nobody.
"""

import asyncio
import heapq
import socket
import threading
from dataclasses import dataclass, field
from itertools import count
from random import Random

from aiohttp import web

from cluck.hosting.clock import Clock
from cluck.hosting.server.app import MAINTENANCE, create_app, create_runner
from cluck.hosting.server.limits import ServerLimits
from cluck.hosting.server.options import REGISTRY, Options

HURRIED = ServerLimits(
    messages_per_second=10_000, address_messages_per_second=100_000, requests_per_minute=100_000
)


@dataclass(order=True)
class Alarm:
    at: float
    order: int
    call: object = field(compare=False)

    def cancel(self):
        self.call = None


class VirtualClock(Clock):
    def __init__(self):
        self.time = 0.0
        self._alarms = []
        self._order = count()

    def now(self):
        return self.time

    def after(self, ms, call):
        alarm = Alarm(self.time + max(ms, 0), next(self._order), call)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def next_due(self):
        return min((alarm.at for alarm in self._alarms if alarm.call), default=None)

    def advance(self, ms):
        until = self.time + ms
        while self.skip(until):
            pass
        self.time = until

    def skip(self, until=float("inf")):
        while self._alarms and self._alarms[0].at <= until:
            alarm = heapq.heappop(self._alarms)
            if alarm.call:
                self.time = max(self.time, alarm.at)
                alarm.call()
                return True
        return False


class Chance(Random):
    """Gives each scripted outcome in turn, at the first draw that has it among its options."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.scripted = []

    def script(self, *outcomes):
        self.scripted += outcomes

    def choice(self, options):
        if self.scripted and self.scripted[0] in options:
            return self.scripted.pop(0)
        return super().choice(options)


class Live:
    def __init__(self, data, *, seed=0, clock=None, network=None, limits=HURRIED, **options):
        """`clock=Clock()` plays in real time. Other keywords are those of `Options`."""
        self.options = Options(data, host="127.0.0.1", limits=limits, **options)
        self.clock = clock or VirtualClock()
        self.network = network
        self.chance = Chance(seed)
        self.port = 0
        self._runner = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self.run(self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def registry(self):
        return self.app[REGISTRY]

    @property
    def maintenance(self):
        return self.app[MAINTENANCE]

    def start(self):
        self.run(self._start())

    def stop(self):
        runner, self._runner = self._runner, None
        if runner:
            self.run(runner.cleanup())

    def advance(self, ms):
        self.call(self.clock.advance, ms)

    def skip(self):
        return self.call(self.clock.skip)

    def table(self, code):
        return self.call(self.registry.find, code).table

    def call(self, function, *args):
        """Call it on the server's own thread, at a moment when tables may be written to."""

        async def there():
            await self.registry.services.queue.drain()
            return function(*args)

        return self.run(there())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    async def _start(self):
        self.app = create_app(self.options, clock=self.clock, network=self.network, rng=self.chance)
        self._runner = create_runner(self.app)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        await web.SockSite(self._runner, listener).start()
