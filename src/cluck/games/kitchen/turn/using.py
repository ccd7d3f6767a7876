"""Carries out a rule's effects, and tells what they changed as events."""

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.effects.changes import Shown
from cluck.games.kitchen.events import Accused, Saw, Used
from cluck.games.kitchen.parts import ACCUSE, REPLACE_CARD, FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition
from cluck.games.kitchen.progress import Use
from cluck.games.kitchen.questions import Option
from cluck.games.kitchen.turn import Turn


def use_rule(turn: Turn, option: Option, *, chosen: bool) -> None:
    """Its `otherwise` happens instead if the other player turns out not to be what it asks for."""
    rule = option.rule
    me = option.meet.me
    if rule.condition.cards is not None and not rule.shows_card_itself:
        turn.give_away(me)
    they_fit = rule.their_condition == ALWAYS or _check_them(turn, rule.their_condition, option.them, me)
    use = Use(rule.id, me, option.them, otherwise=not they_fit)
    # A choice is told even if it changes nothing. An accusation has events of its own.
    carry_out(turn, use, tell_anyway=chosen and rule.id != ACCUSE)


def _check_them(turn: Turn, condition: Condition, them: Seat | None, me: Seat) -> bool:
    """Whether the other player meets a condition. If that comes down to their card, it is shown."""
    if them is None or not condition.may_hold(turn.state, them, me):
        return False
    if condition.cards is not None:
        turn.give_away(them)
    return condition.allows(turn.state.hand(them))


def show_card_for(turn: Turn, rule: FullRule, me: Seat) -> None:
    """Whether or not a rule that cannot be declined applies, that tells the card which it asks about."""
    if rule.condition.cards is not None:
        turn.give_away(me)
        _tell(turn, rule, Use(rule.id, me))


def carry_out(turn: Turn, use: Use, *, tell_anyway: bool = False) -> None:
    """To the rule's end, or to a card that must first be dealt or looked at. The rest is then a task."""
    rule = turn.parts.rules[use.rule]
    effects = rule.otherwise if use.otherwise else rule.effects
    turn.me = use.me
    turn.them = use.them

    left = effects[use.done :]
    must_wait = False
    while left:
        left[0].carry_out(turn)
        left = left[1:]
        if not left or turn.state.won_by is not None:
            break
        must_wait = bool(turn.looks) or turn.state.drawing is not None
        if must_wait or _are_pointless(turn, left):
            break

    _tell(turn, rule, use, anyway=tell_anyway)
    if must_wait:
        turn.tasks.insert(0, replace(use, done=len(effects) - len(left)))
    elif (winner := turn.parts.winner(turn.state)) is not None:
        turn.end_game(winner)
    elif turn.set_off:
        turn.tasks[:0] = turn.set_off
        turn.set_off.clear()


def _are_pointless(turn: Turn, effects: tuple[FullEffect, ...]) -> bool:
    """Once the game is won, nobody draws or rolls for nothing."""
    for effect in effects:
        if not effect.definition.calls_on_chance:
            return False
    return turn.parts.winner(turn.state) is not None


def _tell(turn: Turn, rule: FullRule, use: Use, *, anyway: bool = False) -> None:
    """Make events of the changes and the looks so far."""
    if turn.changes or anyway:
        _tell_changes(turn, rule, use)
        turn.changes.clear()
    for seat, holder in turn.looks:
        card = turn.state.hand(holder)
        turn.events.append(Saw(seat, holder, card, card in turn.book.chickens))
    turn.looks.clear()


def _tell_changes(turn: Turn, rule: FullRule, use: Use) -> None:
    events = turn.events
    changes = tuple(turn.changes)
    if rule.id == REPLACE_CARD and events and isinstance(events[-1], Accused):
        accused = events[-1]
        events[-1] = replace(accused, changes=accused.changes + changes)
    elif rule.is_verdict and use.done == 0:
        shown = changes[0]
        assert isinstance(shown, Shown)
        is_right = not use.otherwise
        events.append(Accused(use.me, shown.seat, shown.card, shown.chicken, changes, is_right, rule.id))
    else:
        used = Used(
            seat=use.me,
            room=rule.room,
            when=rule.when,
            other=use.them,
            changes=changes,
            resumed=use.done > 0,
            rule=rule.id,
            otherwise=use.otherwise,
        )
        events.append(used)
