"""The player that skill is measured against, so that a house with nothing to decide shows none."""

from collections import Counter

from cluck.engine.rules import Action
from cluck.games.kitchen.bots.reference import KitchenBot, best_by_lot, declining, picked_by, rule_on_offer
from cluck.games.kitchen.effects.definitions import Situation, Stake
from cluck.games.kitchen.rulebook import Effects, Rulebook
from cluck.games.kitchen.view import KitchenView, PlayerView

WIN_IN_EGGS = 100
_ANYONE = PlayerView(space=0, eggs=1, shown=False, card=None, chicken=None)
_ANYONE_ELSE = PlayerView(space=1, eggs=1, shown=False, card=None, chicken=None)


class Baseline(KitchenBot):
    """Takes what is plainly free, leaves what is plainly a loss, and draws lots for all that needs thought.

    A move is free if it wins, or if it gains eggs, spaces or turns and loses none, whatever the hidden cards.
    """

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        free: dict[Action, int] = {}
        losses: dict[Action, int] = {}
        for action in view.legal:
            if action == declining(view):
                continue
            gains = _gains(view, action)
            if not any(gains):
                continue
            if min(gains) >= 0:
                free[action] = sum(gains)
            elif max(gains) <= 0:
                losses[action] = sum(gains)
        if free:
            return best_by_lot(free, self.rng)
        open_to_choice = [action for action in view.legal if action not in losses]
        if open_to_choice:
            return self.rng.choice(open_to_choice)
        return best_by_lot(losses, self.rng)


def _gains(view: KitchenView, action: Action) -> list[int]:
    """One for each kind of thing at stake, and each card that an accused player may hold."""
    book = view.rulebook
    me = view.players[view.turn]
    them = picked_by(view, action)
    if view.phase != "accuse":
        effects = rule_on_offer(view, book).effects
        about_the_card = any(effect.definition.stake == "card" for effect in effects)
        wants_chicken = _better_card(book) if about_the_card else None
        return _gains_by_stake(effects, Situation(book, me, them, wants_chicken))
    gains = []
    for chicken, cards in ((True, book.red_cards), (False, book.black_cards)):
        if cards and them.chicken in (None, chicken):
            gains += _gains_by_stake(book.accusation.outcome(chicken), Situation(book, me, them, None))
    return gains


def _gains_by_stake(effects: Effects, situation: Situation) -> list[int]:
    gains: Counter[Stake] = Counter()
    eggs = situation.me.eggs
    for effect in effects:
        definition = effect.definition
        eggs = max(0, eggs + definition.my_eggs(effect, situation))
        if eggs >= situation.book.eggs_to_win:
            return [WIN_IN_EGGS * situation.egg]
        gains[definition.stake] += definition.worth(effect, situation)
    if gains["eggs"] > 0:
        del gains["card"]  # Eggs are all that a card is kept for.
    return list(gains.values())


def _better_card(book: Rulebook) -> bool | None:
    """Whether a chicken is plainly the better card, or plainly the worse.

    Either is so only where nobody can be accused, and no room favours the other card.
    """
    if any(room.exposed for room in book.spaces):
        return None
    situation = Situation(book, _ANYONE, _ANYONE_ELSE, None)
    favoured = set()
    for room in book.spaces:
        for rule in (room.start, room.land):
            if not rule.only:
                continue
            for_chickens = rule.only == "chicken"
            for effect in rule.effects:
                worth = effect.definition.worth(effect, situation)
                if worth > 0:
                    favoured.add(for_chickens)
                elif worth < 0 and not rule.may:
                    favoured.add(not for_chickens)
    return favoured.pop() if len(favoured) == 1 else None
