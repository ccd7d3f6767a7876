"""The three reference bots. Published figures rest on them, so they play exactly as the rules page says."""

from collections.abc import Mapping

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, split_action
from cluck.games.kitchen.rulebook import Effect, Rulebook
from cluck.games.kitchen.view import KitchenView, PlayerView


class KitchenBot(Bot):
    def delay(self, view: KitchenView, action: Action) -> float:
        """A pause in the bathroom is the same with any card."""
        return 1300 if view.phase == "roll" else 750


class RandomBot(KitchenBot):
    def choose(self, view: KitchenView) -> Action:
        return self.rng.choice(view.legal)


class Bold(KitchenBot):
    """Wants to be a chicken, uses any room that gains it something at once, and accuses whenever it can."""

    keeps_chicken = True

    def choose(self, view: KitchenView) -> Action:
        decline = "roll" if view.phase == "roll" else "pass"
        if len(view.legal) == 1:
            return view.legal[0]
        me, options = view.players[view.turn], [action for action in view.legal if action != decline]
        picked = {
            action: view.players[seat] if (seat := split_action(action)[1]) >= 0 else me for action in options
        }
        if view.phase == "accuse":
            return self._best({action: _suspicion(them) for action, them in picked.items()}, decline)
        book = view.rulebook
        effects = book.spaces[me.space].rule("start" if view.phase == "roll" else "land").effects
        gains = {
            a: sum(self._gain(book, effect, me, them) for effect in effects) for a, them in picked.items()
        }
        return self._best(gains, decline if decline in view.legal else None)

    def _best(self, gains: Mapping[Action, int], decline: Action | None) -> Action:
        """Ties go by lot, and what gains nothing is declined."""
        best = max(gains.values())
        tied = [action for action, gain in gains.items() if gain == best]
        action = tied[0] if len(tied) == 1 else self.rng.choice(tied)
        return decline if decline and best <= 0 else action

    def _gain(self, book: Rulebook, effect: Effect, me: PlayerView, them: PlayerView) -> int:
        """In spaces. An egg is worth a lap, and a turn an average roll. What helps `them` counts against."""
        lap, turn = len(book.board), (sum(book.dice) + len(book.dice)) // 2
        who, sign = (them, -1) if effect.who == "them" else (me, 1)
        match effect.do:
            case "eggs":
                return sign * max(effect.n, -who.eggs) * lap
            case "steal":
                return 2 * min(effect.n, them.eggs) * lap
            case "swap":
                return them.space - me.space
            case "move":
                return sign * ((who.space + effect.n) % lap - who.space)
            case "miss_turn":
                return -sign * turn
            case "roll":
                return turn
            case "redraw" if who is me:
                return -1 if me.chicken == self.keeps_chicken else 1
        return 0


def _suspicion(player: PlayerView) -> int:
    """Shown chickens come first, then most eggs. Someone who has shown that they are none is let be."""
    return 0 if player.chicken is False else 1 + player.eggs + 100 * player.shown


class Wary(Bold):
    """As `Bold`, but would rather not be caught as a chicken."""

    keeps_chicken = False
