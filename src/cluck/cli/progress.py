"""A progress bar for the lab's long runs, and the advice that shortens them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

GET_THE_KERNEL = (
    "The lab extra plays the reference bots hundreds of times faster. To get it, run in Cluck's folder:\n"
    "  uv run --extra lab cluck ...\n"
    "It needs Numba, which is not made for Intel Macs, nor for Python 3.11 on Windows on ARM."
)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the amount done. Only a terminal is shown the bar."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Getting ready", total=total)
        yield lambda done: bar.update(task, completed=done, description=label)
