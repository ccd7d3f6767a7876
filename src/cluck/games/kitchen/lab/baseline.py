"""The player that skill is measured against, so that a house with nothing to decide shows none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.rules import Action
from cluck.games.kitchen import questions, rules
from cluck.games.kitchen.bots.reference import KitchenBot, best_by_lot, declining
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.effects.definition import Situation, Stake
from cluck.games.kitchen.effects.turns import WIN_IN_EGGS
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition
from cluck.games.kitchen.parts.playable import possible_effects
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player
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
    """One for each kind of thing at stake, and each way that the hidden cards may have it go."""
    state = known_state(view)
    option = questions.option_for(state, action)
    rule = option.rule
    about_the_card = any(effect.definition.stake == "card" for effect in rule.effects + rule.otherwise)
    wants_chicken = _better_card(state.settings) if about_the_card else None
    situation = Situation(state, view.asked, option.them, wants_chicken)
    if_declined = _by_stake(rule.otherwise, situation._replace(them=option.meet.them))
    gains: list[int] = []
    for outcome in _outcomes(rule, situation):
        outcome.subtract(if_declined)
        if outcome["game"]:
            gains.append(outcome["game"])
            continue
        if outcome["eggs"] > 0:
            del outcome["card"]  # Eggs are all that a card is kept for.
        gains += outcome.values()
        if any(map(_needs_thought, rule.effects + rule.otherwise)):
            gains += (1, -1)
    return gains


def _outcomes(rule: FullRule, situation: Situation) -> Iterator[Counter[Stake]]:
    """What may come of a rule, with the verdict of an accusation that it makes."""
    state, me, them, _ = situation
    for works in _may_work(rule.their_condition, situation):
        effects = rule.effects if works else rule.otherwise
        accusing = [effect for effect in effects if effect.do == "accuse"]
        at_once = _by_stake([effect for effect in effects if effect not in accusing], situation)
        suspects = [seat for effect in accusing for seat in effect.seats(state, me, them)]
        if not suspects:
            yield at_once
        for suspect in suspects:
            verdict = situation.book.parts.verdicts[state.room_id(suspect)]
            for outcome in _outcomes(verdict, Situation(state, me, suspect, None)):
                outcome.update(at_once)
                yield outcome


def _may_work(theirs: Condition, situation: Situation) -> set[bool]:
    state, me, them, _ = situation
    if theirs == ALWAYS:
        return {True}
    if them is None or not theirs.may_hold(state, them, me):
        return {False}
    known = state.players[them].card
    return {theirs.allows(card) for card in ([known] if known else situation.book.deck)}


def _by_stake(effects: Sequence[FullEffect], situation: Situation) -> Counter[Stake]:
    state, me, them, _ = situation
    gains: Counter[Stake] = Counter()
    eggs = state.players[me].eggs
    for effect in effects:
        worth = effect.worth(situation)
        gains[effect.definition.stake] += worth
        if effect.do in ("steal", "give"):
            eggs += worth // (2 * situation.egg_worth)
        elif effect.do == "eggs" and me in effect.seats(state, me, them):
            eggs = max(0, eggs + effect.amount(state, me))
    if state.change(me, eggs=eggs).winner == me:
        gains["game"] = WIN_IN_EGGS * situation.egg_worth
    return gains


def _needs_thought(effect: FullEffect) -> bool:
    """Only the other rules tell whether a token or a surprise is worth having."""
    return effect.definition.stake == "tokens" or effect.do == "surprise"


@lru_cache(maxsize=8)
def _better_card(settings: Settings) -> bool | None:
    """Whether a chicken is plainly the better card, or plainly the worse.

    Either is so only where nobody can be accused, and no rule favours any other kind of card.
    """
    book = settings.rulebook
    state = replace(rules.start(settings, 2), players=(Player(0, 1), Player(1, 1)))
    situation = Situation(state, 0, 1, None)
    favoured = set()
    for rule, effect in possible_effects(book):
        asks_about_others = rule.their_condition.cards or (effect.group and effect.group.cards)
        if effect.do == "accuse" or asks_about_others:
            return None
        cards = rule.condition.cards
        if cards is None:
            continue
        if cards not in (book.chickens, book.kinds["not_chicken"]):
            return None
        is_for_chickens = (cards == book.chickens) == (effect in rule.effects)
        worth = effect.worth(situation)
        if worth > 0:
            favoured.add(is_for_chickens)
        elif worth < 0 and not (rule.may and effect in rule.effects):
            favoured.add(not is_for_chickens)
    return favoured.pop() if len(favoured) == 1 else None
