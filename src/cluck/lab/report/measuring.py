"""Plays all the games of a report, shared among cores."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from cluck.games.kitchen.state import Settings
from cluck.lab.jobs import in_processes
from cluck.lab.report.figures import Findings, findings
from cluck.lab.report.plan import Tally, Whole
from cluck.lab.report.tables import play

Work = Sequence[tuple[Settings, Whole]]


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
    work = [(settings, Whole(settings, kernel, effort)) for _, settings in boards]
    total = sum(len(batches) for _, batches in work)
    tallies: list[Tally] = [Counter() for _ in boards]
    with closing(in_processes(partial(_play_one, work, seed), total, 1, jobs)) as answers:
        for done, (board, tally) in enumerate(answers, 1):
            tallies[board].update(tally)
            progress(100 * done // total)
    return [findings(*board, tally) for board, tally in zip(boards, tallies, strict=True)]


def _play_one(work: Work, seed: int, numbers: range) -> tuple[int, Tally]:
    board, index = 0, numbers.start
    while index >= len(work[board][1]):
        board, index = board + 1, index - len(work[board][1])
    settings, batches = work[board]
    return board, play(settings, seed, batches[index])
