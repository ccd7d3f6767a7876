"""The three reference bots. Published figures rest on them, so they play exactly as the rules page says."""

from collections.abc import Mapping
from random import Random

from cluck.engine.bot import Bot
from cluck.engine.rules import Action
from cluck.games.kitchen import questions
from cluck.games.kitchen.effects.definition import Situation
from cluck.games.kitchen.view import KitchenView, known_state


class KitchenBot(Bot):
    def delay(self, view: KitchenView, action: Action) -> float:
        """It goes by the question alone, so that a pause tells nothing of the card."""
        return 1300 if view.phase == "roll" else 750


class RandomBot(KitchenBot):
    def choose(self, view: KitchenView) -> Action:
        return self.rng.choice(view.legal)


class Bold(KitchenBot):
    """Wants to be a chicken, uses any rule that gains it something at once, and accuses whenever it can."""

    keeps_chicken = True

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        decline = declining(view)
        gains = self._gains(view)
        best = best_by_lot(gains, self.rng)
        if gains[best] <= 0 and decline in view.legal:
            return decline
        return best

    def _gains(self, view: KitchenView) -> dict[Action, int]:
        """What each option gains, over what would happen without it."""
        state = known_state(view)
        gains = {}
        for option in questions.options(state):
            if option.action not in view.legal:
                continue
            situation = Situation(state, view.asked, option.them, self.keeps_chicken)
            gain = 0
            for effect in option.rule.effects:
                gain += effect.worth(situation)
            for effect in option.rule.otherwise:
                gain -= effect.worth(situation._replace(them=option.meet.them))
            gains[option.action] = gain
        return gains


class Wary(Bold):
    """As `Bold`, but would rather not be caught as a chicken."""

    keeps_chicken = False


def declining(view: KitchenView) -> Action:
    """The action that turns down what is on offer, where it can be turned down."""
    return "roll" if view.phase == "roll" else "pass"


def best_by_lot(gains: Mapping[Action, int], rng: Random) -> Action:
    """The action that gains most. Only a tie draws on the bot's dice."""
    most = max(gains.values())
    tied = [action for action, gain in gains.items() if gain == most]
    return tied[0] if len(tied) == 1 else rng.choice(tied)
