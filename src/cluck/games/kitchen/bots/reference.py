"""The three reference bots. Published figures rest on them, so they play exactly as the rules page says."""

from collections.abc import Mapping
from random import Random

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, split_action
from cluck.games.kitchen.effects.definitions import Situation
from cluck.games.kitchen.rulebook import Rule, Rulebook
from cluck.games.kitchen.view import KitchenView, PlayerView


class KitchenBot(Bot):
    def delay(self, view: KitchenView, action: Action) -> float:
        """It goes by the question alone, so that a pause tells nothing of the card."""
        return 1300 if view.phase == "roll" else 750


class RandomBot(KitchenBot):
    def choose(self, view: KitchenView) -> Action:
        return self.rng.choice(view.legal)


class Bold(KitchenBot):
    """Wants to be a chicken, uses any room that gains it something at once, and accuses whenever it can."""

    keeps_chicken = True

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        decline = declining(view)
        options = [action for action in view.legal if action != decline]
        if view.phase == "accuse":
            gains = {action: _suspicion(picked_by(view, action)) for action in options}
        else:
            gains = self._gains_from_room(view, options)
        best = best_by_lot(gains, self.rng)
        if gains[best] <= 0 and decline in view.legal:
            return decline
        return best

    def _gains_from_room(self, view: KitchenView, options: list[Action]) -> dict[Action, int]:
        book = view.rulebook
        me = view.players[view.turn]
        effects = rule_on_offer(view, book).effects
        gains = {}
        for action in options:
            situation = Situation(book, me, picked_by(view, action), self.keeps_chicken)
            gain = 0
            for effect in effects:
                gain += effect.definition.worth(effect, situation)
            gains[action] = gain
        return gains


class Wary(Bold):
    """As `Bold`, but would rather not be caught as a chicken."""

    keeps_chicken = False


def declining(view: KitchenView) -> Action:
    """The action that turns down what is on offer, where it can be turned down."""
    return "roll" if view.phase == "roll" else "pass"


def rule_on_offer(view: KitchenView, book: Rulebook) -> Rule:
    room = book.spaces[view.players[view.turn].space]
    return room.start if view.phase == "roll" else room.land


def picked_by(view: KitchenView, action: Action) -> PlayerView:
    """The player whom an action names, or else the one who takes it."""
    _, seat = split_action(action)
    return view.players[seat if seat >= 0 else view.turn]


def best_by_lot(gains: Mapping[Action, int], rng: Random) -> Action:
    """The action that gains most. Only a tie draws on the bot's dice."""
    most = max(gains.values())
    tied = [action for action, gain in gains.items() if gain == most]
    return tied[0] if len(tied) == 1 else rng.choice(tied)


def _suspicion(player: PlayerView) -> int:
    """Shown chickens come first, then most eggs. Someone who has shown that they are none is let be."""
    if player.chicken is False:
        return 0
    return 1 + player.eggs + 100 * player.shown
