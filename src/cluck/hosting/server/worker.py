"""Slow work in other processes, one for each lane, so that no kind of work waits behind another.

A lane has a fair queue, and a process that starts when it is first needed and goes when it is not. Where
cores are short, the system shares them by each lane's priority.
"""

import asyncio
import logging
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Literal, TypeVar, cast

from aiohttp import web
from pebble import ProcessExpired, ProcessPool

from cluck.hosting.errors import RequestError
from cluck.hosting.fair_queue import Asker, FairQueue
from cluck.hosting.shared_work import SharedWork
from cluck.lab.pool import start_pool, stop_pool

Lane = Literal["live", "quick", "print", "background"]
"""What a live table waits for; first looks, files and replays; kits; and sharpening and searching."""
NICENESS: dict[Lane, int] = {"live": 5, "quick": 10, "print": 13, "background": 17}

IDLE_SECONDS = 600
GRACE_SECONDS = 3.0
"""A cancelled job has this long to end by itself. The workshop cancels a short one at every change, and
a new process would have to load everything again."""
NOBODY = Asker()

log = logging.getLogger("cluck")
T = TypeVar("T")


class Worker:
    def __init__(self, jobs: int, job_seconds: float) -> None:
        self._lanes = {lane: _Lane(jobs, job_seconds, niceness) for lane, niceness in NICENESS.items()}
        self._shared = SharedWork[object]()

    @property
    def started(self) -> bool:
        return any(lane.pool for lane in self._lanes.values())

    async def run(
        self, call: Callable[..., T], *args: object, lane: Lane = "quick", asker: Asker = NOBODY
    ) -> T:
        """Return or raise what `call(*args)` does in another process. All of it must pickle.

        A job that is in the lane already is not done twice. It stops once all who asked have cancelled.
        """
        job = partial(call, *args)
        key = lane, sha256(pickle.dumps(job)).digest()
        return cast(T, await self._shared.get(key, partial(self._lanes[lane].run, job, asker)))

    async def close(self) -> None:
        await asyncio.gather(*(lane.close() for lane in self._lanes.values()))


WORKER = web.AppKey("worker", Worker)


@dataclass(eq=False)
class _Job:
    call: Callable[[], object]
    asker: Asker
    result: asyncio.Future[object]


class _Lane:
    """One process, and the jobs for it."""

    def __init__(self, size: int, job_seconds: float, niceness: int) -> None:
        self._job_seconds = job_seconds
        self._niceness = niceness
        self._jobs = FairQueue[_Job](size)
        self._arrived = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self.pool: ProcessPool | None = None

    async def run(self, call: Callable[[], object], asker: Asker) -> object:
        job = _Job(call, asker, asyncio.get_running_loop().create_future())
        pushed_out = self._jobs.add(job, asker)
        if pushed_out and not pushed_out.result.done():
            pushed_out.result.set_exception(RequestError("busy"))
        self._arrived.set()
        if self._task is None:
            self._task = asyncio.create_task(self._serve())
        try:
            return await job.result
        finally:
            self._jobs.remove(job, asker)

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        for job in self._jobs:
            job.result.cancel()
        await self._stop_process()

    async def _serve(self) -> None:
        while True:
            while job := self._jobs.first():
                if not job.result.done():
                    await self._execute(job)
                self._jobs.remove(job, job.asker)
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
