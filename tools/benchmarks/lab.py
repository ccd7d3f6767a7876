"""The lab's kernel beside OpenSpiel's Pig played wholly in C++, and on two cores beside one.

On a shared machine the cores' other users slow OpenSpiel by nearly half, and the kernel by a quarter, for
seconds at a time. A ratio of medians therefore measures the neighbours. So each side is timed in many short
slices, by turns, and is judged by its quickest ones, which nothing disturbed.
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

import cluck
from cluck.games.kitchen.bots.reference import RandomBot
from cluck.games.kitchen.lab.kernel import play_games
from cluck.games.kitchen.lab.run import TURN_LIMIT, KitchenRun
from cluck.games.kitchen.settings import Settings
from cluck.lab.pool import cores
from cluck.lab.simulation import simulate
from cluck.variants import load_variant
from tools.benchmarks import python_api
from tools.benchmarks.command_line import main

BOTS = ("random", "random")
IDEAS = Path(__file__).parents[2] / "examples" / "ideas"
KITCHEN_GAMES = 2000
PIG_GAMES = 200
"""In one slice, which for either game takes a few milliseconds."""

PIG = pyspiel.load_game("pig")
PIG_BOTS = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

Slice = Callable[[int], float]
"""Plays the slice of that number, and gives its steps a second."""


def _quickest(sides: Mapping[str, Slice], slices: int) -> dict[str, float]:
    """Each side's 99th percentile."""
    rates: dict[str, list[float]] = {name: [] for name in sides}
    for number in range(max(2, slices)):
        for name, side in sides.items():
            rates[name].append(side(number))
    return {name: quantiles(rates[name], n=100, method="inclusive")[-1] for name in sides}


def _pig_games(number: int) -> float:
    seeds = range(number * PIG_GAMES, (number + 1) * PIG_GAMES)
    states = [PIG.new_initial_state() for _ in seeds]
    began = perf_counter()
    for state, seed in zip(states, seeds, strict=True):
        pyspiel.evaluate_bots(state, PIG_BOTS, seed)
    seconds = perf_counter() - began
    return float(sum(state.move_number() for state in states) / seconds)


def _run(settings: Settings) -> KitchenRun:
    return KitchenRun(settings, (RandomBot, RandomBot), BOTS, 1, False, TURN_LIMIT)


def _kernel_games(settings: Settings, number: int) -> float:
    totals, game = play_games(_run(settings), range(number * KITCHEN_GAMES, (number + 1) * KITCHEN_GAMES))
    return int(game.inputs) / (totals.ended - totals.began)


def _kernel_games_by_cpu(settings: Settings, number: int) -> float:
    """A slower idea's slice is longer, and by the clock would more often take in somebody else's time."""
    play_games(_run(settings), range(0))  # Writes its tables.
    began = process_time()
    _, game = play_games(_run(settings), range(number * KITCHEN_GAMES, (number + 1) * KITCHEN_GAMES))
    return int(game.inputs) / (process_time() - began)


def _ideas() -> dict[str, Slice]:
    variants = {file.stem: load_variant(file) for file in sorted(IDEAS.glob("*.toml"))}
    return {
        name: partial(_kernel_games_by_cpu, Settings(variant=variant))
        for name, variant in variants.items()
        if variant["game"] == "kitchen"
    }


def _play_outs(slices: int) -> dict[str, float]:
    """Each side is one call from Python, on a new game. Other games tell how many steps one takes."""
    game = cluck.Game("kitchen", seed=1)
    kitchen_steps = play_games(_run(Settings()), range(50_000))[1].inputs / 50_000
    pigs = [PIG.new_initial_state() for _ in range(5000)]
    for seed, state in enumerate(pigs):
        pyspiel.evaluate_bots(state, PIG_BOTS, seed)
    pig_steps = sum(state.move_number() for state in pigs) / len(pigs)
    root = PIG.new_initial_state()

    def ours(number: int) -> float:
        began = perf_counter()
        cluck.play_out(game.view(0), "random", events=game.events(0), games=KITCHEN_GAMES, seed=number)
        return float(KITCHEN_GAMES * kitchen_steps / (perf_counter() - began))

    def theirs(number: int) -> float:
        evaluator = pyspiel.RandomRolloutEvaluator(KITCHEN_GAMES, number)
        # A search of one simulation is the only way to that evaluator from Python.
        search = pyspiel.MCTSBot(PIG, evaluator, 2.0, 1, 100, False, number, False)
        began = perf_counter()
        search.mcts_search(root)
        return float(KITCHEN_GAMES * pig_steps / (perf_counter() - began))

    return _quickest({"ours": ours, "theirs": theirs}, slices)


def measure(slices: int = 1500, runs: int = 40, games: int = 200_000) -> dict[str, object]:
    """Two random players on each side.

    A step is an outcome of chance or a decision. The Kitchen's forced moves, such as a roll with no redraw
    on offer, are not counted. `runs` simulations of `games` games on one job and on two give the speed-up.
    """
    printed = partial(_kernel_games, Settings())
    whole_games = _quickest({"theirs": _pig_games, "ours": printed}, slices)
    ideas = _quickest({"printed": partial(_kernel_games_by_cpu, Settings()), **_ideas()}, slices // 5)
    beside_ideas = ideas.pop("printed")
    slowest_idea = min(ideas, key=ideas.__getitem__)
    play_outs = _play_outs(slices // 10)

    def games_rate(jobs: int) -> float:
        return games / simulate(KitchenRun, BOTS, games=games, seed=1, jobs=jobs).seconds

    one_job = two_jobs = 0.0
    for _ in range(runs):
        one_job = max(one_job, games_rate(jobs=1))
        two_jobs = max(two_jobs, games_rate(jobs=2))
    return {
        "steps_vs_openspiel": whole_games["ours"] / whole_games["theirs"],
        "slowest_idea_vs_printed": ideas[slowest_idea] / beside_ideas,
        "slowest_idea": slowest_idea,
        "playouts_vs_openspiel": play_outs["ours"] / play_outs["theirs"],
        "two_core_speedup": two_jobs / one_job,
        "kernel_million_steps_a_second": whole_games["ours"] / 1e6,
        "openspiel_million_steps_a_second": whole_games["theirs"] / 1e6,
        "kernel_games_a_second": one_job,
        **python_api.measure(max(2, slices // 15)),
        "cores": cores(),
    }


if __name__ == "__main__":
    main(measure)
