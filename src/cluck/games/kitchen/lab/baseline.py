"""The player that skill is measured against, so that a house with nothing to decide shows none."""

from collections import Counter

from cluck.engine.rules import Action
from cluck.games.kitchen import questions
from cluck.games.kitchen.bots.reference import KitchenBot, best_by_lot, declining
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.effects.definition import Situation, Stake
from cluck.games.kitchen.effects.turns import WIN_IN_EGGS
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State
from cluck.games.kitchen.view import KitchenView, known_state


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
    state = known_state(view)
    book = state.settings.rulebook
    option = next(option for option in questions.options(state) if option.action == action)
    rule = option.rule
    them = option.them
    if view.phase != "accuse" or them is None:
        about_the_card = any(effect.definition.stake == "card" for effect in rule.effects)
        wants_chicken = _better_card(state.settings) if about_the_card else None
        return _gains_by_stake(rule.effects, Situation(state, view.asked, them, wants_chicken))
    verdict = book.parts.verdicts[state.room_id(them)]
    known = None if state.players[them].given_away else state.players[them].card
    gains = []
    for right in {verdict.their_condition.allows(card) for card in ([known] if known else book.deck)}:
        effects = verdict.effects if right else verdict.otherwise
        gains += _gains_by_stake(effects, Situation(state, view.asked, them, None))
    return gains


def _gains_by_stake(effects: tuple[FullEffect, ...], situation: Situation) -> list[int]:
    gains: Counter[Stake] = Counter()
    eggs = situation.state.players[situation.me].eggs
    for effect in effects:
        worth = effect.worth(situation)
        if effect.do == "steal":
            eggs += worth // (2 * situation.egg_worth)
        elif effect.do == "eggs" and effect.who == "me":
            eggs = max(0, eggs + effect.n)
        if eggs >= situation.book.eggs_to_win:
            return [WIN_IN_EGGS * situation.egg_worth]
        gains[effect.definition.stake] += worth
    if gains["eggs"] > 0:
        del gains["card"]  # Eggs are all that a card is kept for.
    return list(gains.values())


def _better_card(settings: Settings) -> bool | None:
    """Whether a chicken is plainly the better card, or plainly the worse.

    Either is so only where nobody can be accused, and no room favours the other card.
    """
    book = settings.rulebook
    if any(room.exposed for room in book.spaces):
        return None
    situation = Situation(State(settings, (Player(0, 1), Player(1, 1)), ()), 0, 1, None)
    favoured = set()
    for room in book.board:
        for rule in book.parts.at["start"][room] + book.parts.at["land"][room]:
            if rule.condition.cards is None:
                continue
            for_chickens = rule.condition.cards == book.chickens
            for effect in rule.effects:
                worth = effect.worth(situation)
                if worth > 0:
                    favoured.add(for_chickens)
                elif worth < 0 and not rule.may:
                    favoured.add(not for_chickens)
    return favoured.pop() if len(favoured) == 1 else None
