"""Plays all the games of a report, shared among cores. Each side is one of the variants that it compares."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from cluck.lab.pool import in_processes
from cluck.lab.report.batches import LAST_LEVEL, Batch, Playing, Totals
from cluck.lab.report.findings import Findings

Task = tuple[int, Batch]
"""A batch, with the index of the side that it is for."""


def measure(
    sides: Sequence[Findings[Any]],
    *,
    seed: int,
    effort: int = 1,
    jobs: int = 1,
    kernel: bool = False,
    progress: Callable[[int], None] = lambda percent: None,
) -> list[Findings[Any]]:
    """Each side again, with the totals of its games. `progress` is told what percentage is done."""
    measured = [_after_first_look(side, seed) for side in sides]
    tasks: list[Task] = []
    for index, side in enumerate(measured):
        if side.rarely_finishes:
            continue
        for level in range(1, LAST_LEVEL * effort + 1):
            tasks += [(index, batch) for batch in side.playing.round(level, kernel)]

    play = partial(_play, [side.playing for side in measured], seed)
    with closing(in_processes(play, tasks, jobs if tasks else 1)) as results:
        for done, (index, totals) in enumerate(results, 1):
            measured[index].totals.update(totals)
            progress(100 * done // len(tasks))
    return measured


def _after_first_look(side: Findings[Any], seed: int) -> Findings[Any]:
    playing = side.playing
    return replace(side, totals=playing.play(seed, *playing.first_look()))


def _play(sides: Sequence[Playing[Any]], seed: int, task: Task) -> tuple[int, Totals]:
    index, batch = task
    return index, sides[index].play(seed, batch)
