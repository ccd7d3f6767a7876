"""Pings: they measure a device's round trip, and notice when it has gone without saying so."""

from collections.abc import Callable
from math import inf
from random import uniform
from secrets import randbits
from statistics import median

from cluck.hosting.clock import Clock, Timer
from cluck.protocol import Ping

FIRST_PINGS = 5
"""Sent one on the heels of another, so that the first race of a new connection is already fair."""
FEWEST_SAMPLES = 3
MOST_SAMPLES = 9
RACING_MS = 1000
"""Between pings, in a game where reaction times count."""
RESTING_MS = 15_000
"""Between pings otherwise."""
BUSY_MS = 60_000
"""Outside a race, a device that keeps sending commands is plainly there, and is pinged only this often."""
SILENCE_MS = 10_000
"""A device that takes longer than this to answer has gone."""


class Heartbeat:
    """It has one timer, which is either the deadline for a pong or the rest before the next ping."""

    __slots__ = (
        "_awaited",
        "_clock",
        "_on_measured",
        "_on_silence",
        "_pinged_at",
        "_racing",
        "_round_trips",
        "_send",
        "_timer",
        "last_command_at",
    )

    def __init__(
        self,
        clock: Clock,
        send: Callable[[Ping], None],
        on_measured: Callable[[float], None],
        on_silence: Callable[[], None],
        racing: bool,
    ) -> None:
        self._clock = clock
        self._send = send
        self._on_measured = on_measured
        self._on_silence = on_silence
        self._racing = racing
        self._round_trips: list[float] = []
        self._awaited: int | None = None
        """The number of the ping that has had no pong yet."""
        self._pinged_at = 0.0
        self._timer: Timer | None = None
        self.last_command_at = -inf
        self._ping()

    def set_racing(self, racing: bool) -> None:
        self._racing = racing
        if racing:
            self.probe()

    def probe(self) -> None:
        """Ping now, unless an answer is already due."""
        if self._awaited is None and self._timer is not None:
            self._ping()

    def pong(self, number: int) -> None:
        if number != self._awaited:
            return
        self._awaited = None
        round_trips = self._round_trips
        round_trips.append(self._clock.now() - self._pinged_at)
        del round_trips[:-MOST_SAMPLES]
        if len(round_trips) < FIRST_PINGS:
            self._ping()
        else:
            rest = RACING_MS if self._racing else RESTING_MS
            # Uneven rests keep devices that arrived together from being pinged together for ever.
            self._set_timer(rest * uniform(0.7, 1), self._after_rest)
        if len(round_trips) >= FEWEST_SAMPLES:
            self._on_measured(median(round_trips))

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None
        self._awaited = None

    def _after_rest(self) -> None:
        next_ping_at = min(self.last_command_at + RESTING_MS, self._pinged_at + BUSY_MS)
        more_rest = next_ping_at - self._clock.now()
        if more_rest > 1 and not self._racing:
            self._set_timer(more_rest, self._after_rest)
        else:
            self._ping()

    def _ping(self) -> None:
        # A number that cannot be foreseen proves that the device is reading.
        self._awaited = randbits(24)
        self._set_timer(SILENCE_MS, self._on_silence)
        self._pinged_at = self._clock.now()
        self._send(Ping(self._awaited))

    def _set_timer(self, ms: float, call: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._clock.after(ms, call)
