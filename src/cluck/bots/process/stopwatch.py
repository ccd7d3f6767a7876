"""The time limit. It is on CPU time, so that a busy computer costs an honest bot nothing.

The clock is only a backstop, for a bot that sleeps or waits and so uses none.
"""

from contextlib import suppress
from time import monotonic

import psutil

BACKSTOP = 3
"""How many time limits a bot may spend on the clock while it is idle."""
SHORTEST_BACKSTOP_SECONDS = 3
IDLE_SHARE = 0.02
"""Of one core. A bot that gets more than this is working, however slowly."""
CHECKS_IN_A_LIMIT = 20
SHORTEST_CHECK_SECONDS = 0.01
LONGEST_CHECK_SECONDS = 0.25
LONGEST_GAP_SECONDS = 1
"""Between two checks. A longer one is a computer that slept, which is no bot's fault."""


def seconds_between_checks(limit: float) -> float:
    return min(max(limit / CHECKS_IN_A_LIMIT, SHORTEST_CHECK_SECONDS), LONGEST_CHECK_SECONDS)


def cpu_seconds(pid: int) -> float | None:
    """With that of the processes that it has started. None if it has ended.

    On Windows the bot's own process is one of those, since a virtual environment's Python only launches it.
    """
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        family = [process, *process.children(recursive=True)]
    except psutil.Error:
        return None
    total = 0.0
    for member in family:
        with suppress(psutil.Error):
            times = member.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


class Stopwatch:
    """Times one answer. It starts at its first check, so that a quick answer costs no look at the process."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self._cpu_at_start: float | None = None
        self._checked_at = 0.0
        self._waited = 0.0

    def check(self, cpu: float) -> str | None:
        """Given the process's CPU time so far, says how the bot has hung, if it has."""
        now = monotonic()
        if self._cpu_at_start is None:
            self._cpu_at_start = cpu
            self._checked_at = now
        self._waited += min(now - self._checked_at, LONGEST_GAP_SECONDS)
        self._checked_at = now
        used = cpu - self._cpu_at_start
        if used > self.limit:
            return f"hung: it took more than the time limit of {self.limit:g} s"
        backstop = max(BACKSTOP * self.limit, SHORTEST_BACKSTOP_SECONDS)
        if self._waited > backstop and used < IDLE_SHARE * self._waited:
            return f"hung: it slept or waited for more than {backstop:g} s"
        return None
