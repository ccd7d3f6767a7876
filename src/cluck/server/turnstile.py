"""Every call on a table goes through here: at once as a rule, and always in the order of asking.

Calls wait for two reasons. SQLite has one writer at a time, so the turnstile is shut while upkeep writes.
And on a crowded server, moves that are in no race are played in batches, which keeps the processor's caches
warm. Meanwhile the loop runs on, and notes when each slap arrives.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

CROWD = 50
"""With fewer tables in memory, moves are not batched."""
BATCH_SECONDS = 0.015


class Turnstile:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[..., None], tuple[Any, ...]]] = deque()
        self._shut = asyncio.Lock()

    def soon(self, call: Callable[..., None], *args: Any) -> None:
        self._waiting.append((call, args))
        self._let_through()

    def in_a_batch(self, call: Callable[..., None], *args: Any) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_later(BATCH_SECONDS, self._let_through)
        self._waiting.append((call, args))

    async def free(self) -> None:
        """Wait until nothing is ahead of the caller, who may then write until its next `await`."""
        while self._shut.locked():
            async with self._shut:
                pass
        self._let_through()

    @asynccontextmanager
    async def shut(self) -> AsyncIterator[None]:
        try:
            async with self._shut:
                yield
        finally:
            self._let_through()

    def _let_through(self) -> None:
        while self._waiting and not self._shut.locked():
            call, args = self._waiting.popleft()
            call(*args)
