"""The lab's kernel beside OpenSpiel's Pig played wholly in C++, and on two cores beside one.

On a shared machine the cores' other users slow OpenSpiel by nearly half, and the kernel by a quarter, for
seconds at a time. A ratio of medians therefore measures the neighbours. So each side is timed in many short
slices, by turns, and is judged by its quickest ones, which nothing disturbed.
"""

from statistics import quantiles
from time import perf_counter

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

from cluck.games.kitchen.bots.reference import RandomBot
from cluck.games.kitchen.lab.kernel import play_games
from cluck.games.kitchen.lab.runner import TURN_LIMIT, KitchenRun
from cluck.games.kitchen.settings import Settings
from cluck.lab.pool import cores
from cluck.lab.simulation import simulate
from tools.benchmarks import python_api
from tools.benchmarks.command_line import main

BOTS = ("random", "random")
RUN = KitchenRun(Settings(), (RandomBot, RandomBot), BOTS, 1, False, TURN_LIMIT)
KITCHEN_GAMES = 2000
PIG_GAMES = 200
"""In one slice, which for either game takes a few milliseconds."""


def _quickest(rates: list[float]) -> float:
    """The 99th percentile."""
    return quantiles(rates, n=100, method="inclusive")[-1]


def measure(slices: int = 1500, runs: int = 40, games: int = 200_000) -> dict[str, object]:
    """Two random players on each side.

    A step is an outcome of chance or a decision. The Kitchen's forced moves, such as a roll with no redraw
    on offer, are not counted. `runs` simulations of `games` games on one job and on two give the speed-up.
    """
    pig = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

    def pig_rate(number: int) -> float:
        seeds = range(number * PIG_GAMES, (number + 1) * PIG_GAMES)
        states = [pig.new_initial_state() for _ in seeds]
        began = perf_counter()
        for state, seed in zip(states, seeds, strict=True):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds = perf_counter() - began
        return float(sum(state.move_number() for state in states) / seconds)

    def kernel_rate(number: int) -> float:
        totals, game = play_games(RUN, range(number * KITCHEN_GAMES, (number + 1) * KITCHEN_GAMES))
        return int(game["steps"]) / (totals.ended - totals.began)

    def games_rate(jobs: int) -> float:
        return games / simulate(KitchenRun, BOTS, games=games, seed=RUN.seed, jobs=jobs).seconds

    pig_rates = []
    kernel_rates = []
    for number in range(slices):
        pig_rates.append(pig_rate(number))
        kernel_rates.append(kernel_rate(number))
    theirs = _quickest(pig_rates)
    ours = _quickest(kernel_rates)

    one_job = two_jobs = 0.0
    for _ in range(runs):
        one_job = max(one_job, games_rate(jobs=1))
        two_jobs = max(two_jobs, games_rate(jobs=2))
    return {
        "steps_vs_openspiel": ours / theirs,
        "two_core_speedup": two_jobs / one_job,
        "kernel_million_steps_a_second": ours / 1e6,
        "openspiel_million_steps_a_second": theirs / 1e6,
        "kernel_games_a_second": one_job,
        **python_api.measure(max(2, slices // 15)),
        "cores": cores(),
    }


if __name__ == "__main__":
    main(measure)
