"""Time, in milliseconds. A backend is handed its clocks, so that tests can bring their own."""

import asyncio
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

# Each of these runs on while the machine sleeps, so that a table can tell that it has.
if sys.platform == "linux":
    _seconds = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    _seconds = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
else:
    # On Windows before Python 3.13, `monotonic` ticks every 16 ms: too coarse for a race.
    _seconds = time.perf_counter


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        return _seconds() * 1000

    def after(self, ms: float, call: Callable[[], None]) -> Timer:
        """The loop has a coarser clock of its own, so the call may come a little early."""
        return asyncio.get_running_loop().call_later(max(ms, 1) / 1000, call)
