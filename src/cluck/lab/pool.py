"""Other processes to work in, for the lab and the server, and sharing batches of games among cores.

A browser has no processes, so Pebble is imported only when a pool is started.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from concurrent import futures
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cluck.engine.errors import BadInput

if TYPE_CHECKING:
    from pebble import ProcessPool

WINDOWS_IDLE_PRIORITY = 0x40
WAIT_SECONDS = 0.1
"""On Windows, Ctrl-C cannot interrupt a wait that has no end."""
JOB_DIED = "A job died. Try again with one job."

Item = TypeVar("Item")
T = TypeVar("T")

_given_at_start: list[Callable[..., object]] = []
"""In a pool's process, what it was given at its start: sent once, however many jobs use it."""


class JobDied(BadInput):
    """Its process ended in the middle of it, as when a bot calls `os._exit`."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def job_count(asked: int | None) -> int:
    """Every core, unless told."""
    return min(asked or cores(), 4 * cores())


def start_pool(processes: int, *shared: Callable[..., object], niceness: int = 0) -> "ProcessPool":
    """Its processes ignore Ctrl-C, and end when this one does, however it does."""
    from multiprocessing import get_context

    from pebble import ProcessPool

    pool = ProcessPool(processes, 0, _prepare_process, (shared, niceness), get_context("spawn"))
    with _inherited_by_new_processes():
        _ = pool.active  # Asking starts them.
    return pool


def stop_pool(pool: "ProcessPool") -> None:
    """Kill its processes, even in the middle of a job. This blocks for up to a fifth of a second."""
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def in_threads(work: Callable[[Item], T], items: Iterable[Item], jobs: int) -> Generator[T, None, None]:
    """Like `map`, for compiled code, which lets go of the interpreter's lock."""
    pool = futures.ThreadPoolExecutor(jobs)
    try:
        yield from _in_order((pool.submit(work, item) for item in items), jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def in_processes(work: Callable[[Item], T], items: Iterable[Item], jobs: int) -> Generator[T, None, None]:
    """Like `map`, for Python. One job is done in this process."""
    with process_map(work, jobs) as work_on:
        yield from work_on(items)


@contextmanager
def process_map(work: Callable[[Item], T], jobs: int) -> Iterator[Callable[[Iterable[Item]], Iterator[T]]]:
    """As `in_processes`, where the next items depend on these, and the same processes serve them all."""
    with closing(Jobs(work, jobs)) as pool:
        yield partial(map, work) if jobs == 1 else pool.map


class Jobs(Generic[Item, T]):
    """So many processes that do one kind of work. With one job it is done here, as it is submitted."""

    def __init__(self, work: Callable[[Item], T], jobs: int) -> None:
        self._work = work
        self._jobs = jobs
        self._pool = start_pool(jobs, work) if jobs > 1 else None

    def submit(self, item: Item) -> futures.Future[T]:
        if self._pool is None:
            done: futures.Future[T] = futures.Future()
            done.set_result(self._work(item))
            return done
        with self._noticing_deaths():
            return self._pool.schedule(_call_work, [item])

    def map(self, items: Iterable[Item]) -> Iterator[T]:
        with self._noticing_deaths():
            yield from _in_order(map(self.submit, items), self._jobs)

    def wait_for_any(self, running: Collection[futures.Future[T]]) -> None:
        while not futures.wait(running, WAIT_SECONDS, futures.FIRST_COMPLETED).done:
            if self._pool and not self._pool.active:
                raise JobDied(JOB_DIED)

    def result_of(self, done: futures.Future[T]) -> T:
        if done.exception() is None:
            return done.result()
        with self._noticing_deaths():
            return done.result()

    def close(self) -> None:
        if self._pool:
            stop_pool(self._pool)

    @contextmanager
    def _noticing_deaths(self) -> Iterator[None]:
        from pebble import ProcessExpired

        try:
            yield
        except Exception as error:
            if isinstance(error, ProcessExpired) or (self._pool and not self._pool.active):
                raise JobDied(JOB_DIED) from None
            raise


def _in_order(started: Iterator[futures.Future[T]], jobs: int) -> Iterator[T]:
    """Only a few batches are ever waiting, so memory does not grow with the games."""
    waiting = deque(islice(started, 4 * jobs))
    while waiting:
        if futures.wait([waiting[0]], WAIT_SECONDS).done:
            yield waiting.popleft().result()
            waiting.extend(islice(started, 1))


def _call_work(item: object) -> Any:
    return _given_at_start[0](item)


def _prepare_process(shared: tuple[Callable[..., object], ...], niceness: int) -> None:
    _given_at_start.extend(shared)
    sys.stdout = sys.stderr  # What a bot prints must not land among the results.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's own handler waits for compiled code to return.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), WINDOWS_IDLE_PRIORITY)  # -1 is this process.


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _inherited_by_new_processes() -> Iterator[None]:
    """While it starts, a process must not hear Ctrl-C, nor take a file in this folder for Python's own."""
    with ExitStack() as undo:
        if "PYTHONSAFEPATH" not in os.environ:
            os.environ["PYTHONSAFEPATH"] = "1"
            undo.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        if threading.current_thread() is threading.main_thread():
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield
