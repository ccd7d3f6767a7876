"""The lab's kernel beside OpenSpiel's Pig played wholly in C++, and on two cores beside one."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

from benchmarks.figures import main
from cluck.games.kitchen.bots import RandomBot
from cluck.games.kitchen.state import Settings
from cluck.lab.batch import Plan
from cluck.lab.jobs import cores
from cluck.lab.kernel import play_games
from cluck.lab.runner import TURN_LIMIT
from cluck.lab.simulation import simulate

BOTS = ("random", "random")
PLAN = Plan("kitchen", Settings(), (RandomBot, RandomBot), BOTS, 1, False, TURN_LIMIT)


def measure(games: int = 1_000_000, pig_games: int = 20_000, runs: int = 5) -> dict[str, Any]:
    """Two random players on each side. Each figure is the median of interleaved runs.

    A step is an outcome of chance or a decision. The Kitchen's forced moves, such as a roll with no redraw
    on offer, are not counted.
    """
    steps = int(play_games(PLAN, range(games))[1]["steps"])
    rounds = [(_pig_steps_a_second(pig_games), _seconds(games, 1), _seconds(games, 2)) for _ in range(runs)]

    def middle(figure: Callable[[float, float, float], float]) -> float:
        return median(figure(*each) for each in rounds)

    return {
        "steps_vs_openspiel": middle(lambda pig, one, two: steps / one / pig),
        "two_core_speedup": middle(lambda pig, one, two: one / two),
        "kernel_million_steps_a_second": middle(lambda pig, one, two: steps / one / 1e6),
        "openspiel_million_steps_a_second": middle(lambda pig, one, two: pig / 1e6),
        "kernel_games_a_second": middle(lambda pig, one, two: games / one),
        "cores": cores(),
    }


def _seconds(games: int, jobs: int) -> float:
    return simulate("kitchen", BOTS, games=games, seed=PLAN.seed, jobs=jobs).seconds


def _pig_steps_a_second(games: int) -> float:
    pig = pyspiel.load_game("pig")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    steps, seconds = 0, 0.0
    for seed in range(games):
        state = pig.new_initial_state()
        began = perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += perf_counter() - began
        steps += state.move_number()
    return steps / seconds


if __name__ == "__main__":
    main(measure)
