"""Reinforcement learning: `cluck.rl.kitchen_v0` and `cluck.rl.chicken_v0`.

Those two modules are the public names. `environment.py` is what any game's PettingZoo environment does, and
each game's `env.py` gives its actions and features. `among_bots.py` makes a Gymnasium environment of one, and
`encoding.py` lends its features and actions to a trained bot.
"""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('cluck.rl needs the rl extra. In the checkout: pip install ".[rl]"') from error

from cluck.rl import chicken_v0, kitchen_v0

__all__ = ["chicken_v0", "kitchen_v0"]
