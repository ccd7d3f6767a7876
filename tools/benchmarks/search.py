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
from tools.benchmarks.figures import main

SLICE_STEPS = 1000

Episode = Callable[[Random], int]
"""Plays one game at random, and says how many steps it took."""


def kitchen_rollouts() -> Episode:
    """A step is an action or an outcome of chance, and each is a call from Python, as it is for Pig."""
    root = cluck.Game("kitchen", seed=1)
    root.stop_at_chance = True

    def rollout(rng: Random) -> int:
        game, steps = root.copy(rng.getrandbits(32)), 0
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
        state, steps = root.clone(), 0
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
            env.step(None if ended or cut_short else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
        return steps

    return episode


def measure(slices: int = 100) -> dict[str, object]:
    """Steps a second of random play by two players, on one core."""
    sides = [
        kitchen_rollouts(),
        pig_rollouts(),
        *(episodes(module.env()) for module in (kitchen_v0, chicken_v0, tictactoe_v3)),
    ]

    def rate(episode: Episode, rng: Random) -> float:
        steps, began = 0, process_time()
        while steps < SLICE_STEPS:
            steps += episode(rng)
        return steps / (process_time() - began)

    rates = [[rate(side, Random(number)) for side in sides] for number in range(slices)]
    ours, pig, kitchen, chicken, tictactoe = (
        quantiles(side, n=10, method="inclusive")[-1] for side in zip(*rates, strict=True)
    )
    return {
        "rollout_steps_vs_openspiel": ours / pig,
        "kitchen_env_vs_tictactoe": kitchen / tictactoe,
        "chicken_env_vs_tictactoe": chicken / tictactoe,
        "rollout_steps_a_second": ours,
        "tictactoe_steps_a_second": tictactoe,
    }


if __name__ == "__main__":
    main(measure)
