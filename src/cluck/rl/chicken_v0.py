"""Chicken Chicken in calm mode as a PettingZoo AEC environment. docs/rl.md lists its actions and features.

An observation holds the top card and never the count: remembering it is the task.
"""

from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, rulebook
from cluck.games.chicken.view import ChickenView
from cluck.rl._environment import Environment, one_hot

__all__ = ["env"]

_COUNTS = range(rulebook(None, BONUS_CARDS).highest_count + 1)


class _Chicken(Environment[ChickenView]):
    game_name = "chicken"
    actions = ("wait", "slap", "challenge", "pass", *(f"say:{count}" for count in _COUNTS))
    chores = ("start", "turn")

    def _features(self, view: ChickenView) -> list[float]:
        features = one_hot(view.top, CARDS) + one_hot(view.phase, ("choosing", "saying", "challenging"))
        features += [view.number == 1, view.number / (view.number + view.cards_left)]
        features += one_hot(view.said, _COUNTS)
        for seat in self._from_me(view.seat or 0):
            features += [view.scores[seat] / view.pieces, seat == view.slapper]
        return features


def env(
    players: int = 2, *, max_steps: int = 5000, render_mode: str | None = None, **settings: Any
) -> AECEnv:
    """`settings` are those of `cluck.Game`, such as `bonus` and `house_rules`. Calm mode is always on."""
    settings["house_rules"] = list(dict.fromkeys([*settings.get("house_rules", ()), "calm"]))
    return OrderEnforcingWrapper(_Chicken(players, max_steps, render_mode, settings))
