"""Plays all the games of a report, shared among cores."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from cluck.games.kitchen.state import Settings
from cluck.lab.kitchen.report.batches import AllBatches, Totals
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import Findings, findings
from cluck.lab.pool import in_processes

Work = Sequence[tuple[Settings, AllBatches]]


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
    work = [(settings, AllBatches(settings, kernel, effort)) for _, settings in boards]
    total = sum(len(batches) for _, batches in work)
    all_totals: list[Totals] = [Counter() for _ in boards]
    with closing(in_processes(partial(_play_one, work, seed), total, 1, jobs)) as answers:
        for done, (board, totals) in enumerate(answers, 1):
            all_totals[board].update(totals)
            progress(100 * done // total)
    return [findings(*board, totals) for board, totals in zip(boards, all_totals, strict=True)]


def _play_one(work: Work, seed: int, numbers: range) -> tuple[int, Totals]:
    board, index = 0, numbers.start
    while index >= len(work[board][1]):
        board, index = board + 1, index - len(work[board][1])
    settings, batches = work[board]
    return board, play(settings, seed, batches[index])
