"""Notices that the page has been asleep, before a table can take that time for its players' slowness.

A phone stops a page soon after it is hidden, and says nothing. So the worker calls to the page twice a
second. Whichever of the two was stopped, the last answer is then an old one.
"""

import time
from collections.abc import Callable

from cluck.hosting.clock import Clock, Timer

CALL_MS = 500
ASLEEP_MS = 3000
"""After as long as this, guests are told that the host is away."""


class WallClock(Clock):
    """The only one in a browser that surely runs on while the device sleeps."""

    def now(self) -> float:
        return time.time() * 1000


class SleepWatch:
    def __init__(self, clock: Clock, call_page: Callable[[], None], on_sleep: Callable[[], None]) -> None:
        self._clock = clock
        self._call_page = call_page
        self._on_sleep = on_sleep
        self._timer: Timer | None = None
        self._answered_at = 0.0

    def start(self) -> None:
        if self._timer is None:
            self._answered_at = self._clock.now()
            self._call()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None

    def answered(self) -> None:
        self.check()
        self._answered_at = self._clock.now()

    def check(self) -> None:
        now = self._clock.now()
        if self._timer is not None and now - self._answered_at > ASLEEP_MS:
            self._answered_at = now
            self._on_sleep()

    def _call(self) -> None:
        self._timer = self._clock.after(CALL_MS, self._call)
        self.check()
        self._call_page()
