"""Bots' slow preparation, done in the worker and shared among tables."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from cluck.server.worker import Worker
from cluck.table.effects import Study

KEPT = 16

log = logging.getLogger("cluck")


class Studies:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._kept: OrderedDict[Study, asyncio.Task[Any]] = OrderedDict()

    def ask(self, study: Study, tell: Callable[[Study, Any], None]) -> None:
        """`tell` gets the notes later, or None if they cannot be had."""
        if study not in self._kept:
            self._kept[study] = asyncio.create_task(self._study(study))
            for old in [old for old, task in self._kept.items() if task.done()][:-KEPT]:
                del self._kept[old]
        self._kept.move_to_end(study)

        def done(task: asyncio.Task[Any]) -> None:
            if not task.cancelled():
                tell(study, task.result())

        self._kept[study].add_done_callback(done)

    async def _study(self, study: Study) -> Any:
        try:
            return await self._worker.run(study.bot.study, study.settings, study.players, urgent=True)
        except Exception as error:
            log.warning("The bot %s could not prepare for its game: %r", study.bot.__name__, error)
            del self._kept[study]
            return None
