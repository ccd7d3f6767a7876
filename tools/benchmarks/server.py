"""What a table costs to run, beside boardgame.io and Colyseus. It needs Linux, two cores and Node."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from cluck.hosting.server.launch import allow_many_sockets
from tools.benchmarks.command_line import main
from tools.benchmarks.joins import join_long_vs_short
from tools.benchmarks.process import NO_LIMITS, serving

PEERS = Path(__file__).parent / "peers"
SERVER_CORE, CLIENT_CORE = psutil.Process().cpu_affinity()[:2]
RAMP = range(500, 4501, 500)
"""The numbers of tables to try. At four sockets each, the last is near a usual limit on open files."""
SPELLS = 5


class Cost(NamedTuple):
    cpu_us_per_move: float
    kb_per_table: float
    moves_per_second: float
    p99_ms: float


class Load:
    """A server that is ready and idle, and its clients. The same sums serve for Cluck and for its peers."""

    def __init__(self, pid: int, clients: subprocess.Popen[str]) -> None:
        self.server = psutil.Process(pid)
        self.clients = clients
        for thread in self.server.threads():
            psutil.Process(thread.id).cpu_affinity([SERVER_CORE])
        self.idle_bytes = self.server.memory_info().rss

    def cost(self, tables: int, seconds: float) -> Cost:
        """Open tables up to this many. After so many seconds of warm-up, as many again are measured."""
        self._ask(tables)
        time.sleep(seconds)
        self._ask(tables)
        began = time.perf_counter()
        cpu_before = self._cpu_seconds()
        time.sleep(seconds)
        moves, p99_ms = self._ask(tables)
        cpu_seconds = self._cpu_seconds() - cpu_before
        grown_bytes = self.server.memory_info().rss - self.idle_bytes
        return Cost(
            cpu_us_per_move=cpu_seconds / moves * 1e6,
            kb_per_table=grown_bytes / tables / 1024,
            moves_per_second=moves / (time.perf_counter() - began),
            p99_ms=p99_ms,
        )

    def usual_p99_ms(self, tables: int, seconds: float) -> float:
        """Open tables up to this many. It is the median of several spells, so one hiccup does not count."""
        self._ask(tables)
        spells = []
        for _ in range(SPELLS):
            time.sleep(seconds / SPELLS)
            moves, p99_ms = self._ask(tables)
            spells.append(p99_ms if moves else inf)
        return median(spells)

    def _cpu_seconds(self) -> float:
        times = self.server.cpu_times()
        return times.user + times.system

    def _ask(self, tables: int) -> list[float]:
        """Have the clients open this many tables. They answer with their latest moves and latency."""
        assert self.clients.stdout
        print(tables, file=self.clients.stdin, flush=True)
        return [float(number) for number in self.clients.stdout.readline().split()]


def measure(runs: int = 3, seconds: float = 10) -> dict[str, float]:
    """Server CPU, memory and latency. Each figure is the median of `runs` interleaved runs."""
    if not shutil.which("npm"):
        sys.exit("The peers run on Node, and npm was not found.")
    subprocess.run(
        ["npm", "install", "--silent", "--no-package-lock"], cwd=PEERS, check=True, stdout=sys.stderr
    )
    allow_many_sockets(10_000)  # The peers inherit it.
    psutil.Process().cpu_affinity([CLIENT_CORE])
    results = [_one_run(seconds) for _ in range(runs)]
    medians = {name: median(result[name] for result in results) for name in results[0]}

    def ratio(figure: str, ours: str, theirs: str) -> float:
        return median(result[f"{ours}_{figure}"] / result[f"{theirs}_{figure}"] for result in results)

    return {
        "cpu_vs_boardgame_io": ratio("cpu_us_per_move", "cluck", "boardgame_io"),
        "cpu_vs_colyseus": ratio("cpu_us_per_move", "cluck", "colyseus"),
        "memory_vs_colyseus": ratio("kb_per_table", "cluck", "colyseus"),
        "cpu_1000_vs_100_tables": ratio("cpu_us_per_move", "at_1000", "at_100"),
        "memory_1000_vs_100_tables": ratio("kb_per_table", "at_1000", "at_100"),
        "p99_ms_at_1000_tables": medians["at_1000_p99_ms"],
    } | medians


def _one_run(seconds: float) -> dict[str, float]:
    costs = {}
    for name in ("boardgame_io", "colyseus", "cluck"):
        with loaded(name, rate=2) as load:
            costs[name] = load.cost(200, seconds)
    with loaded("cluck", rate=1) as load:
        for tables in (100, 1000):
            costs[f"at_{tables}"] = load.cost(tables, seconds / 2)
    figures = {
        "tables_under_50_ms": _tables_under_50_ms("cluck", seconds / 2),
        "colyseus_tables_under_50_ms": _tables_under_50_ms("colyseus", seconds / 2),
        "join_long_vs_short": join_long_vs_short(),
    }
    for name, cost in costs.items():
        for figure, value in cost._asdict().items():
            figures[f"{name}_{figure}"] = value
    return figures


def _tables_under_50_ms(name: str, seconds: float) -> int:
    with loaded(name, rate=1) as load:
        for tables in RAMP:
            if load.usual_p99_ms(tables, seconds) >= 50:
                return tables - RAMP.step
    return RAMP[-1]


@contextmanager
def loaded(name: str, rate: float) -> Iterator[Load]:
    """`rate` is in moves a second at each table."""
    with ExitStack() as stack:
        if name == "cluck":
            data = Path(stack.enter_context(TemporaryDirectory()))
            server, _, port = stack.enter_context(serving(data, *NO_LIMITS))
        else:
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            server = stack.enter_context(_node(name, "serve", port))
        clients = stack.enter_context(_node(name, "load", port, rate))
        yield Load(server.pid, clients)


@contextmanager
def _node(name: str, *args: object) -> Iterator[subprocess.Popen[str]]:
    command = ["node", str(PEERS / f"{name}.js"), *map(str, args)]
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as node:
        try:
            if "ready\n" not in (node.stdout or ()):
                raise RuntimeError(f"{name} stopped before it was ready.")
            yield node
        finally:
            node.kill()


if __name__ == "__main__":
    main(measure)
