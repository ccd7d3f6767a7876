"""Every call on a table goes through here, in the order of asking: it is made, stored, and only then sent.

A call goes at once, with two exceptions. SQLite has one writer at a time, so the queue is paused while
maintenance writes. And commands that arrive in one turn of the event loop share a commit at the end of that
turn. Nothing waits for a command that has yet to come, so only a busy server makes large commits.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

from cluck.hosting.store import Store, Write
from cluck.table.output import Output


class Caller(Protocol):
    """A hosted table, as the queue sees it. Once it is no longer `open`, its calls are skipped."""

    open: bool

    def to_store(self, output: Output) -> Write | None: ...

    def deliver(self, output: Output) -> None: ...

    def fail(self, error: Exception) -> None: ...


class CallQueue:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Caller, Callable[[], Output]]] = []
        self._paused = asyncio.Lock()
        self._flush_is_scheduled = False

    def add(self, caller: Caller, call: Callable[[], Output], *, share_commit: bool = False) -> None:
        self._waiting.append((caller, call))
        if not share_commit:
            self._flush()
        elif not self._flush_is_scheduled:
            self._flush_is_scheduled = True
            asyncio.get_running_loop().call_soon(self._flush_as_scheduled)

    async def drain(self) -> None:
        """Wait until nothing is ahead of the caller, who may then write until its next `await`."""
        while self._paused.locked():
            async with self._paused:
                pass
        self._flush()

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Hold every call back, while something else writes to the store."""
        try:
            async with self._paused:
                yield
        finally:
            self._flush()

    def _flush_as_scheduled(self) -> None:
        self._flush_is_scheduled = False
        self._flush()

    def _flush(self) -> None:
        if self._paused.locked():
            return
        calls = self._waiting
        self._waiting = []

        outputs = []
        for caller, call in calls:
            try:
                if caller.open:
                    outputs.append((caller, call()))
            except Exception as error:
                caller.fail(error)

        self._save(outputs)

        for caller, output in outputs:
            try:
                if caller.open:
                    caller.deliver(output)
            except Exception as error:
                caller.fail(error)

    def _save(self, outputs: list[tuple[Caller, Output]]) -> None:
        """In one transaction. If that fails, so does every caller that had something to store."""
        writers = []
        writes = []
        for caller, output in outputs:
            write = caller.to_store(output) if caller.open else None
            if write:
                writers.append(caller)
                writes.append(write)
        try:
            self._store.save(writes)
        except Exception as error:
            for caller in writers:
                caller.fail(error)
