"""The checks of a whole game: somebody can win it, and no rule sends a turn round in circles.

Only a circle that is sure is refused here. One that hangs on a condition is cut short by `MOST_EXTRAS`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cluck.engine.variant import Unplayable
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.parts import IN_ACCUSATION, FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import Rulebook


def check_playable(book: Rulebook) -> None:
    """Raises `Unplayable`."""
    _check_surprises(book)
    _check_rolls(book)
    _check_eggs(book)


def possible_effects(book: Rulebook) -> Iterator[tuple[FullRule, FullEffect]]:
    """The effects that may happen on this board, with these cards, each with its rule."""
    rules = dict.fromkeys(
        rule for by_room in book.parts.at.values() for id in book.board for rule in by_room[id]
    )
    found = [(rule, effect) for rule in rules for effect in _effects_of(rule, book)]
    verbs = {effect.do for _, effect in found}
    for rule, effect in found:
        lacks_a_surprise = (rule.surprise or rule.when == "drawn") and "surprise" not in verbs
        lacks_an_accusation = rule.when in IN_ACCUSATION and "accuse" not in verbs
        if not lacks_a_surprise and not lacks_an_accusation:
            yield rule, effect
    if "accuse" in verbs:
        for verdict in dict.fromkeys(book.parts.verdicts[id] for id in book.board):
            for effect in _effects_of(verdict, book):
                yield verdict, effect


def _effects_of(rule: FullRule, book: Rulebook) -> Iterator[FullEffect]:
    if rule.surprise and not book.surprises[rule.surprise].copies:
        return
    conditions = (rule.condition, rule.their_condition, rule.pick or ALWAYS)
    if all(_can_hold(condition, book) for condition in conditions):
        yield from rule.effects
    if rule.may or rule.pick or any(_can_fail(condition, book) for condition in conditions):
        yield from rule.otherwise


def _can_hold(condition: Condition, book: Rulebook) -> bool:
    return any(map(condition.allows, book.deck)) and any(map(condition.may_hold_in, book.board))


def _can_fail(condition: Condition, book: Rulebook) -> bool:
    return bool(condition.tests) or not all(map(condition.allows, book.deck))


def _check_eggs(book: Rulebook) -> None:
    """Where every way to win takes more eggs, somebody must be able to gain one."""
    goal = book.parts.goal
    if goal is not None and not _takes_more_eggs(goal, book):
        return
    for rule, effect in possible_effects(book):
        if effect.do == "win" and not _takes_more_eggs(rule.condition, book):
            return
        nothing_to_take = effect.definition.only_moves_eggs and book.start_eggs == 0
        if effect.gives_eggs and not nothing_to_take:
            return
    raise Unplayable("rooms", Phrase("fault.no_eggs"))


def _takes_more_eggs(condition: Condition, book: Rulebook) -> bool:
    return condition.fewest_eggs > book.start_eggs


# Circles


def _does(rule: FullRule, verb: Verb) -> bool:
    return any(effect.do == verb for effect in rule.effects + rule.otherwise)


def _is_sure(rule: FullRule, room: RoomId) -> bool:
    """Whether nothing keeps a player in this room from using it each time that it comes up."""
    if rule.who != "me" or rule.pick or rule.their_condition != ALWAYS:
        return False
    return rule.condition.asks_only_for_a_room and rule.condition.may_hold_in(room)


def _surely_does(rule: FullRule, verb: Verb, book: Rulebook) -> bool:
    """In every room."""
    if rule.room or not any(effect.do == verb and effect.who == "me" for effect in rule.effects):
        return False
    return all(_is_sure(rule, room) for room in book.board)


def _check_surprises(book: Rulebook) -> None:
    turning = [rule for rule in book.parts.rules.values() if _does(rule, "surprise")]
    if turning and not book.surprise_deck:
        raise Unplayable(turning[0].written_at, Phrase("fault.no_surprises"))
    again = [rule for rule in turning if rule.when == "drawn" and _surely_does(rule, "surprise", book)]
    holders = {rule.surprise for rule in again}
    if again and ("" in holders or holders >= set(book.surprise_deck)):
        raise Unplayable(again[0].written_at, Phrase("fault.endless_surprises"))


class _NextRoll(NamedTuple):
    space: int
    rule: FullRule


def _check_rolls(book: Rulebook) -> None:
    for rule in book.parts.rules.values():
        on_every_roll = rule.when in ("roll", "pass", "after_move", "end") and not rule.surprise
        if on_every_roll and _surely_does(rule, "roll", book):
            raise Unplayable(rule.written_at, Phrase("fault.endless_rolls"))

    lap = len(book.board)
    totals = range(len(book.dice), sum(book.dice) + 1)
    trap = {space: roll for space in range(lap) if (roll := _after_landing(book, space))}
    while trap:
        # A space from which some roll gets out is no part of a trap.
        with_no_way_out = {
            space: roll
            for space, roll in trap.items()
            if all((roll.space + total) % lap in trap for total in totals)
        }
        if with_no_way_out == trap:
            raise Unplayable(trap[min(trap)].rule.written_at, Phrase("fault.endless_rolls"))
        trap = with_no_way_out


def _after_landing(book: Rulebook, space: int, acted_on: tuple[int, ...] = ()) -> _NextRoll | None:
    """The roll that surely follows, if one does. It refuses rooms that send a pawn round by `act`."""
    room = book.board[space]
    here: int | None = space
    rolls: FullRule | None = None
    for rule in book.parts.at["land"][room]:
        assert here is not None
        has_lapsed = book.board[here] != room if rule.room else bool(acted_on)
        if has_lapsed or rule.surprise:
            continue
        if not _is_sure(rule, book.board[here]):
            if any(effect.definition.stake == "spaces" for effect in rule.effects + rule.otherwise):
                return None
            continue
        for effect in rule.effects:
            here = effect.definition.sure_space(effect, here, book)
            if here is None:
                return None
            if effect.do == "roll":
                rolls = rule
            elif effect.do == "act" and effect.who == "me":
                if here in acted_on:
                    raise Unplayable(rule.written_at, Phrase("fault.endless_rooms"))
                return _after_landing(book, here, (*acted_on, here))
    assert here is not None
    return _NextRoll(here, rolls) if rolls else None
