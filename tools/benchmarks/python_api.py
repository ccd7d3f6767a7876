"""The Python API beside its peers, driven by the same loops: OpenSpiel's Pig, and PettingZoo's tic-tac-toe.

As in lab.py, the sides are timed by turns in many short slices, and each is judged by its quickest ones.
"""

from collections.abc import Callable
from random import Random
from statistics import quantiles
from time import process_time

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]
from pettingzoo import AECEnv
from pettingzoo.classic.tictactoe import tictactoe as tictactoe_v3

import cluck
from cluck.rl import chicken_v0, kitchen_v0
from tools.benchmarks.command_line import main

SLICE_STEPS = 1000

Episode = Callable[[Random], int]
"""Plays one game at random, and says how many steps it took."""


def kitchen_rollouts() -> Episode:
    """A step is an action or an outcome of chance, and each is a call from Python, as it is for Pig."""
    root = cluck.Game("kitchen", seed=1)
    root.stop_at_chance = True

    def rollout(rng: Random) -> int:
        game = root.copy(rng.getrandbits(32))
        steps = 0
        while not game.outcome:
            if waiting := game.waiting:
                game.play(waiting[0], rng.choice(game.legal(waiting[0])))
            else:
                game.draw()
            steps += 1
        return steps

    return rollout


def pig_rollouts() -> Episode:
    root = pyspiel.load_game("pig").new_initial_state()

    def rollout(rng: Random) -> int:
        state = root.clone()
        steps = 0
        while not state.is_terminal():
            # At chance these are the die's faces, which are as likely as each other.
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return rollout


def episodes(env: AECEnv) -> Episode:
    """A step is an agent's: `last`, a choice from the mask, and `step`. Resets are timed, and not counted."""

    def episode(rng: Random) -> int:
        env.reset(seed=rng.getrandbits(32))
        steps = 0
        for _ in env.agent_iter():
            seen, _, ended, cut_short, _ = env.last()
            if ended or cut_short:
                env.step(None)
            else:
                legal = seen["action_mask"].nonzero()[0].tolist()
                env.step(rng.choice(legal))
            steps += 1
        return steps

    return episode


def steps_a_second(episode: Episode, rng: Random) -> float:
    """In one slice."""
    steps = 0
    began = process_time()
    while steps < SLICE_STEPS:
        steps += episode(rng)
    return steps / (process_time() - began)


def measure(slices: int = 100) -> dict[str, object]:
    """Steps a second of random play by two players, on one core."""
    sides = {
        "rollouts": kitchen_rollouts(),
        "pig": pig_rollouts(),
        "kitchen": episodes(kitchen_v0.env()),
        "chicken": episodes(chicken_v0.env()),
        "tictactoe": episodes(tictactoe_v3.env()),
    }
    rates: dict[str, list[float]] = {name: [] for name in sides}
    for number in range(slices):
        for name, episode in sides.items():
            rates[name].append(steps_a_second(episode, Random(number)))
    quickest = {name: quantiles(rates[name], n=10, method="inclusive")[-1] for name in sides}
    return {
        "rollout_steps_vs_openspiel": quickest["rollouts"] / quickest["pig"],
        "kitchen_env_vs_tictactoe": quickest["kitchen"] / quickest["tictactoe"],
        "chicken_env_vs_tictactoe": quickest["chicken"] / quickest["tictactoe"],
        "rollout_steps_a_second": quickest["rollouts"],
        "tictactoe_steps_a_second": quickest["tictactoe"],
    }


if __name__ == "__main__":
    main(measure)
