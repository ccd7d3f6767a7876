"""What a player is asked, and the answers.

Whether there is a question, and which rules it offers, goes by what the whole table can see. The secret card
decides only which of the answers are legal. So everyone pauses alike, chicken or not.
"""

from collections.abc import Sequence

from msgspec import Struct

from cluck.engine.rules import Action, Seat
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
    return bool(rule.room) and state.room_id(meet.visitor) != rule.room


def ways_to_use(state: State, rule: FullRule, meet: Meet) -> list[Option]:
    """For a player who has a card that the rule allows."""
    me = meet.me
    them = meet.them
    if not rule.condition.may_hold(state, me, me if them is None else them):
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


class _Remembered:
    """The view, the referee and the rules each ask for the options of the same position."""

    last: tuple[State, tuple[Option, ...]] | None = None


def options(state: State) -> tuple[Option, ...]:
    """All that the question in hand offers, whatever the player's card."""
    last = _Remembered.last
    if last is not None and last[0] is state:
        return last[1]
    found: tuple[Option, ...] = ()
    for meet in state.progress.question:
        rule = state.settings.rulebook.parts.rules[meet.rule]
        if not has_lapsed(state, rule, meet):
            found += tuple(ways_to_use(state, rule, meet))
    _Remembered.last = (state, found)
    return found


def declining(state: State) -> Action:
    return "roll" if state.phase == "roll" else "pass"


def answers(state: State, usable: Sequence[Option]) -> tuple[Action, ...]:
    """These options, and the answer that declines them where it is allowed."""
    actions = [option.action for option in usable]
    if usable and not usable[0].rule.may:
        return tuple(actions)
    return ("roll", *actions) if state.phase == "roll" else (*actions, "pass")
