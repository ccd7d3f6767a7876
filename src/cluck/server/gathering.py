"""On a crowded server, moves that are in no race wait a few milliseconds and are then played together.

A move on its own finds the processor's caches cold, and costs about twice as much as one in a batch.
"""

import asyncio
from collections.abc import Callable

CROWD = 50
"""With fewer tables in memory, no move waits."""
GATHER_SECONDS = 0.015


class Gathering:
    def __init__(self) -> None:
        self._calls: list[Callable[[], None]] = []

    def add(self, call: Callable[[], None]) -> None:
        if not self._calls:
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self.release)
        self._calls.append(call)

    def release(self) -> None:
        """Also called before anything else happens at a table, so that nothing overtakes a move."""
        calls, self._calls = self._calls, []
        for call in calls:
            call()
