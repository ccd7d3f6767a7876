"""What a player is asked, and the answers.

Whether there is a question, and which rules it offers, goes by what the whole table can see. The secret card
decides only which of the answers are legal. So everyone pauses alike, chicken or not.
"""

from collections.abc import Sequence

from msgspec import Struct

from cluck.engine.rules import Action, Seat
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.progress import Meet
from cluck.games.kitchen.state import State


class Option(Struct, frozen=True, gc=False):
    """One way to use a rule."""

    action: Action
    rule: FullRule
    meet: Meet
    them: Seat | None


def has_lapsed(state: State, rule: FullRule, meet: Meet) -> bool:
    return rule.room != "" and state.settings.board[state.players[meet.visitor].space] != rule.room


def ways_to_use(state: State, rule: FullRule, meet: Meet) -> list[Option]:
    """For a player who has a card that the rule allows."""
    me = meet.me
    them = meet.them
    if rule.condition.tests and not rule.condition.may_hold(state, me, me if them is None else them):
        return []
    if rule.pick is None:
        if rule.their_condition.tests and (
            them is None or not rule.their_condition.may_hold(state, them, me)
        ):
            return []
        return [Option(rule.action, rule, meet, them)]
    options = []
    for seat in range(len(state.players)):
        if seat != me and rule.pick.may_hold(state, seat, me):
            options.append(Option(f"{rule.action}:{seat}", rule, meet, seat))
    return options


_last_found: tuple[State | None, Sequence[Option]] = (None, ())
"""The turn finds a question's options as it asks. The view, the referee and the answer need them next."""


def remember(state: State, found: Sequence[Option]) -> None:
    global _last_found
    _last_found = (state, found)


def options(state: State) -> Sequence[Option]:
    """All that the question in hand offers, whatever the player's card."""
    position, found = _last_found
    if position is not state:
        found = options_in(state, state.progress.question)
        remember(state, found)
    return found


def options_in(state: State, question: Sequence[Meet]) -> list[Option]:
    found = []
    for meet in question:
        rule = state.settings.rulebook.parts.rules[meet.rule]
        if not has_lapsed(state, rule, meet):
            found += ways_to_use(state, rule, meet)
    return found


def option_for(state: State, action: Action) -> Option:
    for option in options(state):
        if option.action == action:
            return option
    raise LookupError(action)


def declining(state: State) -> Action:
    return "roll" if state.phase == "roll" else "pass"


def answers(state: State, card: Card | None) -> tuple[Action, ...]:
    """The options that a card allows, or with None any card, and the answer that declines where one may."""
    actions: tuple[Action, ...] = ()
    may_decline = True
    for option in options(state):
        if card is None or option.rule.condition.allows(card):
            actions += (option.action,)
            may_decline = option.rule.may
    if not may_decline:
        return actions
    return ("roll", *actions) if state.phase == "roll" else (*actions, "pass")
