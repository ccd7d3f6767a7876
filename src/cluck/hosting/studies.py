"""Bots' slow preparation: done in the worker, shared among tables, and cancelled when nobody waits for it.

A long study is done in slices, each of which goes to the back of the worker's queue. So a table waits for
a slice of each study ahead of its own, and never for the whole of one.
"""

import asyncio
import logging
import pickle
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple, Protocol

from cluck.engine.bot import UnfinishedStudy
from cluck.hosting.fair_queue import Asker
from cluck.table.output import Study

CACHED_STUDIES = 16

Listener = Callable[[Study, object], None]

log = logging.getLogger("cluck")


class Worker(Protocol):
    async def run(
        self, call: Callable[..., object], *args: object, lane: Literal["live"], asker: Asker
    ) -> object: ...


class _Paused(NamedTuple):
    """An `UnfinishedStudy`. It stays pickled, since unpacking it would keep the tables waiting."""

    pickled: bytes


def _begin(study: Study) -> object:
    return _packed(study.bot.begin_study(study.settings, study.players))


def _resume(paused: _Paused) -> object:
    return _packed(pickle.loads(paused.pickled).resume())


def _packed(result: object) -> object:
    return _Paused(pickle.dumps(result)) if isinstance(result, UnfinishedStudy) else result


class _Job(NamedTuple):
    task: asyncio.Task[None]
    listeners: set[Listener]


class Studies:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._cache: OrderedDict[Study, object] = OrderedDict()
        self._jobs: dict[Study, _Job] = {}

    def want(self, studies: frozenset[Study], listener: Listener, owner: Hashable = None) -> None:
        """Say all that a listener is waiting for. It gets the notes of each later, or None for a failure.

        New work comes out of the owner's share of the worker.
        """
        for study, job in list(self._jobs.items()):
            if study not in studies:
                job.listeners.discard(listener)
            if not job.listeners:
                job.task.cancel()
                del self._jobs[study]
        for study in studies:
            if study in self._cache:
                self._cache.move_to_end(study)
                asyncio.get_running_loop().call_soon(listener, study, self._cache[study])
            elif study in self._jobs:
                self._jobs[study].listeners.add(listener)
            else:
                task = asyncio.create_task(self._study(study, owner))
                self._jobs[study] = _Job(task, {listener})

    async def _study(self, study: Study, owner: Hashable) -> None:
        try:
            notes = await self._worker.run(_begin, study, lane="live", asker=Asker(owner))
            while isinstance(notes, _Paused):
                notes = await self._worker.run(_resume, notes, lane="live", asker=Asker(owner))
        except Exception as error:
            log.warning("The bot %s could not prepare for its game: %r", study.bot.__name__, error)
            notes = None
        else:
            self._cache[study] = notes
            if len(self._cache) > CACHED_STUDIES:
                self._cache.popitem(last=False)
        for listener in self._jobs.pop(study).listeners:
            listener(study, notes)
