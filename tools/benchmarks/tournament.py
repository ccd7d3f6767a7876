"""What it costs that each bot has a process of its own: a tournament beside its games played in one process.

Both sides are measured in CPU time, which a busy machine disturbs least.
"""

import os
import shutil
import subprocess
import sys
from math import comb
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import cluck
from cluck.bots.loading import load_bot
from tools.benchmarks.command_line import main

BOT = Path(__file__).parents[2] / "examples" / "kitchen_bot.py"


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(bots: int = 30, games: int = 100) -> dict[str, object]:
    """So many copies of the example bot, every two of which meet in so many games."""
    with TemporaryDirectory() as folder:
        for number in range(bots):
            shutil.copy(BOT, Path(folder, f"bot_{number}.py"))
        line = f"-m cluck tournament kitchen . --games {games} --seed 1 --jobs 1"
        before = _cpu_of_children()
        subprocess.run([sys.executable, *line.split()], cwd=folder, check=True, capture_output=True)
        in_processes = _cpu_of_children() - before

    all_games = comb(bots, 2) * games
    bot = load_bot(BOT)
    before = process_time()
    cluck.simulate("kitchen", [bot, bot], games=all_games, seed=1)
    in_one_process = process_time() - before
    return {
        "cpu_vs_one_process": in_processes / in_one_process,
        "tournament_cpu_seconds": in_processes,
        "games": all_games,
    }


if __name__ == "__main__":
    main(measure)
