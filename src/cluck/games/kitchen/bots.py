"""The three reference bots. Published figures rest on them, so they play exactly as the rules page says."""

from collections.abc import Callable

from cluck.core.bot import Bot
from cluck.core.rules import Action, split_action
from cluck.games.kitchen.view import KitchenView, PlayerView


class KitchenBot(Bot):
    def delay(self, view: KitchenView, action: Action) -> float:
        """A pause in the bathroom is the same with any card."""
        return 1300 if view.phase == "roll" else 750


class RandomBot(KitchenBot):
    def choose(self, view: KitchenView) -> Action:
        return self.rng.choice(view.legal)


class Bold(KitchenBot):
    """Wants to be a chicken, always shows, swaps forwards and accuses whenever it can."""

    keeps_chicken = True

    def choose(self, view: KitchenView) -> Action:
        me = view.players[view.turn]
        match view.phase:
            case "roll":
                return "redraw" if "redraw" in view.legal and me.chicken != self.keeps_chicken else "roll"
            case "bathroom":
                return "show" if me.chicken else "pass"
            case "swap":
                action, other = self._best(view, lambda player: (player.space,))
                return action if other.space > me.space else "pass"
        return self._best(view, lambda player: (player.shown, player.eggs))[0]

    def _best(
        self, view: KitchenView, rank: Callable[[PlayerView], tuple[int, ...]]
    ) -> tuple[Action, PlayerView]:
        targets = [(a, view.players[split_action(a)[1]]) for a in view.legal if a != "pass"]
        best = max(rank(player) for _, player in targets)
        tied = [target for target in targets if rank(target[1]) == best]
        return tied[0] if len(tied) == 1 else self.rng.choice(tied)


class Wary(Bold):
    """As `Bold`, but would rather not be caught in a kitchen as a chicken."""

    keeps_chicken = False
