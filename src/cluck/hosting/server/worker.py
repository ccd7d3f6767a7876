"""Slow work in other processes, in lanes, so that no kind of work waits behind another.

A lane has a fair queue, and processes that start when they are first needed and go when they are not. Where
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
from cluck.lab.pool import cores, start_pool, stop_pool

Lane = Literal["live", "quick", "print", "background"]
"""What a live table waits for; first looks, files and replays; kits; and sharpening and searching."""
NICENESS: dict[Lane, int] = {"live": 5, "quick": 10, "print": 13, "background": 17}
MOST_QUICK_PROCESSES = 4
"""A whole class waits for first looks, so that lane may have a process for each core. The others have one."""
BACKLOG = 2
"""Another is started only with more jobs than this for each, since starting one takes as long as they do."""

IDLE_SECONDS = 600
GRACE_SECONDS = 3.0
"""A cancelled job has this long to end by itself. The workshop cancels a short one at every change, and
a new process would have to load everything again."""
NOBODY = Asker()

log = logging.getLogger("cluck")
T = TypeVar("T")


class Worker:
    def __init__(self, jobs: int, job_seconds: float) -> None:
        self._lanes = {}
        for lane, niceness in NICENESS.items():
            most_processes = min(cores(), MOST_QUICK_PROCESSES) if lane == "quick" else 1
            self._lanes[lane] = _Lane(jobs, partial(_Process, job_seconds, niceness), most_processes)
        self._shared = SharedWork[object]()

    @property
    def started(self) -> bool:
        return any(process.pool for lane in self._lanes.values() for process in lane.processes)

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
    """A queue, and the processes that serve it."""

    def __init__(self, size: int, new_process: Callable[[], "_Process"], most_processes: int) -> None:
        self._new_process = new_process
        self._most_processes = most_processes
        self._jobs = FairQueue[_Job](size)
        self._arrived = asyncio.Event()
        self.processes: dict[_Process, asyncio.Task[None]] = {}

    async def run(self, call: Callable[[], object], asker: Asker) -> object:
        job = _Job(call, asker, asyncio.get_running_loop().create_future())
        pushed_out = self._jobs.add(job, asker)
        if pushed_out and not pushed_out.result.done():
            pushed_out.result.set_exception(RequestError("busy"))
        self._arrived.set()
        running = len(self.processes)
        if running < self._most_processes and len(self._jobs) > BACKLOG * running:
            process = self._new_process()
            self.processes[process] = asyncio.create_task(self._serve(process))
        try:
            return await job.result
        finally:
            self._jobs.remove(job, asker)

    async def close(self) -> None:
        processes = self.processes
        self.processes = {}
        for task in processes.values():
            task.cancel()
        await asyncio.gather(*processes.values(), return_exceptions=True)
        for job in self._jobs:
            job.result.cancel()
        await asyncio.gather(*(process.stop() for process in processes))

    async def _serve(self, process: "_Process") -> None:
        while True:
            while job := self._jobs.take():
                if not job.result.done():
                    await process.execute(job)
                self._jobs.remove(job, job.asker)
            self._arrived.clear()
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._arrived.wait()
            except TimeoutError:
                await process.stop()
                if len(self.processes) > 1:
                    del self.processes[process]
                    return


class _Process:
    """It starts with its first job, and again after it has been stopped."""

    def __init__(self, job_seconds: float, niceness: int) -> None:
        self._job_seconds = job_seconds
        self._niceness = niceness
        self.pool: ProcessPool | None = None

    async def execute(self, job: _Job) -> None:
        try:
            if self.pool and not self.pool.active:  # Its process died between jobs.
                await self.stop()
            if self.pool is None:
                self.pool = start_pool(1, niceness=self._niceness)
            running = asyncio.wrap_future(self.pool.schedule(job.call, timeout=self._job_seconds))
            # The job's result is done first only if its caller has cancelled it.
            await asyncio.wait([running, job.result], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([running], timeout=GRACE_SECONDS)
            if not running.done():
                # Pebble could kill just this job, but it might hit the next one if this one ended meanwhile.
                running.cancel()
                await self.stop()
                return
            settle = partial(job.result.set_result, running.result())
        except (TimeoutError, ProcessExpired, BrokenExecutor) as failure:
            log.warning("A job in the worker failed (%r). The next one gets a new process.", failure)
            await self.stop()
            settle = partial(job.result.set_exception, RequestError("job_failed"))
        except Exception as error:
            settle = partial(job.result.set_exception, error)
        if not job.result.done():
            settle()

    async def stop(self) -> None:
        pool = self.pool
        self.pool = None
        if pool:
            await asyncio.to_thread(stop_pool, pool)
