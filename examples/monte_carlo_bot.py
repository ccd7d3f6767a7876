"""A bot for Chicken in the Kitchen that looks ahead. It names no room, so it plays any variant.

For each of its actions, it has thousands of games that fit what it has seen played to their end, and picks
the action that won most. That takes milliseconds with the `lab` extra. Without it, it plays far fewer.
"""

from importlib.util import find_spec
from random import Random
from typing import Any

from cluck import Bot, KitchenView, play_out

GAMES = 2000 if find_spec("numba") else 50


class MonteCarlo(Bot):
    def __init__(self, rng: Random | None = None, games: int = GAMES) -> None:
        super().__init__(rng)
        self.games = games
        self.events: list[Any] = []

    def observe(self, event: Any) -> None:
        self.events.append(event)

    def choose(self, view: KitchenView) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        # Every action gets the same cards and dice, so that luck cancels out.
        seed = self.rng.getrandbits(32)

        def share_of_wins(action: str) -> float:
            shares = play_out(view, "wary", events=self.events, action=action, games=self.games, seed=seed)
            return shares[view.asked]

        return max(view.legal, key=share_of_wins)
