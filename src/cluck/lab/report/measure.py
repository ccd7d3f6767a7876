"""Plays all the games of a report, shared among cores."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from cluck.lab.pool import in_processes
from cluck.lab.report.findings import LAST_LEVEL, Batch, Findings, Totals


def measure(
    sides: Sequence[Findings],
    *,
    seed: int,
    effort: int = 1,
    jobs: int = 1,
    kernel: bool = False,
    export: bool = False,
    progress: Callable[[int], None] = lambda percent: None,
) -> None:
    """Fills in the totals of each. `progress` is told what percentage is done."""
    work: list[tuple[int, Batch]] = []
    for at, side in enumerate(sides):
        side.totals.update(side.play(side.settings, seed, *side.first_look()))
        for number in range(0 if side.hardly_ends else LAST_LEVEL * effort):
            work += ((at, batch) for batch in side.round(number + 1, kernel))
        for number in range(export * (1 if side.hardly_ends else effort)):
            work += ((at, batch) for batch in side.export_round(number + 1, kernel))
    plays = [partial(side.play, side.settings, seed) for side in sides]
    with closing(in_processes(partial(_play, plays), work, jobs if work else 1)) as results:
        for done, (at, more) in enumerate(results, 1):
            sides[at].totals.update(more)
            progress(100 * done // len(work))


def _play(plays: Sequence[Callable[[Batch], Totals]], work: tuple[int, Batch]) -> tuple[int, Totals]:
    at, batch = work
    return at, plays[at](batch)
