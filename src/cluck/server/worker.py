"""The one process for slow work: lab figures, PDFs, replays and bots' studies.

It has low priority and a bounded queue, starts when it is first needed, and goes when it is not.
"""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from aiohttp import web

from cluck.server.errors import RequestError
from cluck.server.jobs import HEADER, pack

IDLE_SECONDS = 600

log = logging.getLogger("cluck")
T = TypeVar("T")


class _Job(NamedTuple):
    call: bytes
    answer: asyncio.Future[Any]


class Worker:
    def __init__(self, jobs: int, job_seconds: float) -> None:
        self._most = jobs
        self._seconds = job_seconds
        self._urgent: deque[_Job] = deque()
        self._others: deque[_Job] = deque()
        self._arrived = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._process: asyncio.subprocess.Process | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    async def run(self, call: Callable[..., T], *args: Any, urgent: bool = False) -> T:
        """Return or raise what `call(*args)` does in the other process. All of it must pickle.

        An urgent job is one that a live table waits for. Those have a queue of their own, which goes first.
        """
        queue = self._urgent if urgent else self._others
        if len(queue) >= self._most:
            raise RequestError("busy")
        job = _Job(pack((call, args)), asyncio.get_running_loop().create_future())
        queue.append(job)
        self._arrived.set()
        self._task = self._task or asyncio.create_task(self._serve())
        try:
            result: T = await job.answer
        finally:
            # Whoever asked may have gone while it was still in the queue.
            with suppress(ValueError):
                queue.remove(job)
        return result

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        for job in (*self._urgent, *self._others):
            job.answer.cancel()
        await self._stop()

    async def _serve(self) -> None:
        while True:
            if queue := self._urgent or self._others:
                await self._answer(queue.popleft())
                continue
            self._arrived.clear()
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._arrived.wait()
            except TimeoutError:
                await self._stop()

    async def _answer(self, job: _Job) -> None:
        try:
            async with asyncio.timeout(self._seconds):
                result, error = await self._exchange(job.call)
        except asyncio.CancelledError:
            job.answer.cancel()
            raise
        except Exception as failure:
            cause = "took too long" if isinstance(failure, TimeoutError) else f"failed ({failure!r})"
            log.warning("A job in the worker process %s. The next one gets a new process.", cause)
            await self._stop()
            result, error = None, RequestError("job_failed")
        if job.answer.done():
            return
        if error is None:
            job.answer.set_result(result)
        else:
            job.answer.set_exception(error)

    async def _exchange(self, call: bytes) -> Any:
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(call)
        (size,) = HEADER.unpack(await self._process.stdout.readexactly(HEADER.size))
        return pickle.loads(await self._process.stdout.readexactly(size))

    async def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


WORKER = web.AppKey("worker", Worker)


async def _start() -> asyncio.subprocess.Process:
    windows: dict[str, Any] = {}
    if sys.platform == "win32":
        windows["creationflags"] = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        "cluck.server.jobs",
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        **windows,
    )
