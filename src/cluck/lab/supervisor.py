"""Running bots in other processes, each of which is ended and replaced when a bot hangs in it or kills it.

A `Supervisor` hands items of work to its `_Job`s, one process each. In the process, a `_Worker` does the work
under a `Watch`, whose marks the supervisor reads through shared memory to see which bot has stalled.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent import futures
from contextlib import ExitStack
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from cluck.bots.watch import CALLS, MARKS, POLL_SECONDS, PROCESS, Stopped, Watch
from cluck.lab.pool import JobDied, schedule, start_pool, stop_pool

if TYPE_CHECKING:
    from pebble import ProcessPool

Item = TypeVar("Item")
T = TypeVar("T")

GRACE_SECONDS = 0.5
"""A job has this long to interrupt a bot by itself."""
LOOK_AHEAD = 100
"""Items for each job that may be done while an earlier one is not, as when it has a slow bot."""


class Supervisor(Generic[Item, T]):
    def __init__(
        self, work: Callable[[Item, Watch], T], jobs: int, limit: float, quiet: bool = False
    ) -> None:
        """`limit` is the seconds that one call to a bot may take. `quiet` throws away what bots print."""
        self._jobs: list[_Job[Item, T]] = [_Job(work, limit, quiet) for _ in range(jobs)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with futures.ThreadPoolExecutor(len(self._jobs)) as threads:
            list(threads.map(_Job.stop, self._jobs))

    def map(
        self, items: Iterable[Item], wanted: Callable[[Item], bool] = lambda item: True
    ) -> Generator[tuple[Item, T | Stopped], None, None]:
        """Each item with its result, in order, leaving out those that are no longer wanted by their turn."""
        fresh = filter(wanted, items)
        waiting: deque[tuple[Item, futures.Future[T | Stopped]]] = deque()
        more = True
        while waiting or more:
            for job in self._jobs:
                job.check(wanted)
                if more and not job.task and len(waiting) < LOOK_AHEAD * len(self._jobs):
                    item = next(fresh, None)
                    if more := item is not None:
                        waiting.append((item, job.begin(item)))
            if waiting and (waiting[0][1].done() or not wanted(waiting[0][0])):
                item, result = waiting.popleft()
                if wanted(item):
                    yield item, result.result()
            elif waiting or more:
                running = [job.task[1] for job in self._jobs if job.task]
                futures.wait(running, POLL_SECONDS, futures.FIRST_COMPLETED)


class _Job(Generic[Item, T]):
    """One process, started when it is first needed. In a pool of its own, its end disturbs no other."""

    def __init__(self, work: Callable[[Item, Watch], T], limit: float, quiet: bool) -> None:
        self.work, self.quiet = work, quiet
        self.watch = Watch(limit)
        self.pool: ProcessPool | None = None
        self.task: tuple[Item, futures.Future[T], futures.Future[T | Stopped]] | None = None

    def begin(self, item: Item) -> futures.Future[T | Stopped]:
        from multiprocessing.sharedctypes import RawArray

        if not self.pool:
            self.watch = Watch(self.watch.limit, RawArray("q", len(MARKS)))
            self.pool = start_pool(1, _Worker(self.work, self.watch, self.quiet))
        self.task = item, schedule(self.pool, item), futures.Future()
        return self.task[2]

    def check(self, wanted: Callable[[Item], bool]) -> None:
        from multiprocessing import active_children

        from pebble import ProcessExpired

        if not self.task:
            return
        (item, running, result), watch = self.task, self.watch
        if running.done():
            error = running.exception()
            if not isinstance(error, ProcessExpired | futures.BrokenExecutor):
                self.task = None
                result.set_exception(error) if error else result.set_result(running.result())
                return
            hung = False
        else:
            hung = watch.stalled() > GRACE_SECONDS + (watch.limit if wanted(item) else 0)
            # Pebble takes no notice of a process that exits with 0.
            if not hung and watch.marks[PROCESS] in (0, *(child.pid for child in active_children())):
                return
        if watch.marks[CALLS]:
            result.set_result(watch.stopped(hung))
        else:
            result.set_exception(JobDied("A job died before any bot had run in it."))
        self.stop()

    def stop(self) -> None:
        if self.pool:
            stop_pool(self.pool)
        self.pool = self.task = None


class _Worker(Generic[Item, T]):
    """A job's own side."""

    def __init__(self, work: Callable[[Item, Watch], T], watch: Watch, quiet: bool) -> None:
        self.work, self.watch, self.quiet = work, watch, quiet
        self.lifelong_context: ExitStack | None = None

    def __call__(self, item: Item) -> T:
        if not self.lifelong_context:
            self.watch.marks[PROCESS] = os.getpid()
            if self.quiet:
                os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            os.dup2(2, 1)
            self.lifelong_context = ExitStack()
            self.lifelong_context.enter_context(self.watch.interrupting())
        return self.work(item, self.watch)
