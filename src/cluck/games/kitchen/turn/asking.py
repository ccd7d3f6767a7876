"""A rule comes up for a player. It is skipped, carried out unasked, or offered until the player answers."""

from typing import Literal

from cluck.engine.rules import Action
from cluck.games.kitchen import questions
from cluck.games.kitchen.events import Declined
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.progress import Meet, Use
from cluck.games.kitchen.questions import Option, has_lapsed, ways_to_use
from cluck.games.kitchen.turn import Turn
from cluck.games.kitchen.turn.using import show_card_for, use_rule


def meet_rule(turn: Turn, meet: Meet) -> None:
    state = turn.state
    rule = turn.parts.rules[meet.rule]
    if rule.room and has_lapsed(state, rule, meet):
        return
    options = ways_to_use(state, rule, meet)
    if not options:
        _do_otherwise(turn, rule, meet)
    elif rule.may:
        _ask(turn, meet, options)
    elif state.drawing is not None:
        turn.put_off(meet, until="using")
    else:
        _enforce(turn, rule, meet, options)


def _do_otherwise(turn: Turn, rule: FullRule, meet: Meet) -> None:
    if rule.otherwise:
        turn.tasks.insert(0, Use(rule.id, meet.me, meet.them, otherwise=True))


def _enforce(turn: Turn, rule: FullRule, meet: Meet, options: list[Option]) -> None:
    """A rule that cannot be declined. It asks only whom to pick."""
    has_the_card = rule.condition.allows(turn.state.hand(meet.me))
    if has_the_card and rule.pick is None:
        use_rule(turn, options[0], chosen=False)
        return
    show_card_for(turn, rule, meet.me)
    if has_the_card or _stays_open_until_the_roll(turn, rule, meet):
        _ask(turn, meet, ways_to_use(turn.state, rule, meet))
    else:
        _do_otherwise(turn, rule, meet)


def _stays_open_until_the_roll(turn: Turn, rule: FullRule, meet: Meet) -> bool:
    """Whether it is asked although the player's card does not allow it, so that their only answer is to roll.

    While the table waits for that roll, `rules.new_card` may give the seat a card that the rule does allow.
    """
    return rule.pick is not None and _goes_with_the_roll(turn, (meet,))


# The question


def _ask(turn: Turn, first: Meet, options: list[Option]) -> None:
    """Rules that one player may use, one after another at the same moment, make one question."""
    tasks = turn.tasks
    question: tuple[Meet, ...] = (first,)
    while tasks and isinstance(tasks[0], Meet) and _can_join(turn, tasks[0], question):
        question += (tasks[0],)
        del tasks[0]
    turn.question = question
    turn.options = options if len(question) == 1 else questions.options_in(turn.state, question)

    if first.rule == ACCUSE:
        turn.waits_for = "accuse"
    elif _goes_with_the_roll(turn, question):
        turn.waits_for = "roll"
    else:
        turn.waits_for = "choose"


def _can_join(turn: Turn, later: Meet, question: tuple[Meet, ...]) -> bool:
    first = question[0]
    first_rule = turn.parts.rules[first.rule]
    later_rule = turn.parts.rules[later.rule]
    if later.me != first.me or later_rule.when != first_rule.when or later_rule.id == ACCUSE:
        return False
    is_asked_already = any(meet.rule == later.rule for meet in question)
    return first_rule.may and later_rule.may and not is_asked_already


def _goes_with_the_roll(turn: Turn, question: tuple[Meet, ...]) -> bool:
    """The last question before the roll is asked along with it, and to roll is to decline."""
    if turn.stage != "start" or turn.tasks or question[0].me != turn.state.turn:
        return False
    for meet in question:
        rule = turn.parts.rules[meet.rule]
        if rule.when != "start" or rule.otherwise:
            return False
    return True


# The answer


def take_answer(turn: Turn, action: Action) -> None:
    if action == questions.declining(turn.state):
        _use_none(turn)
    else:
        _choose(turn, questions.option_for(turn.state, action))


def _choose(turn: Turn, option: Option) -> None:
    """The other rules of the question come up again, but a player uses only one of the cards' rules."""
    for meet in reversed(turn.state.progress.question):
        is_second_card = option.rule.card and turn.parts.rules[meet.rule].card
        if meet != option.meet and not is_second_card:
            turn.tasks.insert(0, meet)
    use_rule(turn, option, chosen=True)


def _use_none(turn: Turn) -> None:
    """The player has declined every rule of the question, or has a card that allows none."""
    state = turn.state
    question = state.progress.question
    for meet in reversed(question):
        rule = turn.parts.rules[meet.rule]
        was_ruled_out_by_the_card = not rule.may
        if was_ruled_out_by_the_card:
            show_card_for(turn, rule, meet.me)  # It may be a new one since `_enforce` showed it.
        if rule.otherwise and not has_lapsed(state, rule, meet):
            _do_otherwise(turn, rule, meet)
    if state.phase == "roll":
        turn.wait_for_dice()
        return

    offered: list[str] = []
    first_room = ""
    for option in questions.options(state):
        if option.rule.id not in offered:
            offered.append(option.rule.id)
            first_room = first_room or option.rule.room
    view_phase: Literal["room", "accuse"] = "accuse" if state.phase == "accuse" else "room"
    turn.events.append(Declined(question[0].me, view_phase, first_room, tuple(offered)))
