"""Time, in milliseconds. The server is handed its clocks, so that tests can bring their own."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        # On Windows before Python 3.13, `monotonic` ticks every 16 ms: too coarse for a slap.
        return perf_counter() * 1000

    def after(self, ms: float, call: Callable[[], None]) -> Timer:
        """The loop has a coarser clock of its own, so the call may come a little early."""
        return asyncio.get_running_loop().call_later(max(ms, 1) / 1000, call)
