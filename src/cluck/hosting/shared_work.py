"""Work that several may ask for at once. It is done once for them all, and stops when nobody waits for it."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class _InFlight(Generic[T]):
    task: asyncio.Task[T]
    waiting: int = 0


class SharedWork(Generic[T]):
    def __init__(self, results_kept: int = 0) -> None:
        """The results that were used most recently are kept, for whoever asks later."""
        self._results_kept = results_kept
        self._results: OrderedDict[Hashable, T] = OrderedDict()
        self._in_flight: dict[Hashable, _InFlight[T]] = {}

    async def get(self, key: Hashable, work: Callable[[], Coroutine[None, None, T]]) -> T:
        """All who give the same key get the same object, so none of them may change it."""
        if key in self._results:
            self._results.move_to_end(key)
            return self._results[key]
        if key not in self._in_flight:
            self._in_flight[key] = _InFlight(asyncio.create_task(work()))
        shared = self._in_flight[key]
        shared.waiting += 1
        try:
            result = await asyncio.shield(shared.task)
        finally:
            shared.waiting -= 1
            if not shared.waiting:
                shared.task.cancel()
                del self._in_flight[key]
        self._keep(key, result)
        return result

    def _keep(self, key: Hashable, result: T) -> None:
        self._results[key] = result
        if len(self._results) > self._results_kept:
            self._results.popitem(last=False)
