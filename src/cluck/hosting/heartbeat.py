"""Pings: they measure a device's round trip, and notice when it has gone without saying so."""

from collections.abc import Callable
from math import inf
from random import uniform
from secrets import randbits
from statistics import median

from cluck.hosting.clock import Clock, Timer
from cluck.protocol import Ping

FIRST_PINGS = 5
"""Sent one on the heels of another, so that the first slap of a new connection is already fair."""
FEWEST_SAMPLES = 3
MOST_SAMPLES = 9
RACING_MS = 1000
RESTING_MS = 15_000
BUSY_MS = 60_000
"""Outside a race, a device that keeps sending commands is plainly there, and is pinged only this often."""
SILENCE_MS = 10_000
"""A device that takes longer than this to answer has gone."""


class Heartbeat:
    __slots__ = (
        "_clock",
        "_gone",
        "_measured",
        "_number",
        "_racing",
        "_samples",
        "_send",
        "_sent",
        "_timer",
        "heard",
    )

    def __init__(
        self,
        clock: Clock,
        send: Callable[[Ping], None],
        measured: Callable[[float], None],
        gone: Callable[[], None],
        racing: bool,
    ) -> None:
        self._clock = clock
        self._send = send
        self._measured = measured
        self._gone = gone
        self._racing = racing
        self._samples: list[float] = []
        self._number: int | None = None
        self._sent = 0.0
        self._timer: Timer | None = None
        self.heard = -inf
        """When the device last sent a command."""
        self._ping()

    def race(self, racing: bool) -> None:
        self._racing = racing
        if racing:
            self.probe()

    def probe(self) -> None:
        """Ping now, unless an answer is already due."""
        if self._number is None and self._timer is not None:
            self._ping()

    def pong(self, number: int) -> None:
        if number != self._number:
            return
        self._number = None
        samples = self._samples
        samples.append(self._clock.now() - self._sent)
        del samples[:-MOST_SAMPLES]
        if len(samples) < FIRST_PINGS:
            self._ping()
        else:
            # Uneven rests keep devices that arrived together from being pinged together for ever.
            self._set((RACING_MS if self._racing else RESTING_MS) * uniform(0.7, 1), self._rested)
        if len(samples) >= FEWEST_SAMPLES:
            self._measured(median(samples))

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._number = None

    def _rested(self) -> None:
        rest = min(self.heard + RESTING_MS, self._sent + BUSY_MS) - self._clock.now()
        if rest > 1 and not self._racing:
            self._set(rest, self._rested)
        else:
            self._ping()

    def _ping(self) -> None:
        # A number that cannot be foreseen proves that the device is reading.
        self._number = randbits(24)
        self._set(SILENCE_MS, self._gone)
        self._sent = self._clock.now()
        self._send(Ping(self._number))

    def _set(self, ms: float, call: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._clock.after(ms, call)
