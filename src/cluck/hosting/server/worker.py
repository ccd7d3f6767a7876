"""Slow work in other processes: one for what live tables wait for, and one for lab figures, PDFs and replays.

Each has low priority and a fair queue, starts when it is first needed, and goes when it is not.
"""

import asyncio
import logging
from bisect import insort
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor
from functools import partial
from operator import attrgetter
from typing import NamedTuple, TypeVar, cast

from aiohttp import web
from pebble import ProcessExpired, ProcessPool

from cluck.hosting.errors import RequestError
from cluck.lab.pool import start_pool, stop_pool

IDLE_SECONDS = 600
GRACE_SECONDS = 1.0
"""A cancelled job has this long to end by itself. The workshop cancels a short one at every change, and
a new process would have to load everything again."""

log = logging.getLogger("cluck")
T = TypeVar("T")


class Worker:
    def __init__(self, jobs: int, job_seconds: float) -> None:
        self._urgent = _JobQueue(jobs, job_seconds, niceness=5)
        self._others = _JobQueue(jobs, job_seconds, niceness=10)

    @property
    def started(self) -> bool:
        return bool(self._urgent.pool or self._others.pool)

    async def run(
        self, call: Callable[..., T], *args: object, urgent: bool = False, owner: Hashable = None
    ) -> T:
        """Return or raise what `call(*args)` does in another process. All of it must pickle.

        An urgent job is one that a live table waits for. Owners, such as addresses, take turns.
        Cancelling this stops the job.
        """
        queue = self._urgent if urgent else self._others
        return cast(T, await queue.run(partial(call, *args), owner))

    async def close(self) -> None:
        await asyncio.gather(self._urgent.close(), self._others.close())


WORKER = web.AppKey("worker", Worker)


class _Job(NamedTuple):
    turn: float
    owner: Hashable
    call: Callable[[], object]
    result: asyncio.Future[object]


class _JobQueue:
    """One process, and the jobs for it in the order of their turns."""

    def __init__(self, size: int, job_seconds: float, niceness: int) -> None:
        self._size = size
        self._job_seconds = job_seconds
        self._niceness = niceness
        self._jobs: list[_Job] = []
        self._arrived = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self.pool: ProcessPool | None = None

    async def run(self, call: Callable[[], object], owner: Hashable) -> object:
        """An owner may have half of the places. When all are taken, the job with the longest wait goes."""
        own_turns = [job.turn for job in self._jobs if job.owner == owner]
        if 2 * len(own_turns) >= self._size:
            raise RequestError("busy")
        job = _Job(self._turn_for(own_turns), owner, call, asyncio.get_running_loop().create_future())
        insort(self._jobs, job, key=attrgetter("turn"))
        if len(self._jobs) > self._size:
            last = self._jobs.pop()
            if not last.result.done():
                last.result.set_exception(RequestError("busy"))
        self._arrived.set()
        if self._task is None:
            self._task = asyncio.create_task(self._serve())
        try:
            return await job.result
        finally:
            self._jobs = [other for other in self._jobs if not other.result.done()]

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        for job in self._jobs:
            job.result.cancel()
        await self._stop_process()

    def _turn_for(self, own_turns: list[float]) -> float:
        """Fair queueing: an owner's jobs are one turn apart, and a newcomer's goes before the next one."""
        if own_turns:
            return own_turns[-1] + 1
        if self._jobs:
            return self._jobs[0].turn + 0.5
        return 0

    def _next_job(self) -> _Job | None:
        for job in self._jobs:
            if not job.result.done():
                return job
        return None

    async def _serve(self) -> None:
        while True:
            while job := self._next_job():
                await self._execute(job)
            self._arrived.clear()
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._arrived.wait()
            except TimeoutError:
                await self._stop_process()

    async def _execute(self, job: _Job) -> None:
        try:
            if self.pool and not self.pool.active:  # Its process died between jobs.
                await self._stop_process()
            if self.pool is None:
                self.pool = start_pool(1, niceness=self._niceness)
            running = asyncio.wrap_future(self.pool.schedule(job.call, timeout=self._job_seconds))
            # The job's result is done first only if its caller has cancelled it.
            await asyncio.wait([running, job.result], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([running], timeout=GRACE_SECONDS)
            if not running.done():
                # Pebble could kill just this job, but it might hit the next one if this one ended meanwhile.
                running.cancel()
                await self._stop_process()
                return
            settle = partial(job.result.set_result, running.result())
        except (TimeoutError, ProcessExpired, BrokenExecutor) as failure:
            log.warning("A job in the worker failed (%r). The next one gets a new process.", failure)
            await self._stop_process()
            settle = partial(job.result.set_exception, RequestError("job_failed"))
        except Exception as error:
            settle = partial(job.result.set_exception, error)
        if not job.result.done():
            settle()

    async def _stop_process(self) -> None:
        pool = self.pool
        self.pool = None
        if pool:
            await asyncio.to_thread(stop_pool, pool)
