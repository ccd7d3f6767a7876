"""The one runner of simulations and tournaments. It shares batches of games among jobs.

For each batch it borrows a process for every bot from a file, and has a `Referee` play the games: in this
process if there is one job, and otherwise in a pool.
"""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent import futures
from contextlib import ExitStack, closing, suppress
from functools import cached_property
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cluck.bots.loading import BadBotFile, BotFile
from cluck.engine.errors import BadInput
from cluck.lab.pool import Jobs
from cluck.lab.referee import Batch, Fault, Referee, Result

if TYPE_CHECKING:
    from cluck.bots.process.launcher import BotProcess, Launcher

LOOK_AHEAD = 100
"""Batches for each job that may be done while an earlier one is not, as when it has a slow bot."""


def checked_limit(seconds: float) -> float:
    if not seconds >= 0:
        raise BadInput(f"The time limit must be a number of seconds, or 0 for none, not {seconds:g}.")
    return seconds or inf


class Runner:
    def __init__(self, referee: Referee, jobs: int, quiet: bool = False) -> None:
        """`quiet` throws away what bots from files print."""
        self._referee = referee
        self._jobs = jobs
        self._quiet = quiet
        self._running: dict[futures.Future[Result], dict[int, BotProcess]] = {}
        """The processes that each batch has borrowed, by their place."""

    def __enter__(self) -> Self:
        self._resources = ExitStack()
        self._pool = self._resources.enter_context(closing(Jobs(self._referee, self._jobs)))
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def play(self, batches: Iterable[Batch]) -> Generator[tuple[Batch, Result], None, None]:
        """Each batch with its result, in order. A batch is taken only when a job is free for it."""
        fresh = iter(batches)
        waiting: deque[tuple[Batch, futures.Future[Result]]] = deque()
        while True:
            self._take_back_processes()
            if waiting and waiting[0][1] not in self._running:
                batch, result = waiting.popleft()
                yield batch, self._pool.result_of(result)
            elif self._has_room(len(waiting)) and (next_batch := next(fresh, None)):
                waiting.append((next_batch, self._begin(next_batch)))
            elif waiting:
                self._pool.wait_for_any(self._running)
            else:
                return

    def _has_room(self, waiting: int) -> bool:
        return len(self._running) < self._jobs and waiting < LOOK_AHEAD * self._jobs

    def _begin(self, batch: Batch) -> futures.Future[Result]:
        processes: dict[int, BotProcess] = {}
        result: futures.Future[Result]
        try:
            for place, index in enumerate(batch.table):
                entrant = self._referee.run.entrants[index]
                if isinstance(entrant, BotFile):
                    processes[place] = self._launcher.borrow(entrant)
        except BadBotFile as error:
            result = futures.Future()
            result.set_result(Fault(place, batch.deals.start, error.fault))
        else:
            addresses = {place: process.address for place, process in processes.items()}
            result = self._pool.submit((batch, addresses))
        self._running[result] = processes
        return result

    def _take_back_processes(self) -> None:
        """That of a bot at fault is ended at once, since it may be stuck."""
        for done in [result for result in self._running if result.done()]:
            result = self._pool.result_of(done)
            for place, process in self._running.pop(done).items():
                if isinstance(result, Fault) and result.place == place:
                    self._launcher.end(process)
                else:
                    self._launcher.give_back(process)

    @cached_property
    def _launcher(self) -> "Launcher":
        """Made when a bot first needs it, since a browser has no processes."""
        from cluck.bots.process.launcher import Launcher, Terminal

        self._prepare_play_outs()
        if self._quiet:
            terminal = Terminal.NOTHING
        elif self._jobs == 1 and self._referee.time_limit == inf:
            terminal = Terminal.OUTPUT_AND_KEYBOARD  # For a debugger.
        else:
            terminal = Terminal.OUTPUT
        return self._resources.enter_context(closing(Launcher(terminal)))

    def _prepare_play_outs(self) -> None:
        """Their first use on a computer may compile a kernel, which must not cost a bot its time limit."""
        run = self._referee.run
        folders = {entrant.path.parent for entrant in run.entrants if isinstance(entrant, BotFile)}
        if run.game.play_outs and any(map(_mentions_play_out, folders)):
            run.game.play_outs.load().prepare()


def _mentions_play_out(folder: Path) -> bool:
    for file in folder.glob("*.py"):
        with suppress(OSError):
            if file.is_file() and b"play_out" in file.read_bytes():
                return True
    return False
