"""Sharing batches among cores. Answers come back in order, and only a few are ever waiting."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import Any, TypeVar

from cluck.core.errors import BadInput

Answer = TypeVar("Answer")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batches(games: int, size: int, job: int = 0, jobs: int = 1) -> Iterator[range]:
    """The numbers of the games in each of one job's batches."""
    return (range(first, min(first + size, games)) for first in range(job * size, games, jobs * size))


def in_threads(
    play: Callable[[range], Answer], games: int, size: int, jobs: int
) -> Generator[Answer, None, None]:
    """For compiled code, which lets go of the interpreter's lock."""
    pool = ThreadPoolExecutor(jobs)
    waiting: deque[Future[Answer]] = deque()
    try:
        for numbers in batches(games, size):
            waiting.append(pool.submit(play, numbers))
            if len(waiting) > 4 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def in_processes(
    play: Callable[[range], Answer], games: int, size: int, jobs: int
) -> Generator[Answer, None, None]:
    """For Python. The standard pools would not do: one hangs if a bot kills its process, and the other
    cannot stop a bot that is stuck in a loop."""
    if jobs == 1:
        yield from map(play, batches(games, size))
        return
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            pipes.append(ours)
            worker = context.Process(target=_work, args=(theirs, play, games, size, job, jobs), daemon=True)
            with theirs, _deaf_to_ctrl_c():
                worker.start()
                workers.append(worker)
        for numbers, pipe in zip(batches(games, size), cycle(pipes)):
            try:
                answer = pipe.recv()
            except EOFError:
                where = f"games {numbers.start + 1} to {numbers.stop}"
                raise BadInput(f"The job that was playing {where} died. Try again with one job.") from None
            if isinstance(answer, BadInput):
                raise answer
            yield answer
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for pipe in pipes:
            pipe.close()


def _work(pipe: Any, play: Callable[[range], object], games: int, size: int, job: int, jobs: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must not land among the results.
    with suppress(BrokenPipeError):
        try:
            for numbers in batches(games, size, job, jobs):
                pipe.send(play(numbers))
        except BadInput as error:
            pipe.send(error)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started now inherits this, and so prints no traceback if Ctrl-C comes during its imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
