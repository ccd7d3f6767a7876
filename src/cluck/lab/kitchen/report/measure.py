"""Plays all the games of a report, shared among cores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import Batch, Totals, all_batches
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import Findings, findings
from cluck.lab.pool import in_processes


def measure(
    boards: Sequence[tuple[str, Settings]],
    *,
    seed: int,
    effort: int,
    jobs: int,
    kernel: bool,
    progress: Callable[[int], None] = lambda percent: None,
) -> list[Findings]:
    """Findings for each named board. `progress` is told what percentage is done."""

    def work() -> Iterator[tuple[int, Settings, Batch]]:
        for board, (_, settings) in enumerate(boards):
            yield from ((board, settings, batch) for batch in all_batches(settings, kernel, effort))

    count = sum(1 for _ in work())
    totals: list[Totals] = [Counter() for _ in boards]
    with closing(in_processes(partial(_play_one, seed), work(), jobs)) as results:
        for done, (board, more) in enumerate(results, 1):
            totals[board].update(more)
            progress(100 * done // count)
    return [findings(*board, own) for board, own in zip(boards, totals, strict=True)]


def _play_one(seed: int, work: tuple[int, Settings, Batch]) -> tuple[int, Totals]:
    board, settings, batch = work
    return board, play(settings, seed, batch)
