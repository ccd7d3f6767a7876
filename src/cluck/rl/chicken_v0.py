"""Chicken Chicken in calm mode for reinforcement learning."""

from collections.abc import Sequence

from pettingzoo import AECEnv

from cluck.lab.simulation import GivenBot
from cluck.rl.among_bots import AmongBots
from cluck.rl.encoding import action, observation
from cluck.rl.environment import make_env

__all__ = ["action", "env", "gym_env", "observation"]


def env(
    players: int = 2, *, max_steps: int = 5000, render_mode: str | None = None, **settings: object
) -> AECEnv:
    """For PettingZoo. `settings` are those of `cluck.Game`, such as `variant`. Calm mode is always on."""
    return make_env("chicken", players, max_steps, render_mode, settings)


def gym_env(
    opponents: Sequence[GivenBot] = ("hard",),
    *,
    seat: int | None = None,
    max_steps: int = 5000,
    render_mode: str | None = None,
    **settings: object,
) -> AmongBots:
    """For Gymnasium: one learner among these bots, in that seat or in one drawn for each game."""
    return AmongBots("chicken", opponents, seat, max_steps, render_mode, settings)
