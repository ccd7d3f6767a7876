"""What a table costs to run, beside boardgame.io and Colyseus. It needs Linux, two cores and Node."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil
import uvloop

from benchmarks import figures
from benchmarks.load import run_cluck
from benchmarks.meter import CLIENT_CORE, Cost, Load, Meter
from cluck.server.launch import allow_many_sockets

PEERS = Path(__file__).parent / "peers"


def measure(runs: int = 3, seconds: float = 10) -> dict[str, float]:
    """Server CPU, memory and latency. Each figure is the median of `runs` interleaved runs."""
    if not shutil.which("npm"):
        sys.exit("The peers run on Node, and npm was not found.")
    subprocess.run(
        ["npm", "install", "--silent", "--no-package-lock"], cwd=PEERS, check=True, stdout=sys.stderr
    )
    allow_many_sockets(5000)  # The peers inherit it.
    psutil.Process().cpu_affinity([CLIENT_CORE])
    results = [_one_run(seconds) for _ in range(runs)]
    got = {name: median(result[name] for result in results) for name in results[0]}

    def ratio(figure: str, ours: str, theirs: str) -> float:
        return got[f"{ours}_{figure}"] / got[f"{theirs}_{figure}"]

    return {
        "cpu_vs_boardgame_io": ratio("cpu_us_per_move", "cluck", "boardgame_io"),
        "cpu_vs_colyseus": ratio("cpu_us_per_move", "cluck", "colyseus"),
        "memory_vs_colyseus": ratio("kb_per_table", "cluck", "colyseus"),
        "cpu_1000_vs_100_tables": ratio("cpu_us_per_move", "at_1000", "at_100"),
        "memory_1000_vs_100_tables": ratio("kb_per_table", "at_1000", "at_100"),
    } | got


def _one_run(seconds: float) -> dict[str, float]:
    usual = Load(200, 2, seconds)
    costs = {peer: _run_peer(peer, usual) for peer in ("boardgame_io", "colyseus")}
    costs["cluck"], _ = uvloop.run(run_cluck(usual))
    costs["at_100"], _ = uvloop.run(run_cluck(Load(100, 1, seconds)))
    costs["at_1000"], p99 = uvloop.run(run_cluck(Load(1000, 1, seconds)))
    flat = {
        f"{name}_{figure}": value for name, cost in costs.items() for figure, value in cost._asdict().items()
    }
    return {"p99_ms_at_1000_tables": p99} | flat


def _run_peer(peer: str, load: Load) -> Cost:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with _node(peer, "serve", port) as server:
        meter = Meter(server.pid)
        with _node(peer, "load", port, load.tables, load.rate) as clients:

            def moves() -> int:
                assert clients.stdout
                print(file=clients.stdin, flush=True)
                return int(clients.stdout.readline())

            return uvloop.run(meter.read(load, moves))


@contextmanager
def _node(peer: str, *args: object) -> Iterator[subprocess.Popen[str]]:
    command = ["node", str(PEERS / f"{peer}.js"), *map(str, args)]
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as node:
        try:
            if "ready\n" not in (node.stdout or ()):
                raise RuntimeError(f"{peer} stopped before it was ready.")
            yield node
        finally:
            node.kill()


if __name__ == "__main__":
    figures.main(measure)
