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
BATCH_CALLS = 8
"""A batch goes as soon as it is this long. A longer one saves little more, and holds its moves up."""


class Turnstile:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[..., None], tuple[Any, ...]]] = deque()
        self._shut = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    def soon(self, call: Callable[..., None], *args: Any) -> None:
        self._waiting.append((call, args))
        self._let_through()

    def in_a_batch(self, call: Callable[..., None], *args: Any) -> None:
        self._waiting.append((call, args))
        if len(self._waiting) >= BATCH_CALLS:
            self._let_through()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(BATCH_SECONDS, self._let_through)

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
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        while self._waiting and not self._shut.locked():
            call, args = self._waiting.popleft()
            call(*args)
