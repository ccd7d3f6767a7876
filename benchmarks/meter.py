"""What a server process costs under load: the same sums for Cluck and for its peers."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

import psutil

SERVER_CORE, CLIENT_CORE = psutil.Process().cpu_affinity()[:2]


@dataclass(frozen=True)
class Load:
    tables: int
    rate: float
    """Moves a second at each table."""
    seconds: float
    """Of warm-up, and then as many again measured."""


class Cost(NamedTuple):
    cpu_us_per_move: float
    kb_per_table: float
    moves_per_second: float


class Meter:
    """Make it when the server is ready and idle."""

    def __init__(self, pid: int) -> None:
        self.process = psutil.Process(pid)
        for thread in self.process.threads():
            psutil.Process(thread.id).cpu_affinity([SERVER_CORE])
        self.idle_bytes = self.process.memory_info().rss

    async def read(self, load: Load, moves: Callable[[], int]) -> Cost:
        """`moves` says how many have reached all four players so far."""
        await asyncio.sleep(load.seconds)
        began, before, cpu = perf_counter(), moves(), self._cpu()
        await asyncio.sleep(load.seconds)
        made, spent = moves() - before, self._cpu() - cpu
        grown = self.process.memory_info().rss - self.idle_bytes
        return Cost(spent / made * 1e6, grown / load.tables / 1024, made / (perf_counter() - began))

    def _cpu(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)
