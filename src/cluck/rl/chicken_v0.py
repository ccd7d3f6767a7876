"""Chicken Chicken in calm mode as a PettingZoo AEC environment."""

from pettingzoo import AECEnv

from cluck.rl.environment import make_env

__all__ = ["env"]


def env(
    players: int = 2, *, max_steps: int = 5000, render_mode: str | None = None, **settings: object
) -> AECEnv:
    """`settings` are those of `cluck.Game`, such as `variant` and `bonus`. Calm mode is always on."""
    return make_env("chicken", players, max_steps, render_mode, settings)
