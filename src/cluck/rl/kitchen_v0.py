"""Chicken in the Kitchen as a PettingZoo AEC environment. docs/rl.md lists its actions and features."""

from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from cluck.core.rules import split_action
from cluck.games.kitchen.view import KitchenView
from cluck.rl._environment import Environment, one_hot

__all__ = ["env"]


class _Kitchen(Environment[KitchenView]):
    game_name = "kitchen"

    def __init__(
        self, players: int, max_steps: int, render_mode: str | None, settings: dict[str, object]
    ) -> None:
        aimed = [f"{word}:{offset}" for word in ("swap", "accuse") for offset in range(1, players)]
        self.actions = ["roll", "redraw", "show", "pass", *aimed]
        super().__init__(players, max_steps, render_mode, settings)

    def _spelled(self, action: str, seat: int) -> str:
        word, offset = split_action(action)
        return action if offset < 0 else f"{word}:{self._from_me(seat)[offset]}"

    def _features(self, view: KitchenView) -> list[float]:
        features = one_hot(view.phase, ("roll", "swap", "bathroom", "accuse"))
        for seat in self._from_me(view.seat or 0):
            player = view.players[seat]
            features += one_hot(player.space, range(len(view.board)))
            features += [
                player.eggs / view.eggs_to_win,
                seat == view.turn,
                player.shown,
                bool(player.chicken),
            ]
        return features


def env(
    players: int = 2, *, max_steps: int = 5000, render_mode: str | None = None, **settings: object
) -> AECEnv:
    """`settings` are those of `cluck.Game`, such as `board` and `eggs_to_win`."""
    return OrderEnforcingWrapper(_Kitchen(players, max_steps, render_mode, settings))
